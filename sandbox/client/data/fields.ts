/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { type Data, deepClone, isPlain } from "../../common/objects.ts";
import type { DataModel } from "./model.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data);

function choiceFault(choices: Choices | undefined, value: unknown): string | undefined {
  const list = typeof choices === "function" ? choices() : choices;
  const valid = !list || (Array.isArray(list) ? list.includes(value) : String(value) in list);
  return valid ? undefined : `${value} is not a valid choice`;
}

/** Cleaning never fails: it casts, fills and clamps in silence. Validation comes afterwards. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare name?: string;
  declare parent?: DataField;

  constructor(readonly options: Data = {}) {
    const defaults = (this.constructor as typeof DataField)._defaults;
    for (const key of Object.keys(defaults)) (this as Data)[key] = key in options ? options[key] : defaults[key];
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined || !this.required) return deepClone(this.initial);
    return this.nullable ? null : this._empty();
  }

  clean(value: unknown, options: { source?: Data } = {}): unknown {
    const given = value === undefined ? this.getInitialValue(options.source) : value;
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  validate(value: unknown): { message: string; asError(): Error } | undefined {
    const message = this._fault(value);
    return message ? { message, asError: () => new Error(message) } : undefined;
  }

  /** Why the value is invalid, if it is. */
  _fault(value: unknown, source?: Data): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    try {
      const custom = this.options.validate as ((value: unknown) => unknown) | undefined;
      return this._typeFault(value, source) ?? (custom?.(value) === false ? "is not a valid value" : undefined);
    } catch (error) {
      return (error as Error).message;
    }
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  _empty(): unknown {
    return undefined;
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: { source?: Data }): unknown {
    return value;
  }

  _typeFault(_value: unknown, _source?: Data): string | undefined {
    return undefined;
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && !!value;
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices?: Choices;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  override _cast(value: unknown): number {
    return Number(value);
  }

  override _cleanType(value: number): number {
    const { step, min = -Infinity, max = Infinity } = this;
    const whole = this.integer ? Math.round(value) : value;
    return Math.min(max, Math.max(min, step ? Number((Math.round(whole / step) * step).toFixed(8)) : whole));
  }

  override _typeFault(value: number): string | undefined {
    if (!Number.isFinite(value)) return "must be a number";
    return this.positive && value <= 0 ? "must be a positive number" : choiceFault(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices;

  constructor(options: Data = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override _empty(): unknown {
    return this.blank ? "" : undefined;
  }

  override _cast(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }

  override _typeFault(value: unknown): string | undefined {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return choiceFault(this.choices, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override _empty(): unknown {
    return {};
  }

  override _cast(value: unknown): Data {
    const data = typeof (value as DataModel).toObject === "function" ? (value as DataModel).toObject() : value;
    return isPlain(data) ? data : {};
  }

  override _cleanType(value: Data, _options: { source?: Data }): unknown {
    return deepClone(value);
  }
}
