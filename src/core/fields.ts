// Shorthands for the kinds of schema field that the data models share.

import fields = foundry.data.fields;

type Whole = { required: true; nullable: false; integer: true; initial: number; min: number; max?: number };
type MaybeWhole = { required: true; nullable: true; integer: true; initial: null; min?: number; max?: number };
type Text = { required: true; nullable: false; blank: true; initial: string };
type OneOf<T extends string> = fields.StringField<{ required: true; initial: string; choices: string[] }, T, T, T>;

export function whole(initial = 0, max?: number, min = 0): fields.NumberField<Whole> {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function maybeWhole(min?: number, max?: number): fields.NumberField<MaybeWhole> {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });
}

export function text(): fields.StringField<Text> {
  return new fields.StringField({ required: true, nullable: false, blank: true, initial: "" });
}

export function maybeText(): fields.StringField<{ required: true; nullable: true; initial: null }> {
  return new fields.StringField({ required: true, nullable: true, initial: null });
}

/** The first choice is the initial one. */
export function oneOf<T extends string>(choices: readonly [T, ...T[]]): OneOf<T> {
  return new fields.StringField({ required: true, initial: choices[0] as string, choices: [...choices] as string[] });
}

export function flag(): fields.BooleanField {
  return new fields.BooleanField();
}

export function html(): fields.HTMLField {
  return new fields.HTMLField();
}

/** A list of records with the same fields. */
export function listOf(schema: fields.DataSchema): fields.DataField.Any {
  return new fields.ArrayField(new fields.SchemaField(schema));
}

export function maybe(schema: fields.DataSchema): fields.DataField.Any {
  return new fields.SchemaField(schema, { nullable: true, initial: null });
}

/** Ciphertext, the UUID of the document that it was sealed for, and the id of the user who wrote it. */
export function sealed(): fields.SchemaField<Record<"text" | "for" | "author", fields.StringField<Text>>> {
  return new fields.SchemaField({ text: text(), for: text(), author: text() });
}
