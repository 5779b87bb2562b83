import type { Source } from "../../common/kinds.ts";
import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import { indexEntry, type PackMetadata, type PackSummary } from "../../common/protocol.ts";
import { Collection } from "../data/collection.ts";
import type { ModelOptions } from "../data/model.ts";
import { game, session } from "../state.ts";
import type { ClientDocument } from "./client-document.ts";
import { DocumentCollection } from "./collections.ts";

/** As a collection it holds only the documents that have been asked for. `index` lists them all. */
export class CompendiumCollection extends DocumentCollection {
  readonly collection: string;
  readonly metadata: PackMetadata;
  readonly index = new Collection<Source>();
  locked: boolean;

  constructor({ id, metadata, locked, index }: PackSummary) {
    super(metadata.type);
    const [packageName] = id.split(".");
    this.collection = id;
    this.metadata = { ...metadata, id, packageName, packageType: packageName === "world" ? "world" : "system" };
    this.locked = locked;
    for (const entry of index) this.#list(entry);
  }

  static _receive(summary: PackSummary): CompendiumCollection {
    const pack = game.packs.get(summary.id) ?? new CompendiumCollection(summary);
    game.packs.set(summary.id, pack);
    return Object.assign(pack, { locked: summary.locked });
  }

  static createCompendium(metadata: PackMetadata): Promise<CompendiumCollection> {
    const name = metadata.name ?? metadata.label.toLowerCase().replace(/\W+/g, "-");
    const request = { id: `world.${name}`, locked: false, metadata: { ...metadata, name } };
    return session.socket._request("manageCompendium", request, this._receive);
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return game.user.isGM || (this.metadata.ownership as Data | undefined)?.PLAYER !== "NONE";
  }

  override get _context(): ModelOptions {
    return { pack: this.collection };
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure({ locked = this.locked }: { locked?: boolean }): Promise<void> {
    await session.socket._request("manageCompendium", { id: this.collection, locked }, CompendiumCollection._receive);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of await this.#fetch()) {
      const entry = this.#list(source);
      for (const field of fields) setProperty(entry, field, getProperty(source, field));
    }
    return this.index;
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return (await this.#fetch()).filter(matches).flatMap((source) => this.get(source._id) ?? this._load(source) ?? []);
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  importDocument(document: ClientDocument, options: Data = {}): Promise<unknown> {
    return this.documentClass.create(document.toCompendium(this, options), { pack: this.collection, keepId: true });
  }

  override _add(source: Source): ClientDocument | undefined {
    this.#list(source);
    return super._add(source);
  }

  override _remove(id: string): void {
    this.index.delete(id);
    super._remove(id);
  }

  #fetch(): Promise<Source[]> {
    return session.socket._request("getDocuments", this.collection);
  }

  #list(source: Source): Source {
    const entry = { ...indexEntry(source), uuid: this.getUuid(source._id), pack: this.collection };
    this.index.set(source._id, entry);
    return entry;
  }
}
