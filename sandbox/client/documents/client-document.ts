/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { type Data, mergeObject } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetClassFor } from "../apps/sheet-config.ts";
import { askForDocument } from "../chrome/create-dialog.ts";
import { type ModelOptions, TypeDataModel } from "../data/model.ts";
import { saveDataToFile } from "../foundry-utils.ts";
import { game, session } from "../state.ts";
import type { DocumentCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { collectionFor } from "./receive-write.ts";
import type { Operation } from "./send-write.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

const modelOf = ({ system }: ClientDocument) => (system instanceof TypeDataModel ? system : undefined);

export class ClientDocument extends Document {
  declare readonly apps: Record<string, ApplicationV2>;
  declare _sheet: ApplicationV2 | null;
  declare system: unknown;

  static async fromDropData({ data, uuid }: { data?: Data; uuid?: string }): Promise<ClientDocument> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  static async createDialog(
    data: Data = {},
    operation: Operation = {},
    { types }: { types?: string[] } = {},
  ): Promise<unknown> {
    const chosen = await askForDocument(this.documentName, data, types);
    return chosen && this.implementation.create({ ...data, ...chosen }, { renderSheet: true, ...operation });
  }

  override _configure(options: ModelOptions): void {
    super._configure(options);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  /** A parent prepares its own children, after its base data. */
  override _initialize(options?: ModelOptions): void {
    super._initialize(options);
    const isHeld = options?._shared || (!options && this.parent && this.collection?.get(this.id) === this);
    if (session.documentsReady && !isHeld) this._safePrepareData();
  }

  override reset(): void {
    this._initialize({});
  }

  override updateSource(changes?: Data, options: { dryRun?: boolean } = {}): Data {
    const diff = super.updateSource(changes, options);
    if (this.parent && !options.dryRun) this.reset();
    return diff;
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}:`, error);
    }
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  prepareDerivedData(): void {}

  get collection(): DocumentCollection | undefined {
    return collectionFor(this.documentName, this.parent, this.pack);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = this._sheet ? undefined : this._getSheetClass();
    if (Sheet) this._sheet = new Sheet({ document: this });
    return this._sheet;
  }

  _getSheetClass(): typeof ApplicationV2 | undefined {
    return sheetClassFor(this);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render(force, { ...context });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    modelOf(this)?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    const children = Object.values(this.collections).flatMap((collection) => collection.contents);
    for (const { apps } of [this, ...children]) for (const app of Object.values(apps)) void app.close();
    modelOf(this)?._onDelete(options, userId);
  }

  _beforeChildWrite(_write: Write): void {}

  _afterChildWrite(_write: Write): void {
    this.reset();
  }

  _onCreateDescendantDocuments(...[, collection, , renderData, options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `create${collection}`, renderData });
  }

  _onUpdateDescendantDocuments(...[, collection, , renderData, options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `update${collection}`, renderData });
  }

  _onDeleteDescendantDocuments(...[, collection, , renderData, options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `delete${collection}`, renderData });
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  toCompendium(_pack?: unknown, { keepId = false }: Data = {}): Data {
    const dropped = ["sort", "ownership", ...(keepId ? [] : ["_id"])];
    return Object.fromEntries(Object.entries(this.toObject()).filter(([key]) => !dropped.includes(key)));
  }

  exportToJSON(): void {
    const name = ["fvtt", this.documentName, this.name.toLowerCase().replace(/\W+/g, "-"), this.id].join("-");
    saveDataToFile(JSON.stringify(this.toCompendium(), null, 2), "text/json", `${name}.json`);
  }

  /** An import is an update, so nothing that a system does at creation happens. */
  async importFromJSON(json: string): Promise<this> {
    const imported = new (this.constructor as typeof ClientDocument)(JSON.parse(json), {
      parent: this.parent,
    }).toObject();
    const { _id, sort, ownership, folder } = this._source;
    await this.update(mergeObject(imported, { _id, sort, ownership, folder }, { recursive: false }), {
      diff: false,
      recursive: false,
      noHook: true,
    });
    return this;
  }
}

type DescendantEvent = [
  parent: ClientDocument,
  collection: string,
  documents: ClientDocument[],
  data: unknown[],
  options: Data,
  userId: string,
];
