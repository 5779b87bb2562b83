import { messageWith } from "../core/chat/record.ts";
import { rollMode } from "../core/generation.ts";
import { keyFor, translated } from "../core/i18n.ts";
import { refuse } from "../core/rules/refusal.ts";
import { dealMissingCards, spendXp, startDay } from "./commands/characters.ts";
import { askForChecks, startCheck } from "./commands/checks.ts";
import { listDeck, readDeck } from "./deck/state.ts";
import { repairDeck } from "./deck/upkeep.ts";
import { type Stat, STATS } from "./rules/character.ts";
import type { Mode } from "./rules/check.ts";

type Named = { uuid: string } | null | undefined;

export interface CheckOptions {
  stat?: string;
  threshold?: number;
  power?: string;
  bonus?: number;
  label?: string;
  /** The user's own roll mode, if left out. */
  mode?: Mode;
}

function statFor(word = ""): Stat | undefined {
  return keyFor(String(word), STATS, "StatShort") ?? keyFor(String(word), STATS, "Stat");
}

function request({ stat, mode = rollMode(), ...rest }: CheckOptions): CheckOptions & { stat: Stat; mode: Mode } {
  return { ...rest, mode, stat: statFor(stat) ?? refuse("invalid", { field: "stat" }) };
}

export async function check(actor: Named, options: CheckOptions = {}): Promise<ChatMessage> {
  return messageWith(
    await startCheck({ ...request(options), actor: actor?.uuid ?? refuse("noCharacter"), target: undefined }),
  );
}

/** The actor of the token that the user has targeted. */
export function targeted(): Actor | undefined {
  return [...game.user.targets][0]?.actor ?? undefined;
}

export async function attack(
  actor: Named,
  { target = targeted(), ...options }: CheckOptions & { target?: Named } = {},
): Promise<ChatMessage> {
  const sides = { actor: actor?.uuid ?? refuse("noCharacter"), target: target?.uuid ?? refuse("noTarget") };
  return messageWith(await startCheck({ ...request(options), ...sides }));
}

export async function askChecks(actors: Named[], options: CheckOptions = {}): Promise<void> {
  const threshold = options.threshold ?? refuse("numberNeeded");
  await askForChecks({ ...request(options), threshold, actors: [actors].flat().map((actor) => actor?.uuid ?? "") });
}

export const api = {
  check: translated(check),
  attack: translated(attack),
  askChecks: translated(askChecks),
  deck: listDeck,
  newDay: translated(async ({ awake = [] }: { awake?: { id: string }[] } = {}) =>
    messageWith(await startDay({ from: readDeck().day, awake: awake.map(({ id }) => id) })),
  ),
  dealMissing: translated(async (actor: Named) => messageWith(await dealMissingCards({ actor: actor?.uuid ?? "" }))),
  spendXp: translated(async (actor: Named, amount: number, text: string) =>
    messageWith(await spendXp({ actor: actor?.uuid ?? "", amount, text })),
  ),
  repairDeck: translated(async () => void (await repairDeck({}))),
};
