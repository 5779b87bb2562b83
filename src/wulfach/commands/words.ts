import { keyFor, t } from "../../core/foundry/i18n.ts";
import { namesOf } from "../../core/foundry/vocabulary.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { matches } from "../../core/rules/text.ts";
import { hiddenIntents } from "../data/settings.ts";
import { INTENTS, PAIRINGS } from "../rules/intents.ts";
import { startActFor } from "./acts.ts";

const LISTED_CHOICES = 4;

/** `/act lie`, or `/act fear` followed by an intent in the player's own words. */
export function actFromWords(actor: Actor, words: string): Promise<ChatMessage> {
  const offered = PAIRINGS.flatMap((pairing) => INTENTS[pairing].map((intent) => ({ pairing, intent }))).filter(
    ({ intent }) => !hiddenIntents().includes(intent),
  );
  const exact = offered.find(({ intent }) => keyFor(words, [intent], "Intent", namesOf));
  if (exact) return startActFor(actor, exact);
  const [first = "", ...rest] = words.split(/\s+/);
  const pairing = keyFor(first, PAIRINGS, "Score", namesOf);
  if (pairing) return startActFor(actor, { pairing, intent: rest.join(" ") });

  const containing = (names: (key: string) => string[]): typeof offered =>
    offered.filter(({ intent }) => words && names(`Intent.${intent}`).some((name) => matches(name, words)));
  const own = containing((key) => [t(key)]);
  const found = own.length ? own : containing(namesOf);
  const intents = found.slice(0, LISTED_CHOICES).map(({ intent }) => t(`Intent.${intent}`));
  if (found.length > 1) refuse("whichIntent", { intents: intents.join("; ") });
  return startActFor(actor, found[0] ?? refuse("actUsage"));
}
