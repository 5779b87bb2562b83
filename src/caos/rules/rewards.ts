// What a success brings to the one who drew: a Jack's XP, and a power's side effect.

import { LIMITS } from "../../core/rules/limits.ts";
import { addEffect, type Changed, type Effect } from "../../core/rules/steps.ts";
import { changeStat, type Character, pfLeft, STATS } from "./character.ts";
import { type Draw, earnsXp, NOTHING_LOST } from "./draw.ts";

/** C2, C9 */
function creditXp(draw: Draw, { uuid, xp, dead }: Character): Effect[] {
  return earnsXp(draw) && !dead ? addEffect(uuid, "system.xp", xp, 1, LIMITS.tally) : [];
}

/** C2, C16. A loss of PP or AGI that a new day has `overtaken` is dropped. */
export function credit<D extends Draw>(draw: D, character: Character | null, overtaken: boolean): Changed<D> {
  if (!character || !draw.success) return { state: { ...draw, ...NOTHING_LOST }, effects: [] };
  const lost = { ...NOTHING_LOST.lost };
  const left = { pf: pfLeft(character), pp: character.stored.pp.value, agi: character.stored.agi.value };
  for (const stat of overtaken ? (["pf"] as const) : STATS)
    lost[stat] = Math.min(draw.power?.loss[stat] ?? 0, left[stat]);
  return {
    state: { ...draw, lost, downed: lost.pf > 0 && lost.pf === left.pf },
    effects: [...creditXp(draw, character), ...STATS.flatMap((stat) => changeStat(character, stat, -lost[stat]))],
  };
}

/** C4, C16: for a joker that was credited as a 13 and now counts otherwise. A failure takes the side effect back. */
export function creditAgain<D extends Draw>(draw: D, character: Character | null): Changed<D> {
  if (!character) return { state: draw, effects: [] };
  if (draw.success) return { state: draw, effects: creditXp(draw, character) };
  return { state: draw, effects: STATS.flatMap((stat) => changeStat(character, stat, draw.lost[stat])) };
}
