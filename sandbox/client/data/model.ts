/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { diffChanges, mergeChanges, plainKey } from "../../common/changes.ts";
import { type Data, deepClone, mergeObject, overwrite } from "../../common/objects.ts";
import { session } from "../state.ts";
import { deprecatedInV14 } from "../strict.ts";
import { SchemaField } from "./container-fields.ts";
import type { DataField } from "./fields.ts";
import { readChanges } from "./operators.ts";

export interface ModelOptions extends Data {
  parent?: DataModel | null;
  strict?: boolean;
  /** The data is a part of its parent's source, which has been cleaned already, and is shared with it. */
  _shared?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, options: ModelOptions = {}) {
    Object.defineProperty(this, "parent", { value: options.parent ?? null });
    Object.defineProperty(this, "_source", { value: options._shared ? data : this._initializeSource(data, options) });
    this._configure(options);
    if (options.strict ?? true) this.validate();
    this._initialize(options);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this) as SchemaField;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      if (!this.migrateData(source) && session.generation >= 14) throw new Error(deprecatedInV14("Returning nothing"));
    } catch (error) {
      console.error(`Failed data migration for ${this.name}:`, error);
    }
    return source;
  }

  static validateJoint(_data: Data): void {}

  static fromSource(source: Data, options: ModelOptions = {}): DataModel {
    return new this(source, { strict: false, ...options });
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  _initializeSource(data: Data | DataModel, _options: ModelOptions): Data {
    const Model = this.constructor as typeof DataModel;
    return Model.cleanData(Model.migrateDataSafe(data instanceof DataModel ? data.toObject() : deepClone(data)));
  }

  _configure(_options: ModelOptions): void {}

  _initialize(_options: ModelOptions = {}): void {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      (this as Data)[name] = field.initialize(this._source[name], this);
    }
  }

  reset(): void {
    this._initialize();
  }

  validate(): boolean {
    this._check(this._source, this.schema.keys());
    return true;
  }

  _check(source: Data, keys: string[]): void {
    for (const key of keys) {
      const fault = this.schema.get(key)?._fault(source[key], source);
      if (fault) throw new Error(`${this.constructor.name} validation errors: ${key}: ${fault}`);
    }
    (this.constructor as typeof DataModel).validateJoint(source);
  }

  /** The source as it would be after the changes, cleaned. Only the fields that change are copied. */
  _merged(changes: Data): Data {
    const source = { ...this._source };
    const keys = Object.keys(changes).map(plainKey);
    for (const key of keys) source[key] = deepClone(source[key]);
    mergeChanges(source, changes);
    for (const key of keys) {
      const field = this.schema.get(key);
      if (field) source[key] = field.clean(source[key], { source });
      else Reflect.deleteProperty(source, key);
    }
    return source;
  }

  /** What the changes really come to. Throws if the result would be invalid. */
  _diff(changes: Data, all = false): Data {
    const source = this._merged(changes);
    this._check(source, Object.keys(changes).map(plainKey));
    return diffChanges(this._source, source, changes, all);
  }

  /** In place, as in Foundry: whoever kept a part of `_source` as "before" sees it change. */
  _absorb(diff: Data): void {
    overwrite(this._source, this._merged(diff));
  }

  updateSource(changes: Data = {}, options: { dryRun?: boolean; recursive?: boolean } = {}): Data {
    const diff = this._diff(readChanges(changes, options));
    if (options.dryRun) return diff;
    this._absorb(diff);
    this._initialize();
    return diff;
  }

  clone(changes: Data = {}, options: ModelOptions = {}): unknown {
    return new (this.constructor as typeof DataModel)(mergeObject(this.toObject(), changes), {
      parent: this.parent,
      ...options,
    });
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const prepared = this.schema.keys().map((key) => [key, (this as Data)[key]]);
    return JSON.parse(
      JSON.stringify(Object.fromEntries(prepared), (_, value) =>
        value instanceof DataModel ? value.toObject(false) : value instanceof Set ? [...value] : value,
      ),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
