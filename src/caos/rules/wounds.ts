import { refuse } from "../../core/rules/refusal.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { changeStat, type Character, pfLeft } from "./character.ts";

/** What several characters really lost or gained. Those whom it left as they were are not listed. */
export interface Shares {
  shares: { character: Character; amount: number }[];
  effects: Effect[];
}

export function shareOut(characters: Character[], change: (character: Character) => Effect[]): Shares {
  const changes = characters.map((character) => ({ character, effects: change(character) }));
  return {
    shares: changes.flatMap(({ character, effects: [first] }) =>
      first && "add" in first ? [{ character, amount: Math.abs(first.add) }] : [],
    ),
    effects: changes.flatMap(({ effects }) => effects),
  };
}

/** C25: it takes PF directly, so a glass character loses no more than anyone else. */
export function harm(characters: Character[], amount: number): Shares & { fallen: Character[] } {
  const lost = shareOut(characters, (character) => changeStat(character, "pf", -Math.min(amount, pfLeft(character))));
  if (!lost.shares.length) refuse("nothingToHarm");
  return { ...lost, fallen: lost.shares.map(({ character }) => character).filter((hurt) => amount >= pfLeft(hurt)) };
}

export function refuseTheDead(characters: Character[]): void {
  const dead = characters.find(({ dead }) => dead);
  if (dead) refuse("heroDead", { name: dead.name });
}

/** C25: up to the base value. */
export function heal(characters: Character[], amount: number): Shares {
  refuseTheDead(characters);
  const gained = shareOut(characters, (character) => changeStat(character, "pf", amount));
  return gained.shares.length ? gained : refuse("nothingToHeal");
}
