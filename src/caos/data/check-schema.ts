import {
  booleanField,
  choiceField,
  optionalBooleanField,
  optionalChoiceField,
  optionalRecordField,
  optionalTextField,
  optionalWholeField,
  plainField,
  textField,
  wholeField,
} from "../../core/foundry/fields.ts";
import { schemaFor } from "../../core/referee/cards/card-schema.ts";
import { SUITS } from "../rules/cards.ts";
import { MAX_SCORE, STATS } from "../rules/character.ts";
import { type Check, MODES, PHASES, STAGES } from "../rules/check.ts";
import { DEFAULT_RULES, type Difficulty } from "../rules/house-rules.ts";

const lossFields = () => new foundry.data.fields.SchemaField({ pf: wholeField(), pp: wholeField(), agi: wholeField() });

const thresholdFields = () => {
  const field = (key: Difficulty) => wholeField({ initial: DEFAULT_RULES.thresholds[key] });
  return new foundry.data.fields.SchemaField({
    easy: field("easy"),
    medium: field("medium"),
    hard: field("hard"),
    heroic: field("heroic"),
    impossible: field("impossible"),
  });
};

const drawFields = () => ({
  actor: textField(),
  name: textField(),
  hero: booleanField(),
  stat: choiceField(STATS),
  score: wholeField(),
  daily: optionalTextField(),
  dailyValue: wholeField(),
  bonus: wholeField({ min: -MAX_SCORE, max: MAX_SCORE }),
  label: textField(),
  threshold: optionalWholeField(),
  card: optionalTextField(),
  value: optionalWholeField(),
  suit: optionalChoiceField(SUITS),
  total: optionalWholeField(),
  success: optionalBooleanField(),
  canon: textField(),
  unseen: booleanField(),
  byHand: booleanField(),
  power: optionalRecordField({
    id: textField(),
    name: textField(),
    description: textField(),
    sideEffect: textField(),
    loss: lossFields(),
  }),
  lost: lossFields(),
  downed: booleanField(),
});

const attackFields = () => ({
  target: textField(),
  name: textField(),
  stage: choiceField(STAGES),
  guard: optionalRecordField(drawFields()),
  extra: wholeField(),
  dealt: wholeField(),
  fell: optionalChoiceField(["glass", "out"]),
});

export const checkSchema = schemaFor<Check>()(() => ({
  ...drawFields(),
  phase: choiceField(PHASES),
  mode: choiceField(MODES),
  revealed: booleanField(),
  day: wholeField({ initial: 1 }),
  action: textField(),
  thresholds: thresholdFields(),
  attack: optionalRecordField(attackFields()),
  told: optionalRecordField({
    hasThreshold: booleanField(),
    drawn: booleanField(),
    damage: wholeField(),
    mayOwe: booleanField(),
  }),
  earlier: new foundry.data.fields.ArrayField(plainField<Check["earlier"][number]>()),
}));
