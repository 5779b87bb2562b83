import * as v from "valibot";
import { choiceField, textField, wholeField } from "../../core/foundry/fields.ts";
import { t } from "../../core/foundry/i18n.ts";
import { uuidInput } from "../../core/foundry/input.ts";
import { schemaFor } from "../../core/referee/cards/card-schema.ts";
import type { CardKind } from "../../core/referee/cards/cards.ts";
import { command } from "../../core/referee/commands.ts";
import { post } from "../../core/referee/steps/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { ruleSettings } from "../data/settings.ts";
import { ownedVillager } from "../data/villager.ts";
import { SLIP_STATES, type SlipState } from "../rules/villager.ts";
import { slipAt } from "./contrappasso.ts";

/** An innocence as it lay when it was shown in chat. */
export interface ShownSlip {
  owner: string;
  name: string;
  state: SlipState;
  tokens: number;
  goal: number;
  dice: number;
  /** Empty unless everyone has read it. */
  contrappasso: string;
}

export const slipCard: CardKind<ShownSlip> = {
  type: "slip",
  schema: schemaFor<ShownSlip>()(() => ({
    owner: textField(),
    name: textField(),
    state: choiceField(SLIP_STATES),
    tokens: wholeField(),
    goal: wholeField(),
    dice: wholeField(),
    contrappasso: textField(),
  })),
  moves: {},
  game: () => "wulfach",
  summary: ({ owner, name, state }) => t("Slip.summary", { name: owner, slip: name, state: t(`SlipState.${state}`) }),
  rewind: () => refuse("undoNothing"),
};

export const showSlip = command("showSlip", v.object({ slip: uuidInput }), (input, call) => {
  const { parent: item, slip } = slipAt(input.slip);
  const actor = ownedVillager(item.actor?.uuid ?? refuse("notOnCharacter"), call.user).parent;
  const { name, state, tokens, dice, contrappasso } = slip;
  const shown = { owner: actor.name, name, state, tokens, goal: ruleSettings().consolidateAt, dice, contrappasso };
  return post(call, slipCard, { state: shown, speaker: { actor, name: actor.name } });
});
