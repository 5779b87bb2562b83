// Whether a character is in a state to draw, and a power to be used.

import { LIMITS } from "../../core/rules/limits.ts";
import { type Reason, refuse } from "../../core/rules/refusal.ts";
import { type Character, isOut, type Power, whyUnusable } from "./character.ts";
import type { UsedPower } from "./draw.ts";

/** C9: the dead make no check, attack or defence. Someone out of the scene does only if a GM does it for them. */
export function whyUnable(character: Character, byGM: boolean): Reason | null {
  if (character.dead) return "heroDead";
  return isOut(character) && !byGM ? "outOfScene" : null;
}

export function ableTo(character: Character, byGM: boolean): Character {
  const unable = whyUnable(character, byGM);
  return unable ? refuse(unable, { name: character.name }) : character;
}

export function usablePower(character: Character, id: string): Power {
  const power = character.powers.find((power) => power.id === id) ?? refuse("noSuchPower");
  const unusable = whyUnusable(power);
  return unusable ? refuse(unusable, { name: power.name }) : power;
}

/** A power as its draw remembers it. */
export function powerInUse(character: Character, id: string): UsedPower {
  const { name, description, sideEffect, loss } = usablePower(character, id);
  const shown = description.length > LIMITS.line ? `${description.slice(0, LIMITS.line)}…` : description;
  return { id, name, description: shown, sideEffect, loss };
}
