import { keyFor, t } from "../core/i18n.ts";
import { refuse } from "../core/rules/refusal.ts";
import { matches } from "../core/rules/text.ts";
import { namesOf } from "../core/vocabulary.ts";
import { act } from "./api.ts";
import { hiddenIntents } from "./data/settings.ts";
import { INTENTS, PAIRINGS } from "./rules/intents.ts";

const LISTED_CHOICES = 4;

/** `/act lie`, or `/act fear` followed by an intent in the player's own words. */
export function actFromWords(actor: Actor, words: string): Promise<ChatMessage> {
  const offered = PAIRINGS.flatMap((pairing) => INTENTS[pairing].map((intent) => ({ pairing, intent }))).filter(
    ({ intent }) => !hiddenIntents().includes(intent),
  );
  const exact = offered.find(({ intent }) => keyFor(words, [intent], "Intent", namesOf));
  if (exact) return act(actor, exact);
  const [first = "", ...rest] = words.split(/\s+/);
  const pairing = keyFor(first, PAIRINGS, "Score", namesOf);
  if (pairing) return act(actor, { pairing, intent: rest.join(" ") });

  const containing = (names: (key: string) => string[]): typeof offered =>
    offered.filter(({ intent }) => words && names(`Intent.${intent}`).some((name) => matches(name, words)));
  const own = containing((key) => [t(key)]);
  const found = own.length ? own : containing(namesOf);
  const intents = found.slice(0, LISTED_CHOICES).map(({ intent }) => t(`Intent.${intent}`));
  if (found.length > 1) refuse("whichIntent", { intents: intents.join("; ") });
  return act(actor, found[0] ?? refuse("actUsage"));
}
