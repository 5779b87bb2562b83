import { kindOf, type Source } from "../../common/kinds.ts";
import { type Data, deepClone, mergeObject } from "../../common/objects.ts";
import { Collection } from "../data/collection.ts";
import type { ModelOptions } from "../data/model.ts";
import { game } from "../state.ts";
import type { ClientDocument } from "./client-document.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { getDocumentClass } from "./uuid.ts";

export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly #invalid = new Map<string, Source>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  /** How this collection's documents are constructed. */
  get _context(): ModelOptions {
    return {};
  }

  getInvalid(id: string, { strict = true }: { strict?: boolean } = {}): T | undefined {
    const source = this.#invalid.get(id);
    if (!source && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return source && (new this.documentClass(source, { ...this._context, strict: false }) as T);
  }

  /** Takes in a stored document, or sets it aside if it is invalid. */
  _load(source: Source, key = source._id): T | undefined {
    try {
      const document = new this.documentClass(source, this._context) as T;
      this.set(key, document);
      this.#invalid.delete(key);
      this.invalidDocumentIds.delete(key);
      return document;
    } catch (error) {
      console.error(`Failed to initialize ${this.documentName} [${key}]:`, error);
      this.#invalid.set(key, source);
      this.invalidDocumentIds.add(key);
      return undefined;
    }
  }

  _add(source: Source): T | undefined {
    return this._load(source);
  }

  _remove(id: string): void {
    this.delete(id);
    this.#invalid.delete(id);
    this.invalidDocumentIds.delete(id);
  }

  _any(id: string): T | undefined {
    return this.get(id) ?? this.getInvalid(id, { strict: false });
  }
}

export class EmbeddedCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  constructor(
    documentName: string,
    readonly model: ClientDocument,
  ) {
    super(documentName);
  }

  get _source(): Source[] {
    return this.model._source[kindOf(this.documentName).collection] as Source[];
  }

  override get _context(): ModelOptions {
    return { parent: this.model, pack: this.model.pack, _shared: true };
  }

  /** Follows the parent's source. A child that is still there keeps its instance, and so its open sheet. */
  _sync(): this {
    const before = new Map(this.entries());
    this.clear();
    for (const [index, source] of this._source.entries()) {
      const key = source._id ?? `unsaved${index}`;
      const child = before.get(key);
      if (child) {
        this._source[index] = Object.assign(child._source, source);
        this.set(key, child);
        child._initialize();
      } else if (!this.invalidDocumentIds.has(key)) this._load(source, key);
    }
    return this;
  }

  override _add(data: Source): T | undefined {
    const source = this.documentClass.cleanData(this.documentClass.migrateDataSafe(deepClone(data))) as Source;
    this._source.push(source);
    return this._load(source);
  }

  override _remove(id: string): void {
    super._remove(id);
    const at = this._source.findIndex(({ _id }) => _id === id);
    if (at >= 0) this._source.splice(at, 1);
  }

  toObject(): Data[] {
    return deepClone(this._source);
  }
}

export class WorldCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  fromCompendium(document: ClientDocument | Data, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const given = document as ClientDocument;
    const data = given._source ? given.toObject() : deepClone(document as Data);
    if (given._source && given.pack) mergeObject(data, { "_stats.compendiumSource": given.uuid });
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`There is no document ${id} in ${pack.collection}.`);
    return this.documentClass.create(mergeObject(this.fromCompendium(document, options), changes), options);
  }
}
