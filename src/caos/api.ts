import { messageWith } from "../core/chat/record.ts";
import { rollMode } from "../core/generation.ts";
import { keyFor, translated } from "../core/i18n.ts";
import { type Named, uuidOf } from "../core/people.ts";
import { refuse } from "../core/rules/refusal.ts";
import { dealMissingCards, spendXp, startDay } from "./commands/characters.ts";
import { askForChecks, startCheck } from "./commands/checks.ts";
import { listDeck, readDeck } from "./deck/state.ts";
import { repairDeck } from "./deck/upkeep.ts";
import { type Stat, STATS } from "./rules/character.ts";
import type { Mode } from "./rules/check.ts";

export interface CheckOptions {
  stat?: string;
  threshold?: number;
  power?: string;
  bonus?: number;
  label?: string;
  /** The user's own roll mode, if left out. */
  mode?: Mode;
}

type Options<More = unknown> = (CheckOptions & More) | null;

/** An option that is null counts as left out, and a characteristic may go by its name in the user's language. */
function request(options?: Options): CheckOptions & { stat: Stat; mode: Mode } {
  const given: CheckOptions = Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== null));
  const word = String(given.stat);
  const stat = keyFor(word, STATS, "StatShort") ?? keyFor(word, STATS, "Stat") ?? refuse("invalid", { field: "stat" });
  return { ...given, stat, mode: given.mode ?? rollMode() };
}

export async function check(actor: Named, options?: Options): Promise<ChatMessage> {
  return messageWith(await startCheck({ ...request(options), actor: uuidOf(actor), target: undefined }));
}

/** The actor of the token that the user has targeted. */
export function targeted(): Actor | undefined {
  return [...game.user.targets][0]?.actor ?? undefined;
}

export async function attack(actor: Named, options?: Options<{ target?: Named }>): Promise<ChatMessage> {
  // Null is a target that was looked for and not found, so it must not fall back on another.
  const { target = targeted() } = options ?? {};
  const sides = { actor: uuidOf(actor), target: target?.uuid ?? refuse("noTarget") };
  return messageWith(await startCheck({ ...request(options), ...sides }));
}

export async function askChecks(actors: Named[], options?: Options): Promise<void> {
  const threshold = options?.threshold ?? refuse("numberNeeded");
  await askForChecks({ ...request(options), threshold, actors: [actors].flat().map(uuidOf) });
}

export const api = {
  check: translated(check),
  attack: translated(attack),
  askChecks: translated(askChecks),
  deck: listDeck,
  newDay: translated(async (options?: { awake?: ({ id: string } | null)[] } | null) => {
    const awake = [options?.awake ?? []].flat().map((hero) => hero?.id ?? "");
    return messageWith(await startDay({ from: readDeck().day, awake }));
  }),
  dealMissing: translated(async (actor: Named) => messageWith(await dealMissingCards({ actor: uuidOf(actor) }))),
  spendXp: translated(async (actor: Named, amount: number, text: string) =>
    messageWith(await spendXp({ actor: uuidOf(actor), amount, text })),
  ),
  repairDeck: translated(async () => void (await repairDeck({}))),
};
