// Checks as buttons, chat commands and macros ask for them.

import { rollMode } from "../../core/foundry/generation.ts";
import { keyFor } from "../../core/foundry/i18n.ts";
import { type ActorReference, uuidOf } from "../../core/foundry/people.ts";
import { openForViewer } from "../../core/referee/opening.ts";
import { messageWith } from "../../core/referee/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { type Stat, STATS } from "../rules/character.ts";
import type { Mode } from "../rules/check.ts";
import { askForChecks, startCheck } from "./checks.ts";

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
function checkInput(options?: Options): CheckOptions & { stat: Stat; mode: Mode } {
  const given: CheckOptions = Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== null));
  const word = String(given.stat);
  const stat = keyFor(word, STATS, "StatShort") ?? keyFor(word, STATS, "Stat") ?? refuse("invalid", { field: "stat" });
  return { ...given, stat, mode: given.mode ?? rollMode() };
}

export async function checkFor(actor: ActorReference, options?: Options): Promise<ChatMessage> {
  const id = await startCheck({ ...checkInput(options), actor: uuidOf(actor), target: undefined });
  return openForViewer(messageWith(id));
}

/** The actor of the token that the user has targeted. */
export function targeted(): Actor | undefined {
  return [...game.user.targets][0]?.actor ?? undefined;
}

export async function attackFor(
  actor: ActorReference,
  options?: Options<{ target?: ActorReference }>,
): Promise<ChatMessage> {
  // Null is a target that was looked for and not found, so it must not fall back on another.
  const { target = targeted() } = options ?? {};
  const sides = { actor: uuidOf(actor), target: target?.uuid ?? refuse("noTarget") };
  return openForViewer(messageWith(await startCheck({ ...checkInput(options), ...sides })));
}

export async function askChecksOf(actors: ActorReference[], options?: Options): Promise<void> {
  const threshold = options?.threshold ?? refuse("numberNeeded");
  await askForChecks({ ...checkInput(options), threshold, actors: [actors].flat().map(uuidOf) });
}
