/** How Dice So Nice paints each kind: bone with ink, and dried blood with bone. */
const LOOK = {
  6: { colorset: "custom", foreground: "#2a1c12", background: "#eadcbb", edge: "#eadcbb", outline: "none" },
  20: { colorset: "custom", foreground: "#f3e8cd", background: "#6d1712", edge: "#3b0b08", outline: "none" },
};

/** A stored roll is revived by the name of its class, so these names are part of the world's format. */
export class ThresholdRoll extends Roll {}
export class PoolRoll extends Roll {}

async function cast(roll: Roll, look: object): Promise<Roll> {
  for (const die of roll.dice) Object.assign(die.options, { appearance: look });
  // A prompt for manual dice on the referee's screen would hold up the whole table.
  return roll.evaluate({ allowInteractive: false });
}

export function rollThreshold(count: number): Promise<Roll> {
  return cast(new ThresholdRoll(`${count}d20kh`), LOOK[20]);
}

export function rollPool(count: number): Promise<Roll> {
  return cast(new PoolRoll(`${count}d6`), LOOK[6]);
}

export function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}
