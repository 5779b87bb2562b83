// Shorthands for the kinds of schema field that the data models share.

import fields = foundry.data.fields;

type WholeOptions = { required: true; nullable: false; integer: true; initial: number; min: number; max?: number };
type OptionalWholeOptions = {
  required: true;
  nullable: true;
  integer: true;
  initial: null;
  min?: number;
  max?: number;
};
type TextOptions = { required: true; nullable: false; blank: true; initial: string };
type NullAtFirst = { required: true; nullable: true; initial: null };
type ChoiceField<T> = fields.StringField<
  { required: true; nullable: boolean; initial: string | null },
  T,
  T,
  T & (string | null)
>;

export function wholeField({
  initial = 0,
  min = 0,
  max,
}: { initial?: number; min?: number; max?: number } = {}): fields.NumberField<WholeOptions> {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function optionalWholeField({
  min,
  max,
}: { min?: number; max?: number } = {}): fields.NumberField<OptionalWholeOptions> {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });
}

export function textField(): fields.StringField<TextOptions> {
  return new fields.StringField({ required: true, nullable: false, blank: true, initial: "" });
}

export function optionalTextField(): fields.StringField<NullAtFirst> {
  return new fields.StringField({ required: true, nullable: true, initial: null });
}

/** The first choice is the initial one. */
export function choiceField<T extends string>(choices: readonly [T, ...T[]]): ChoiceField<T> {
  const options = { required: true as const, nullable: false, initial: choices[0], choices: [...choices] };
  return new fields.StringField(options);
}

export function optionalChoiceField<T extends string>(choices: readonly T[]): ChoiceField<T | null> {
  const options = { required: true as const, nullable: true, initial: null, choices: [...choices] };
  return new fields.StringField(options);
}

export function booleanField(): fields.BooleanField {
  return new fields.BooleanField();
}

export function optionalBooleanField(): fields.BooleanField<NullAtFirst> {
  return new fields.BooleanField({ required: true, nullable: true, initial: null });
}

export function htmlField(): fields.HTMLField {
  return new fields.HTMLField();
}

/** Plain data, which Foundry stores without looking inside. */
export function plainField<T extends Record<string, unknown>>(): fields.ObjectField<
  fields.ObjectField.DefaultOptions,
  T,
  T,
  T
> {
  return new fields.ObjectField();
}

/** A list of records with the same fields. */
export function listField<Schema extends fields.DataSchema>(
  schema: Schema,
): fields.ArrayField<fields.SchemaField<Schema>> {
  return new fields.ArrayField(new fields.SchemaField<Schema>(schema));
}

export function optionalRecordField<Schema extends fields.DataSchema>(
  schema: Schema,
): fields.SchemaField<Schema, NullAtFirst> {
  return new fields.SchemaField<Schema, NullAtFirst>(schema, { required: true, nullable: true, initial: null });
}

/** Ciphertext, the UUID of the document that it was sealed for, and the id of the user who wrote it. */
export function sealedField(): fields.SchemaField<Record<"text" | "for" | "author", fields.StringField<TextOptions>>> {
  return new fields.SchemaField({ text: textField(), for: textField(), author: textField() });
}
