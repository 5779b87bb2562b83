import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { addEffect, type Effect, type Played } from "../../core/rules/steps.ts";
import { type Act, type ActUndo, CONCESSION_TOKENS, type Fate } from "./act.ts";
import { becomes, changeInnocence, MAX_TOKENS, type RuleSettings, type Slip, type Villager } from "./villager.ts";

export interface Placing {
  innocences: Record<string, number>;
  reserve: number;
}

/** W12: tokens go only on intact slips, up to the number that consolidates. */
export function roomOn(slip: Slip, settings: RuleSettings): number {
  return slip.state === "intact" ? Math.max(0, settings.consolidateAt - slip.tokens) : 0;
}

/** W10, W11: one token may go to the reserve, or both after a conceded tie. */
export function roomInReserve(act: Act, villager: Villager): number {
  return Math.min(act.outcome === "conceded" ? CONCESSION_TOKENS : 1, LIMITS.tally - villager.reserve);
}

/** How many of the act's tokens have a legal place. All of these must be placed. */
export function placeable(act: Act, villager: Villager, settings: RuleSettings): number {
  const room = villager.slips.reduce((sum, slip) => sum + roomOn(slip, settings), roomInReserve(act, villager));
  return Math.min(act.award, room);
}

export function tokensIn({ innocences, reserve }: Placing): number {
  return Object.values(innocences).reduce((sum, count) => sum + count, reserve);
}

export function place(act: Act, placing: Placing, villager: Villager, settings: RuleSettings): Played<Act, ActUndo> {
  for (const [id, count] of Object.entries(placing.innocences)) {
    const slip = villager.slips.find((slip) => slip.id === id) ?? refuse("noSuchSlip");
    if (count > roomOn(slip, settings)) refuse("noRoom", { name: slip.name, room: roomOn(slip, settings) });
  }
  const reserveRoom = roomInReserve(act, villager);
  if (placing.reserve > reserveRoom) refuse("reserveLimit", { room: reserveRoom });
  const due = placeable(act, villager, settings);
  if (tokensIn(placing) !== due) refuse("placeAll", { count: due });

  const fates: Fate[] = [];
  const effects = villager.slips.flatMap((slip) => {
    const count = placing.innocences[slip.id] ?? 0;
    // A slip can be full with nothing added, when the table has lowered the number that consolidates.
    const full = slip.state === "intact" && slip.tokens + count >= settings.consolidateAt;
    if (!count && !full) return [];
    fates.push({ slip: slip.id, name: slip.name, kind: full ? "consolidated" : "placed", count, contrappasso: "" });
    return [
      ...addEffect(slip.uuid, "system.tokens", slip.tokens, count, MAX_TOKENS),
      becomes(slip, full ? "consolidated" : "intact"),
    ];
  });
  const consolidated = fates.filter((fate) => fate.kind === "consolidated").length;
  return {
    state: { ...act, phase: "done", reserved: placing.reserve, fates: [...act.fates, ...fates] },
    effects: [
      ...effects,
      ...addEffect(villager.uuid, "system.reserve", villager.reserve, placing.reserve, LIMITS.tally),
      ...changeInnocence(villager, consolidated, settings),
    ],
  };
}

/** W19: a ransom is an agreed number of reserve tokens. */
export function payRansom(villager: Villager, tokens: number): Effect[] {
  if (tokens > villager.reserve) refuse("reserveShort", { count: villager.reserve });
  return addEffect(villager.uuid, "system.reserve", villager.reserve, -tokens, LIMITS.tally);
}
