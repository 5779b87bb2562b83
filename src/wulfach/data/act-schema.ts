import {
  booleanField,
  choiceField,
  listField,
  optionalChoiceField,
  textField,
  wholeField,
} from "../../core/foundry/fields.ts";
import { schemaFor } from "../../core/referee/cards/card-schema.ts";
import { type Act, FATE_KINDS, OUTCOMES, PHASES, SIDES } from "../rules/act.ts";
import { PAIRINGS } from "../rules/intents.ts";
import { ROLES } from "../rules/table.ts";

export const actSchema = schemaFor<Act>()(() => ({
  actor: textField(),
  name: textField(),
  pairing: choiceField(PAIRINGS),
  intent: textField(),
  words: textField(),
  role: choiceField(ROLES),
  opponent: textField(),
  day: wholeField({ initial: 1 }),
  block: optionalChoiceField(["day", "night"] as const),
  byHand: booleanField(),
  d20s: new foundry.data.fields.ArrayField(wholeField()),
  threshold: wholeField(),
  dice: listField({ value: wholeField(), pushed: booleanField() }),
  pool: wholeField(),
  total: wholeField(),
  phase: choiceField(PHASES),
  outcome: optionalChoiceField(OUTCOMES),
  award: wholeField(),
  reserved: wholeField(),
  turn: choiceField(SIDES),
  lines: listField({ side: choiceField(SIDES), text: textField() }),
  fates: listField({
    slip: textField(),
    name: textField(),
    kind: choiceField(FATE_KINDS),
    count: wholeField(),
    contrappasso: textField(),
  }),
}));
