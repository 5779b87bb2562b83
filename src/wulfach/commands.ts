// What can be asked of the referee in Wulfach, moves on a card and contrappassi aside.

import * as v from "valibot";
import { postNote } from "../core/chat/note.ts";
import { post } from "../core/chat/record.ts";
import { id, text, uuid, whole } from "../core/input.ts";
import { actorAt, idsOf, ownedActor, playersOf, requireGM } from "../core/people.ts";
import { command } from "../core/referee/commands.ts";
import { valueAt } from "../core/referee/effects.ts";
import { LIMITS } from "../core/rules/limits.ts";
import { refuse } from "../core/rules/refusal.ts";
import type { Effect } from "../core/rules/steps.ts";
import { actCard, openActOf } from "./chat/act-card.ts";
import { facesOf, rollPool, rollThreshold } from "./chat/dice.ts";
import { hiddenIntents, TABLE, table } from "./data/settings.ts";
import { type VillagerData, villagerData } from "./data/villager.ts";
import { startAct } from "./rules/act.ts";
import { PAIRINGS, pools } from "./rules/intents.ts";
import { leads, nextBlock, opposingRole, ROLES } from "./rules/table.ts";
import { payRansom } from "./rules/tokens.ts";

/** W18 */
export const TRIGGERS = ["life", "stake", "npcLife", "npcStake"] as const;

const note = v.optional(text(LIMITS.line), "");

function ownedVillager(actor: string, user: User): VillagerData {
  return villagerData(ownedActor(actor, user, "villager")) ?? refuse("wrongActor");
}

export function leadsTable(user: User): boolean {
  return leads(table(), { id: user.id ?? "", isGM: user.isGM });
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

export const declareAct = command(
  "act",
  v.object({ actor: uuid, pairing: v.picklist(PAIRINGS), intent: v.optional(text(LIMITS.label), "") }),
  async ({ pairing, intent, ...input }, call) => {
    const villager = ownedVillager(input.actor, call.user);
    const actor = villager.parent;
    if (openActOf(actor.uuid)) refuse("actOpen", { name: actor.name });
    if (intent && hiddenIntents().includes(intent)) refuse("hiddenIntent");
    const { d6s, d20s } = pools(villager, pairing);
    const [threat, pool] = [await rollThreshold(d20s), await rollPool(d6s)];
    const players = playersOf(actor);
    const role = opposingRole(table(), idsOf(players.length ? players : [call.user]));
    const declaration = {
      actor: actor.uuid,
      name: actor.name,
      pairing,
      intent,
      role,
      opponent: table()[role],
      day: table().day,
    };
    const state = startAct(declaration, facesOf(pool), facesOf(threat));
    return post(call, actCard, { state, rolls: [threat, pool], speaker: { actor, name: actor.name } });
  },
);

/** Names the block that it ends, so that two people who click at once turn it once. */
export const turnBlock = command("turnBlock", v.object({ from: v.picklist(["day", "night"]) }), ({ from }, call) => {
  requireLeader(call.user);
  if (from !== table().block) refuse("stale");
  const { block, day } = nextBlock(table());
  return postNote(call, { game: "wulfach", kind: block, details: { day } }, setOnTable({ block, day }));
});

export const assignRole = command(
  "assignRole",
  v.object({ role: v.picklist(ROLES), user: v.union([id, v.literal("")]) }),
  async ({ role, user }, call) => {
    requireGM(call.user);
    if (table()[role] === user) return undefined;
    const name = user && (game.users.get(user)?.name ?? refuse("invalid", { field: "user" }));
    const announcement = { kind: user ? "role" : "roleFree", details: { name }, terms: { role: `Role.${role}` } };
    return postNote(call, { game: "wulfach", ...announcement }, setOnTable({ [role]: user }));
  },
);

/** W3 */
export const callForAct = command("callForAct", v.object({ actor: uuid, text: note }), ({ actor, text }, call) => {
  requireLeader(call.user);
  const { name } = (villagerData(actorAt(actor)) ?? refuse("actorGone")).parent;
  return postNote(call, { game: "wulfach", kind: "call", details: { name }, text, invites: actor });
});

/** W19: anyone may announce one. The procedure is not published, so nothing follows. */
export const announceConflict = command(
  "conflict",
  v.object({ trigger: v.picklist(TRIGGERS), text: note }),
  ({ trigger, text }, call) =>
    postNote(call, { game: "wulfach", kind: "conflict", terms: { trigger: `Trigger.${trigger}` }, text }),
);

export const ransom = command(
  "ransom",
  v.object({ actor: uuid, tokens: whole(1, LIMITS.tally), text: note }),
  ({ actor, tokens, text }, call) => {
    const { villager, parent } = ownedVillager(actor, call.user);
    const paid = { game: "wulfach", kind: "ransom", details: { name: parent.name, tokens }, text } as const;
    return postNote(call, paid, payRansom(villager, tokens), { actor: parent, name: parent.name });
  },
);
