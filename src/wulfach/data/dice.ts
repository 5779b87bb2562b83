import { clientSetting } from "../../core/foundry/preferences.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.diceColours": boolean;
  }
}

/** How Dice So Nice paints each kind: bone with ink, and dried blood with bone. */
const LOOK = {
  6: { colorset: "custom", foreground: "#2a1c12", background: "#eadcbb", edge: "#eadcbb", outline: "none" },
  20: { colorset: "custom", foreground: "#f3e8cd", background: "#6d1712", edge: "#3b0b08", outline: "none" },
};

const OWN_COLOURS: string = "flags.soglia.ownDice";

/** A stored roll is revived by the name of its class, so these names are part of the world's format. */
export class ThresholdRoll extends Roll {}
export class PoolRoll extends Roll {}

/** The referee paints everyone's dice, so each user's choice is copied to where it can read it. */
export function registerDice(): void {
  CONFIG.Dice.rolls.push(ThresholdRoll, PoolRoll);
  game.settings.register("soglia", "diceColours", {
    ...clientSetting("diceColours"),
    config: Boolean(game.modules.get("dice-so-nice")?.active),
    type: Boolean,
    default: true,
    onChange: (ours) => void game.user.update({ [OWN_COLOURS]: !ours }),
  });
}

/** Whoever asked, if they play the character, and else one of its players. */
export function rollerFor(players: User[], asker: User): User {
  return players.includes(asker) ? asker : (players.find(({ active }) => active) ?? asker);
}

async function cast(roll: Roll, sides: 6 | 20, roller: User): Promise<Roll> {
  const look = foundry.utils.getProperty(roller, OWN_COLOURS) ? {} : { appearance: LOOK[sides] };
  // If its setting for simultaneous rolls is off, Dice So Nice throws each `rollOrder` apart.
  for (const die of roll.dice)
    Object.assign(die.options, { ...look, roller: roller.id, rollOrder: sides === 20 ? 0 : 1 });
  // A prompt for manual dice on the referee's screen would hold up the whole table.
  return roll.evaluate({ allowInteractive: false });
}

export function rollThreshold(count: number, roller: User = game.user): Promise<Roll> {
  return cast(new ThresholdRoll(`${count}d20kh`), 20, roller);
}

/** An extra die names its index among the act's dice. */
export function rollPool(count: number, roller: User = game.user, options: { die?: number } = {}): Promise<Roll> {
  return cast(new PoolRoll(`${count}d6`, {}, options as Roll.Options), 6, roller);
}

export function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}
