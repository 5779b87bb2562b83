export type Value = string | number | boolean | null | { [key: string]: Value };

/** Adds to a number, which stays between 0 and `max`. */
export type Addition = { target: string; path: string; add: number; max?: number };
/** Sets a value. Without `was` it is for good: undo leaves it alone, as it does a drawn card. */
export type Assignment = { target: string; path: string; set: Value; was?: Value };
/** A change to something outside the card, which `target` names. */
export type Effect = (Addition | Assignment) & Marks;

/** How an effect found its target, as the referee notes it. */
type Marks = {
  /** The last step that the target had. The effect is owed for as long as that is so. */
  after?: number;
  /** The last step that had set this value, if any. */
  since?: number;
};

/** What undo needs to know of a move, such as which die was pushed. */
export type UndoData = Partial<Record<string, Value>>;

/** One move as the card records it. */
export type Step<Type extends string = string, Undo extends UndoData = UndoData> = {
  /** Higher than that of every earlier step in the world. It counts up from the start of its referee's term. */
  n: number;
  /** The id of the request, which makes a repeat harmless. */
  id: string;
  user: string;
  type: Type;
  undo?: Undo;
  effects?: Effect[];
  /** The day and block, on a step that its maker may undo. */
  moment?: string;
};

/** A term is numbered by the millisecond in which it began, and no referee makes this many steps in one. */
const STEPS_PER_TERM = 1000;

export function firstStepOf(term: number): number {
  return term * STEPS_PER_TERM;
}

/** The first term whose steps would all come after this one. */
export function termAfter(n: number): number {
  return Math.floor(n / STEPS_PER_TERM) + 1;
}

/** What a move makes of a card. */
export interface Played<State, Undo extends UndoData = UndoData> {
  state: State;
  effects?: Effect[];
  undo?: Undo;
  /** Added by the referee. */
  moment?: string;
}

/** The outcome of a move whose undo needs no data. */
export type Changed<State> = { state: State; effects: Effect[] };

/** The steps that no undo has taken back, oldest first. The caller leaves narration out, since undo passes over it. */
export function standing(steps: readonly Step[]): Step[] {
  const stack: Step[] = [];
  for (const step of steps) {
    if (step.type === "undo") stack.pop();
    else stack.push(step);
  }
  return stack;
}

/** Moves a number from where it stands by as much of `amount` as fits, so that undo gives back exactly that. */
export function addEffect(target: string, path: string, from: number, amount: number, max: number): Addition[] {
  const ceiling = Math.max(max, from);
  const add = Math.min(ceiling, Math.max(0, from + amount)) - from;
  return add ? [{ target, path, add, max: ceiling }] : [];
}

/** The value that an effect leaves, given the one that it finds. */
export function applied(effect: Effect, current: unknown): Value {
  if ("set" in effect) return effect.set;
  return Math.min(effect.max ?? Infinity, Math.max(0, Number(current ?? 0) + effect.add));
}

/** Whether the effect puts a chosen value in place, which an earlier step's undo must then leave alone. */
export function setsValue(effect: Effect): boolean {
  return "set" in effect && (effect.set === null || typeof effect.set !== "object");
}

export function reversed(effects: readonly Effect[] = []): Effect[] {
  return effects
    .flatMap((effect): Effect[] => {
      if ("add" in effect) return [{ ...effect, add: -effect.add }];
      return effect.was === undefined ? [] : [{ ...effect, set: effect.was, was: effect.set }];
    })
    .reverse();
}

/** Whether the value is still as the effect expects. Undo is refused if a later step has changed it. */
export function fits(effect: Effect, current: unknown): boolean {
  if ("set" in effect) return effect.was === current;
  return applied(effect, current) === Number(current ?? 0) + effect.add;
}
