// Statuses and ransoms.

import * as v from "valibot";
import { uuidInput, wholeInput } from "../../core/foundry/input.ts";
import { actorAt, owns } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { readTable } from "../data/settings.ts";
import { TownsfolkData } from "../data/townsfolk.ts";
import { type Inhabitant, inhabitantAt, isKnownTo, isKnownToAll } from "../data/village.ts";
import { ownedVillager } from "../data/villager.ts";
import { payRansom } from "../rules/tokens.ts";
import { STATUSES } from "../rules/village.ts";
import { leadsTable, noteInput } from "./table.ts";

/** W20 */
export function mayChangeStatus(user: User, { parent }: Inhabitant): boolean {
  return leadsTable(user) || owns(user, parent);
}

/** The inhabitant that a request names. One whom its sender does not know is as good as gone. */
export function knownInhabitant(uuid: string, user: User): Inhabitant {
  const found = inhabitantAt(uuid) ?? refuse(actorAt(uuid) ? "wrongActor" : "actorGone");
  return isKnownTo(user, found) ? found : refuse("actorGone");
}

export const setStatus = command(
  "setStatus",
  v.object({ actor: uuidInput, status: v.picklist(STATUSES) }),
  async ({ actor, status }, call) => {
    const inhabitant = knownInhabitant(actor, call.user);
    const { name } = inhabitant.parent;
    if (!mayChangeStatus(call.user, inhabitant)) refuse("statusNotYours", { name });
    if (inhabitant.status === status) return undefined;
    const told = { chronicleDay: readTable().day, gmOnly: !isKnownToAll(inhabitant) };
    const effect = { target: actor, path: "system.status", set: status, was: inhabitant.status };
    return postNote(call, { game: "wulfach", kind: status, details: { name, actor }, ...told }, [effect]);
  },
);

/** W19, W20: `target` is the NPC whom it puts in danger. It changes nobody's status. */
export const ransom = command(
  "ransom",
  v.object({
    actor: uuidInput,
    tokens: wholeInput({ min: 1, max: LIMITS.tally }),
    text: noteInput,
    target: v.optional(uuidInput, ""),
  }),
  ({ actor, tokens, text, target }, call) => {
    const { villager, parent } = ownedVillager(actor, call.user);
    const npc = target && knownInhabitant(target, call.user);
    if (npc && !(npc instanceof TownsfolkData)) refuse("notTownsfolk");
    const details = { name: parent.name, tokens, ...(npc && { npc: npc.parent.name, target }) };
    const paid = { kind: npc ? "ransomFor" : "ransom", details, text, chronicleDay: readTable().day };
    const speaker = { actor: parent, name: parent.name };
    return postNote(call, { game: "wulfach", ...paid }, payRansom(villager, tokens), speaker);
  },
);
