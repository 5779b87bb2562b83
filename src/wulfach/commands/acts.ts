import * as v from "valibot";
import { keyFor, requiredKey } from "../../core/foundry/i18n.ts";
import { textInput, uuidInput } from "../../core/foundry/input.ts";
import { type ActorReference, idsOf, playersOf, uuidOf } from "../../core/foundry/people.ts";
import { requireByHand } from "../../core/foundry/settings.ts";
import { command } from "../../core/referee/commands.ts";
import { messageWith, post } from "../../core/referee/steps/record.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { facesOf, rollerFor, rollPool, rollThreshold } from "../data/dice.ts";
import { hiddenIntents, readTable } from "../data/settings.ts";
import { ownedVillager } from "../data/villager.ts";
import { startAct } from "../rules/act.ts";
import { INTENTS, type Pairing, PAIRINGS, pools } from "../rules/intents.ts";
import { requireFaces } from "../rules/real-dice.ts";
import { opposingRole } from "../rules/table.ts";
import { actCard, openActOf } from "./act-card.ts";
import { intentText } from "./act-text.ts";

/** More than any pool has, so that a wrong count is refused by name. */
const facesInput = v.pipe(v.array(v.number()), v.maxLength(200));

export interface ActOptions {
  pairing: string;
  intent?: string;
  /** What the player adds to a listed intent. */
  words?: string;
  /** The faces of real dice. */
  dice?: { d20: number[]; d6: number[] };
}

const declareAct = command(
  "act",
  v.object({
    actor: uuidInput,
    pairing: v.picklist(PAIRINGS),
    intent: v.optional(textInput({ max: LIMITS.label }), ""),
    words: v.optional(textInput({ max: LIMITS.label }), ""),
    dice: v.optional(v.object({ d20: facesInput, d6: facesInput })),
  }),
  async ({ pairing, intent, words, dice, ...input }, call) => {
    const villager = ownedVillager(input.actor, call.user);
    const actor = villager.parent;
    if (openActOf(actor.uuid)) refuse("actOpen", { name: actor.name });
    if (intent && hiddenIntents().includes(intent)) refuse("hiddenIntent");
    const { d6s, d20s } = pools(villager, pairing);
    if (dice) {
      requireByHand(call.user);
      requireFaces(dice.d20, { sides: 20, wanted: d20s });
      requireFaces(dice.d6, { sides: 6, wanted: d6s });
    }
    const table = readTable();
    const players = playersOf(actor);
    const role = opposingRole(table, idsOf(players.length ? players : [call.user]));
    const opponent = table[role];
    // W5: each pool is rolled in its roller's name.
    const rolls = dice
      ? undefined
      : [
          await rollThreshold(d20s, game.users.get(opponent) ?? game.user),
          await rollPool(d6s, rollerFor(players, call.user)),
        ];
    const [d20 = [], d6 = []] = rolls?.map(facesOf) ?? [dice?.d20, dice?.d6];
    const { uuid, name } = actor;
    const when = { day: table.day, block: table.block };
    const declaration = { actor: uuid, name, pairing, intent, words, role, opponent, ...when, byHand: Boolean(dice) };
    return post(call, actCard, { state: startAct(declaration, d6, d20), rolls, speaker: { actor, name } });
  },
  { detailOf: (act) => intentText(act) || undefined },
);

export function pairingIn(options?: ActOptions): Pairing {
  return requiredKey(options?.pairing, PAIRINGS, "Score", "pairing");
}

export async function startActFor(actor: ActorReference, options?: ActOptions): Promise<ChatMessage> {
  const pairing = pairingIn(options);
  const typed = options?.intent ?? "";
  // A listed intent is stored by its key, so that each viewer reads it in their own language.
  const intent = typeof typed === "string" ? (keyFor(typed, INTENTS[pairing], "Intent") ?? typed) : typed;
  return messageWith(
    await declareAct({ actor: uuidOf(actor), pairing, intent, words: options?.words, dice: options?.dice }),
  );
}
