export type Value = string | number | boolean | null | { [key: string]: Value };

/** Adds to a number, which stays between 0 and `max`. */
export type Addition = { target: string; path: string; add: number; max?: number };
/** Sets a value. Without `was` it is for good: undo leaves it alone, as it does a drawn card. */
export type Assignment = { target: string; path: string; set: Value; was?: Value };
/** A change to something outside the card, which `target` names. */
export type Effect = Addition | Assignment;

/** One move as the card records it. */
export type Step = {
  /** Higher than that of every earlier step in the world. */
  n: number;
  /** The id of the request, which makes a repeat harmless. */
  id: string;
  user: string;
  type: string;
  /** What undo needs to know of the move, such as which die was pushed. */
  arg?: number;
  effects?: Effect[];
};

/** What a move makes of a card. */
export interface Played<State> {
  state: State;
  effects?: Effect[];
  arg?: number;
}

/** Narration changes nothing that a move rests on, so it makes none stale and undo passes over it. */
export function isNarration(type: string): boolean {
  return type === "say" || type === "pass" || type === "canon";
}

/** How far the card has come. A request names the revision that it answers. */
export function revision(steps: readonly Step[]): number {
  return steps.filter((step) => !isNarration(step.type)).length;
}

/** The steps that still stand, oldest first. */
export function standing(steps: readonly Step[]): Step[] {
  const stack: Step[] = [];
  for (const step of steps) {
    if (step.type === "undo") stack.pop();
    else if (!isNarration(step.type)) stack.push(step);
  }
  return stack;
}

/** Moves a number from where it stands by as much of `amount` as fits, so that undo gives back exactly that. */
export function shift(target: string, path: string, from: number, amount: number, max: number): Addition[] {
  const ceiling = Math.max(max, from);
  const add = Math.min(ceiling, Math.max(0, from + amount)) - from;
  return add ? [{ target, path, add, max: ceiling }] : [];
}

/** The value that an effect leaves, given the one that it finds. */
export function applied(effect: Effect, current: unknown): Value {
  if ("set" in effect) return effect.set;
  return Math.min(effect.max ?? Infinity, Math.max(0, Number(current ?? 0) + effect.add));
}

export function reversed(effects: readonly Effect[] = []): Effect[] {
  return effects
    .flatMap((effect): Effect[] => {
      if ("add" in effect) return [{ ...effect, add: -effect.add }];
      return effect.was === undefined ? [] : [{ ...effect, set: effect.was, was: effect.set }];
    })
    .reverse();
}

/** Whether an effect would find what it expects. If a reversed one would not, something later rests on the original. */
export function fits(effect: Effect, current: unknown): boolean {
  if ("set" in effect) return effect.was === current;
  return applied(effect, current) === Number(current ?? 0) + effect.add;
}
