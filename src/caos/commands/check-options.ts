// Checks as buttons, chat commands and macros ask for them.

import { rollMode } from "../../core/foundry/generation.ts";
import { keyFor } from "../../core/foundry/i18n.ts";
import { type ActorReference, uuidOf } from "../../core/foundry/people.ts";
import { openForViewer } from "../../core/referee/secrets/opening.ts";
import { messageWith } from "../../core/referee/steps/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { type Stat, STATS } from "../rules/character.ts";
import type { Mode } from "../rules/check.ts";
import { askForChecks, sealAction, startCheck } from "./checks.ts";

export interface CheckOptions {
  stat?: string;
  threshold?: number;
  power?: string;
  bonus?: number;
  label?: string;
  /** What the character tries, in words. */
  action?: string;
  /** A real card's code. */
  card?: string;
  /** The user's own roll mode, if left out. */
  mode?: Mode;
}

type Options<More = unknown> = (CheckOptions & More) | null;

/** An option that is null counts as left out, and a characteristic may go by its name in the user's language. */
function checkInput(options?: Options): Promise<CheckOptions & { stat: Stat; mode: Mode }> {
  const given: CheckOptions = Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== null));
  const word = String(given.stat);
  const stat = keyFor(word, STATS, "StatShort") ?? keyFor(word, STATS, "Stat") ?? refuse("invalid", { field: "stat" });
  return sealAction({ ...given, stat, mode: given.mode ?? rollMode() });
}

export async function checkFor(actor: ActorReference, options?: Options): Promise<ChatMessage> {
  const id = await startCheck({ ...(await checkInput(options)), actor: uuidOf(actor), target: undefined });
  return openForViewer(messageWith(id));
}

/** The actors of the tokens that the user has targeted. */
export function targeted(): Actor[] {
  return [...new Set([...game.user.targets].flatMap((token) => token.actor ?? []))];
}

function onlyTarget(): Actor | undefined {
  const [target, other] = targeted();
  return other ? refuse("severalTargets") : target;
}

export async function attackFor(
  actor: ActorReference,
  options?: Options<{ target?: ActorReference }>,
): Promise<ChatMessage> {
  // Null is a target that was looked for and not found, so it must not fall back on another.
  const { target = onlyTarget() } = options ?? {};
  const sides = { actor: uuidOf(actor), target: target?.uuid ?? refuse("noTarget") };
  return openForViewer(messageWith(await startCheck({ ...(await checkInput(options)), ...sides })));
}

export async function askChecksOf(actors: ActorReference[], options?: Options): Promise<void> {
  const threshold = options?.threshold ?? refuse("numberNeeded");
  await askForChecks({ ...(await checkInput(options)), threshold, actors: [actors].flat().map(uuidOf) });
}
