import { defaultType, kindOf, type Source } from "../../common/kinds.ts";
import { type Data, deepClone } from "../../common/objects.ts";
import { typesOf } from "../../common/protocol.ts";
import { isId } from "../../common/random-id.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { BooleanField, DataField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import type { DataModel } from "../data/model.ts";
import { CONFIG, session } from "../state.ts";
import type { ClientDocument } from "./client-document.ts";
import { getDocumentClass } from "./uuid.ts";

export type Schema = Record<string, DataField>;

export const text = (options: Data = {}): StringField => new StringField({ required: true, ...options });
export const optionalText = (): StringField => text({ nullable: true });
export const number = (initial: number | null): NumberField => new NumberField({ required: true, initial });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const named = (): StringField => text({ blank: false });

/** An id. A document may be given in its place. */
export class IdField extends StringField {
  constructor(options: Data = {}) {
    super({ required: true, nullable: true, validate: isId, ...options });
  }

  override _cast(value: unknown): string {
    return (value as Source)._id ?? String(value);
  }
}

/** Stored as an id, read as the document, which may be gone. */
export class ForeignField extends IdField {
  constructor(
    readonly resolve: (id: string) => unknown,
    options: Data = {},
  ) {
    super(options);
  }
}

export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  modelFor(source?: Data): typeof DataModel | undefined {
    return CONFIG[this.documentName as "Actor"].dataModels[(source?.type ?? defaultType(this.documentName)) as string];
  }

  override _cleanType(value: Data, { source }: { source?: Data }): unknown {
    return this.modelFor(source)?.cleanData(value) ?? deepClone(value);
  }

  override _typeFault(value: Data, source?: Data): string | undefined {
    const Model = this.modelFor(source);
    return Model?.schema._fault(value) ?? void Model?.validateJoint(value);
  }

  override initialize(value: Data, parent: DataModel): unknown {
    const Model = this.modelFor(parent._source);
    return Model ? new Model(value, { parent, strict: false, _shared: true }) : deepClone(value);
  }
}

/** Each child validates itself, so that one bad Item does not take its Actor with it. */
export class EmbeddedField extends ArrayField {
  constructor(readonly documentName: string) {
    super(new ObjectField());
  }

  override _cleanType(value: unknown[]): unknown[] {
    const Child = getDocumentClass(this.documentName);
    return (super._cleanType(value) as Data[]).map((child) => Child.cleanData(Child.migrateDataSafe(child)));
  }

  override initialize(_value: unknown, parent: DataModel): unknown {
    return (parent as ClientDocument).getEmbeddedCollection(this.documentName)._sync();
  }
}

/** The fields that every document has, and those that follow from its kind. */
export function commonSchema(name: string): Schema {
  const { coreTypes, owned, onlyEmbedded, embedded = {} } = kindOf(name);
  const schema: Schema = { _id: new IdField() };
  if (coreTypes) {
    schema.type = text({ choices: () => typesOf(session, name), initial: defaultType(name) });
    schema.system = new TypeDataField(name);
  }
  if (owned) Object.assign(schema, { ownership: new ObjectField({ initial: { default: 0 } }), folder: new IdField() });
  if (owned || onlyEmbedded) schema.sort = number(0);
  for (const [field, child] of Object.entries(embedded)) schema[field] = new EmbeddedField(child);
  return { ...schema, flags: new ObjectField(), _stats: new ObjectField() };
}

export function tokenSchema(): Schema {
  const bar = (initial: string | null) => new SchemaField({ attribute: text({ nullable: true, initial }) });
  return {
    name: text(),
    actorLink: flag(),
    displayName: number(0),
    displayBars: number(0),
    disposition: number(-1),
    width: number(1),
    height: number(1),
    lockRotation: flag(),
    appendNumber: flag(),
    prependAdjective: flag(),
    texture: new SchemaField({ src: optionalText() }),
    sight: new SchemaField({
      enabled: flag(),
      range: number(0),
      angle: number(360),
      visionMode: text({ initial: "basic" }),
    }),
    bar1: bar(session.manifest.primaryTokenAttribute ?? null),
    bar2: bar(null),
    flags: new ObjectField(),
  };
}
