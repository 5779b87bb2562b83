// Blocks, roles and calls to act.

import * as v from "valibot";
import { idInput, textInput, uuidInput } from "../../core/foundry/input.ts";
import { actorAt, requireGM } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { valueAt } from "../../core/referee/steps/effects.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { readTable, TABLE } from "../data/settings.ts";
import { villagerData } from "../data/villager.ts";
import { leads, nextBlock, ROLES } from "../rules/table.ts";

export const noteInput = v.optional(textInput({ max: LIMITS.line }), "");

export function leadsTable(user: User): boolean {
  return leads(readTable(), { id: user.id ?? "", isGM: user.isGM });
}

function requireLeader(user: User): void {
  if (!leadsTable(user)) refuse("leadersOnly");
}

function setOnTable(values: Record<string, string | number>): Effect[] {
  return Object.entries(values).map(([path, set]) => ({
    target: TABLE,
    path,
    set,
    was: valueAt(TABLE, path) as string | number,
  }));
}

/** Names the block that it ends, so that two people who click at once turn it once. */
export const turnBlock = command("turnBlock", v.object({ from: v.picklist(["day", "night"]) }), ({ from }, call) => {
  requireLeader(call.user);
  if (from !== readTable().block) refuse("stale");
  const { block, day } = nextBlock(readTable());
  return postNote(call, { game: "wulfach", kind: block, details: { day } }, setOnTable({ block, day }));
});

export const assignRole = command(
  "assignRole",
  v.object({ role: v.picklist(ROLES), user: v.union([idInput, v.literal("")]) }),
  async ({ role, user }, call) => {
    requireGM(call.user);
    if (readTable()[role] === user) return undefined;
    const name = user && (game.users.get(user)?.name ?? refuse("invalid", { field: "user" }));
    const announcement = { kind: user ? "role" : "roleFree", details: { name }, terms: { role: `Role.${role}` } };
    return postNote(call, { game: "wulfach", ...announcement }, setOnTable({ [role]: user }));
  },
);

/** W3 */
export const callForAct = command(
  "callForAct",
  v.object({ actor: uuidInput, text: noteInput }),
  ({ actor, text }, call) => {
    requireLeader(call.user);
    const { name } = (villagerData(actorAt(actor)) ?? refuse("actorGone")).parent;
    return postNote(call, { game: "wulfach", kind: "call", details: { name }, text, invites: actor });
  },
);
