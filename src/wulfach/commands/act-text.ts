// An act in words, for the card, the exported log and the chronicle.

import { plural, t } from "../../core/foundry/i18n.ts";
import type { Act, Fate, Side } from "../rules/act.ts";
import { INTENTS } from "../rules/intents.ts";

export function intentText({ pairing, intent, words }: Pick<Act, "pairing" | "intent" | "words">): string {
  return [INTENTS[pairing].includes(intent) ? t(`Intent.${intent}`) : intent, words].filter(Boolean).join(" ");
}

export function speakerOf(act: Act, side: Side): string {
  return side === "player" ? act.name : t(`Role.${act.role}`);
}

export function fateText({ kind, name, count }: Fate): string {
  return kind === "placed" || kind === "flipped"
    ? plural(`Fate.${kind}`, count, { name })
    : t(`Fate.${kind}`, { name });
}

export function actSummary(act: Act): string {
  const { name, total, threshold, outcome, phase } = act;
  const stage = outcome ?? (phase === "done" ? "abandoned" : phase);
  return [t(`Act.summary.${stage}`, { name, total, threshold }), ...act.fates.map(fateText)].join(" ");
}
