import * as v from "valibot";
import { keyFor, requiredKey } from "../../core/foundry/i18n.ts";
import { textInput, uuidInput } from "../../core/foundry/input.ts";
import { type ActorReference, idsOf, playersOf, uuidOf } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { messageWith, post } from "../../core/referee/record.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { facesOf, rollPool, rollThreshold } from "../data/dice.ts";
import { hiddenIntents, readTable } from "../data/settings.ts";
import { ownedVillager } from "../data/villager.ts";
import { startAct } from "../rules/act.ts";
import { INTENTS, PAIRINGS, pools } from "../rules/intents.ts";
import { opposingRole } from "../rules/table.ts";
import { actCard, openActOf } from "./act-card.ts";

const declareAct = command(
  "act",
  v.object({
    actor: uuidInput,
    pairing: v.picklist(PAIRINGS),
    intent: v.optional(textInput({ max: LIMITS.label }), ""),
  }),
  async ({ pairing, intent, ...input }, call) => {
    const villager = ownedVillager(input.actor, call.user);
    const actor = villager.parent;
    if (openActOf(actor.uuid)) refuse("actOpen", { name: actor.name });
    if (intent && hiddenIntents().includes(intent)) refuse("hiddenIntent");
    const { d6s, d20s } = pools(villager, pairing);
    const [threat, pool] = [await rollThreshold(d20s), await rollPool(d6s)];
    const players = playersOf(actor);
    const role = opposingRole(readTable(), idsOf(players.length ? players : [call.user]));
    const declaration = {
      actor: actor.uuid,
      name: actor.name,
      pairing,
      intent,
      role,
      opponent: readTable()[role],
      day: readTable().day,
    };
    const state = startAct(declaration, facesOf(pool), facesOf(threat));
    return post(call, actCard, { state, rolls: [threat, pool], speaker: { actor, name: actor.name } });
  },
);

export async function startActFor(
  actor: ActorReference,
  options?: { pairing: string; intent?: string },
): Promise<ChatMessage> {
  const pairing = requiredKey(options?.pairing, PAIRINGS, "Score", "pairing");
  const typed = options?.intent ?? "";
  // A listed intent is stored by its key, so that each viewer reads it in their own language.
  const intent = typeof typed === "string" ? (keyFor(typed, INTENTS[pairing], "Intent") ?? typed) : typed;
  return messageWith(await declareAct({ actor: uuidOf(actor), pairing, intent }));
}
