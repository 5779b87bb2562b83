/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { ownershipLevel } from "../../common/access.ts";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.ts";
import { embeddedIn, kindOf, type Source } from "../../common/kinds.ts";
import { type Data, getProperty, isEmpty, isPlain, mergeObject } from "../../common/objects.ts";
import { typesOf } from "../../common/protocol.ts";
import { randomID } from "../../common/random-id.ts";
import { DataModel, type ModelOptions } from "../data/model.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { game, session } from "../state.ts";
import type { ClientDocument } from "./client-document.ts";
import { EmbeddedCollection } from "./collections.ts";
import { commonSchema, ForeignField, type Schema, type TypeDataField } from "./schema.ts";
import { createDocuments, deleteDocuments, type Operation, updateDocuments } from "./send-write.ts";
import type { User } from "./user.ts";
import { getDocumentClass } from "./uuid.ts";

type Many = Promise<ClientDocument[]>;
type One = Promise<ClientDocument | undefined>;

function checkScope(scope: string): void {
  if (!["core", "world", session.manifest.id, ...game.modules.keys()].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** A document's data, identity and writes. What it does in a browser is in ClientDocument. */
export class Document extends DataModel {
  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare name: string;
  declare type: string;
  declare flags: Data;

  static documentName = "Document";

  static override defineSchema(): Schema {
    return commonSchema(this.documentName);
  }

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return [...new Set(["base", ...typesOf(session, this.documentName)])];
  }

  static override migrateData(source: Data): Data {
    const Model = (this.schema.get("system") as TypeDataField | undefined)?.modelFor(source);
    if (isPlain(source.system)) Model?.migrateDataSafe(source.system);
    return source;
  }

  static createDocuments(data: (Data | DataModel)[] = [], operation: Operation = {}): Many {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Many {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Many {
    return deleteDocuments(this.documentName, ids, operation);
  }

  /** A last look at a batch, whose documents may be changed with `updateSource`. False cancels it. */
  static async _preCreateOperation(_documents: Document[], _operation: Operation, _user: User): Promise<unknown> {
    return undefined;
  }

  /** A last look at a batch, which may change `ids` and `deleteAll`. False cancels it. */
  static async _preDeleteOperation(_documents: Document[], _operation: Operation, _user: User): Promise<unknown> {
    return undefined;
  }

  static async create(data: Data | DataModel | Data[], operation: Operation = {}): Promise<unknown> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  override _configure({ pack }: ModelOptions): void {
    Object.defineProperty(this, "pack", { value: pack ?? this.parent?.pack ?? null });
    const self = this as unknown as ClientDocument;
    const collections = embeddedIn(this.documentName).map(([field, child]) => [
      field,
      new EmbeddedCollection(child, self),
    ]);
    Object.defineProperty(this, "collections", { value: Object.fromEntries(collections) });
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (!(field instanceof ForeignField)) continue;
      const get = () => field.resolve(this._source[name] as string) ?? null;
      Object.defineProperty(this, name, { get, set() {}, configurable: true });
    }
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._source._id as string;
  }

  get isEmbedded(): boolean {
    return !!this.parent;
  }

  get inCompendium(): boolean {
    return !!this.pack;
  }

  get uuid(): string {
    const home = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [home, this.documentName, this.id].filter(Boolean).join(".");
  }

  getUserLevel(user: User = game.user): number {
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.pack ? LEVELS.OBSERVER : ownershipLevel(this._source, user.id);
  }

  testUserPermission(
    user: User,
    permission: keyof typeof LEVELS | number,
    { exact = false }: { exact?: boolean } = {},
  ): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  /** `migrateData` also sees updates, which are partial. */
  _migrateChanges(changes: Data): Data {
    const typed = (this.constructor as typeof Document).migrateDataSafe({ type: this._source.type, ...changes });
    if (!("type" in changes)) delete typed.type;
    return typed;
  }

  override _diff(changes: Data, all = false): Data {
    const own = Object.fromEntries(
      Object.entries(changes).filter(([key]) => key !== "_id" && !(key in this.collections)),
    );
    if (own.type && own.type !== this._source.type && !own["==system"]) {
      throw new Error("The type of a Document can be changed only if the system field is force-replaced.");
    }
    const diff = super._diff(own, all);
    for (const [field, collection] of Object.entries(this.collections)) {
      const entries = ((changes[field] ?? []) as Source[]).flatMap((entry) => {
        const child = collection.get(entry._id);
        if (!child)
          return new collection.documentClass({ ...entry, _id: entry._id ?? randomID() }, { parent: this }).toObject();
        const inner = child._diff(child._migrateChanges(entry), all);
        return isEmpty(inner) ? [] : { ...inner, _id: entry._id };
      });
      if (entries.length) diff[field] = entries;
    }
    return diff;
  }

  override _absorb(diff: Data): void {
    super._absorb(Object.fromEntries(Object.entries(diff).filter(([key]) => !(key in this.collections))));
    for (const [field, collection] of Object.entries(this.collections)) {
      for (const entry of (diff[field] ?? []) as Source[]) {
        const child = collection._any(entry._id);
        if (child) child._absorb(entry);
        else collection._add(entry);
      }
    }
  }

  override clone(changes: Data = {}, { save = false, keepId = false, ...context }: Operation = {}): unknown {
    const data = mergeObject(this.toObject(), changes);
    if (!keepId) delete data._id;
    const Class = this.constructor as typeof Document;
    const home = { parent: this.parent, pack: this.pack, ...context };
    return save ? Class.create(data, { ...home, keepId }) : new Class(data, home);
  }

  async update(changes: Data = {}, operation: Operation = {}): One {
    const home = { ...operation, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], home))[0];
  }

  async delete(operation: Operation = {}): One {
    const home = { ...operation, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], home))[0];
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[name] ?? this.collections[kindOf(name).collection];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], operation: Operation = {}): Many {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, this._asParent(operation));
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}): Many {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, this._asParent(operation));
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Many {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, this._asParent(operation));
  }

  _asParent(operation: Operation): Operation {
    return { ...operation, parent: this as unknown as ClientDocument, pack: this.pack };
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): One {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): One {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      session.generation >= 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }
}
