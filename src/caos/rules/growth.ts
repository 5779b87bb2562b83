import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { addEffect, type Effect } from "../../core/rules/steps.ts";
import { type Advance, type Character, COSTS, MAX_SCORE, STATS } from "./character.ts";
import { refuseTheDead, shareOut, type Shares } from "./wounds.ts";

export function changeXp({ uuid, xp }: Character, amount: number): Effect[] {
  if (xp + amount < 0) refuse("xpShort", { count: xp });
  return addEffect(uuid, "system.xp", xp, amount, LIMITS.tally);
}

/** C12 */
export function award(heroes: Character[], amount: number): Shares {
  refuseTheDead(heroes);
  const gained = shareOut(heroes, (hero) => changeXp(hero, amount));
  return gained.shares.length ? gained : refuse("atMost", { limit: LIMITS.tally });
}

/** The next point of a characteristic, or of the power with that id. */
export function nextPoint(hero: Character, raised: string): { name: string; to: number; effects: Effect[] } {
  const stat = STATS.find((stat) => stat === raised);
  if (stat) {
    const { value, max } = hero.stored[stat];
    if (max >= MAX_SCORE) refuse("atMost", { limit: MAX_SCORE });
    const base = { target: hero.uuid, path: `system.${stat}.max`, set: max + 1, was: max };
    // C25: only a GM's healing brings someone back into the scene.
    const gain = stat === "pf" && value === 0 ? 0 : 1;
    const current = addEffect(hero.uuid, `system.${stat}.value`, value, gain, max + 1);
    return { name: "", to: max + 1, effects: [base, ...current] };
  }
  const { id, name, cost } = hero.powers.find(({ id }) => id === raised) ?? refuse("noSuchPower");
  if (cost >= COSTS.any.max) refuse("atMost", { limit: COSTS.any.max });
  const effect = { target: `${hero.uuid}.Item.${id}`, path: "system.cost", set: cost + 1, was: cost };
  return { name, to: cost + 1, effects: [effect] };
}

/** C12: one step spends the XP, raises the score and lists the advance on the sheet, under `id`. */
export function advance(
  hero: Character,
  { id, raised, price, day }: Pick<Advance, "raised" | "price" | "day"> & { id: string },
): { bought: Advance; effects: Effect[] } {
  refuseTheDead([hero]);
  const { name, to, effects } = nextPoint(hero, raised);
  const bought = { order: (hero.advances.at(-1)?.order ?? 0) + 1, raised, name, to, price, day };
  const entry = { target: hero.uuid, path: `system.advances.${id}` };
  // Undo cannot delete a key, so it strikes the entry out.
  const listing = [
    { ...entry, set: bought },
    { ...entry, path: `${entry.path}.stands`, set: true, was: false },
  ];
  return { bought, effects: [...changeXp(hero, -price), ...effects, ...listing] };
}
