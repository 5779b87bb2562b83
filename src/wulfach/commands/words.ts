import { keyFor, t } from "../../core/foundry/i18n.ts";
import { namesOf } from "../../core/foundry/vocabulary.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { fold, matches } from "../../core/rules/text.ts";
import { hiddenIntents } from "../data/settings.ts";
import { INTENTS, type Pairing, PAIRINGS } from "../rules/intents.ts";

const LISTED_CHOICES = 4;
/** In words. */
const LONGEST_NAME = 10;

export interface Intention {
  pairing: Pairing;
  /** A listed intent's key, or the player's own words. */
  intent: string;
  /** What follows a listed intent, as in "to the priest". */
  words?: string;
}

function offered(): Intention[] {
  const hidden = hiddenIntents();
  const all = PAIRINGS.flatMap((pairing) => INTENTS[pairing].map((intent) => ({ pairing, intent })));
  return all.filter(({ intent }) => !hidden.includes(intent));
}

/** The listed intent whose whole name, in any of our languages, the text starts with. */
export function leadingIntent(text: string): Intention | undefined {
  const choices = offered();
  const keys = choices.map(({ intent }) => intent);
  const words = text.trim().split(/\s+/);
  for (let length = Math.min(words.length, LONGEST_NAME); length > 0; length--) {
    const key = keyFor(words.slice(0, length).join(" "), keys, "Intent", namesOf);
    const found = choices.find(({ intent }) => intent === key);
    if (found) return { ...found, words: words.slice(length).join(" ") };
  }
  return undefined;
}

/** Whether each word of the text begins a word of the name. */
function startsWords(name: string, text: string): boolean {
  const words = fold(name).split(" ");
  return fold(text)
    .split(" ")
    .every((typed) => words.some((word) => word.startsWith(typed)));
}

/** The listed intents whose names fit the text best: in the user's own language, and at the start of their words. */
export function intentsNamed(text: string): Intention[] {
  const choices = offered();
  for (const names of [(key: string): string[] => [t(key)], namesOf]) {
    for (const fits of [startsWords, matches]) {
      const found = choices.filter(({ intent }) => names(`Intent.${intent}`).some((name) => fits(name, text)));
      if (found.length) return found;
    }
  }
  return [];
}

/** `/act lie`, `/act lie to the priest`, or `/act fear` followed by an intent in the player's own words. */
export function intentionIn(text: string): Intention {
  const leading = leadingIntent(text);
  if (leading && !leading.words) return leading;
  const [first = "", ...rest] = text.split(/\s+/);
  const pairing = keyFor(first, PAIRINGS, "Score", namesOf);
  if (pairing) return { pairing, intent: rest.join(" ") };

  const [only, ...others] = fold(text) ? intentsNamed(text) : [];
  if (only && !others.length) return only;
  if (leading) return leading;
  if (!only) refuse("actUsage");
  const intents = [only, ...others].slice(0, LISTED_CHOICES).map(({ intent }) => t(`Intent.${intent}`));
  return refuse("whichIntent", { intents: intents.join("; ") });
}
