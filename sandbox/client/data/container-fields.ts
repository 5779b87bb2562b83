import { type Data, isPlain, isSet } from "../../common/objects.ts";
import { DataField, ObjectField } from "./fields.ts";
import type { DataModel } from "./model.ts";

function firstFault(keys: string[], faultAt: (key: string) => string | undefined): string | undefined {
  for (const key of keys) {
    const fault = faultAt(key);
    if (fault) return `${key}: ${fault}`;
  }
  return undefined;
}

function mapKeys(keys: string[], valueAt: (key: string) => unknown): Data {
  const result: Data = {};
  for (const key of keys) result[key] = valueAt(key);
  return result;
}

function adopt(parent: DataField, field: DataField, name: string): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
  return Object.assign(field, { parent, name });
}

/** The fields directly inside a field, by the names that a path gives them. */
export function childrenOf(field: DataField): Record<string, DataField> {
  if (field instanceof SchemaField) return field.fields;
  return field instanceof ArrayField || field instanceof TypedObjectField ? { element: field.element } : {};
}

export class SchemaField extends ObjectField {
  readonly #keys: string[];

  constructor(
    readonly fields: Record<string, DataField>,
    options: Data = {},
  ) {
    super(options);
    this.#keys = Object.keys(fields);
    for (const [name, field] of Object.entries(fields)) adopt(this, field, name);
  }

  keys(): string[] {
    return [...this.#keys];
  }

  has(name: string): boolean {
    return name in this.fields;
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  /** It does not look inside a document's `system`: ask `document.system.schema`, without the prefix. */
  getField(path: string | string[]): DataField | undefined {
    const names = typeof path === "string" ? path.split(".") : path;
    return names.reduce<DataField | undefined>((field, name) => field && childrenOf(field)[name], this);
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return isPlain(initial) ? this._cleanType(initial) : initial;
  }

  /** Keys that the schema does not know are dropped. */
  override _cleanType(source: Data): Data {
    return mapKeys(this.#keys, (key) => this.fields[key]?.clean(source[key], { source }));
  }

  override _typeFault(source: Data): string | undefined {
    return firstFault(this.#keys, (key) => this.fields[key]?._fault(source[key], source));
  }

  override initialize(value: Data | null, model?: DataModel): unknown {
    return value && mapKeys(this.#keys, (key) => this.fields[key]?.initialize(value[key], model));
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override _cleanType(value: Data): Data {
    const isValidKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    const keys = Object.keys(value).filter((key) => isValidKey?.(key) !== false);
    return mapKeys(keys, (key) => this.element.clean(value[key]));
  }

  override _typeFault(value: Data): string | undefined {
    return firstFault(Object.keys(value), (key) => this.element._fault(value[key]));
  }

  override initialize(value: Data | null, model?: DataModel): unknown {
    return value && mapKeys(Object.keys(value), (key) => this.element.initialize(value[key], model));
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override _empty(): unknown {
    return [];
  }

  /** An update of `list.1.x` arrives as `{1: {x}}`, and becomes an array that has lost everything else. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || isSet(value)) return [...value];
    return isPlain(value) ? Array.from(Object.assign([], value)) : [value];
  }

  override _cleanType(value: unknown[]): unknown[] {
    return value.map((element) => this.element.clean(element));
  }

  override _typeFault(value: unknown[]): string | undefined {
    if (value.length < this.min || value.length > this.max) return `must have from ${this.min} to ${this.max} elements`;
    return firstFault(Object.keys(value), (index) => this.element._fault(value[Number(index)]));
  }

  override initialize(value: unknown[] | null, model?: DataModel): unknown {
    return value && value.map((element) => this.element.initialize(element, model));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown[] | null, model?: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}
