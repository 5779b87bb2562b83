import fields = foundry.data.fields;

/** The fields of a card's data model, which the compiler has checked against the card's state. */
export interface CardSchema<State> {
  fields(): fields.DataSchema;
  /** The stored data of a message whose model has these fields. */
  read(source: object): State;
}

type SameType<A, B> = [A, B] extends [B, A] ? unknown : { "The schema differs from the state": [A, B] };

/** Used as `schemaFor<Act>()(() => ({ … }))`. It compiles only if the fields store exactly that state. */
export function schemaFor<State>(): <Schema extends fields.DataSchema>(
  define: (() => Schema) & SameType<fields.SchemaField.SourceData<Schema>, State>,
) => CardSchema<State> {
  return (define) => ({ fields: define, read: (source) => source as State });
}
