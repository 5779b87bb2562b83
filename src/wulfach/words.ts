import { keyFor, t } from "../core/i18n.ts";
import { refuse } from "../core/rules/refusal.ts";
import { matches } from "../core/rules/text.ts";
import { act } from "./api.ts";
import { hiddenIntents } from "./data/settings.ts";
import { INTENTS, type Pairing, PAIRINGS } from "./rules/intents.ts";

/** `/act lie`, or `/act fear` followed by an intent in the player's own words. */
export function actFromWords(actor: Actor, words: string): Promise<ChatMessage> {
  const all = PAIRINGS.flatMap((pairing) => INTENTS[pairing].map((intent) => ({ pairing, intent }))).filter(
    ({ intent }) => !hiddenIntents().includes(intent),
  );
  const exact = keyFor(
    words,
    all.map(({ intent }) => intent),
    "Intent",
  );
  const [first = "", ...rest] = words.split(/\s+/);
  const pairing: Pairing | undefined = exact ? undefined : keyFor(first, PAIRINGS, "Score");
  if (pairing) return act(actor, { pairing, intent: rest.join(" ") });
  const [found, ...others] = all.filter(({ intent }) =>
    exact ? intent === exact : words && matches(t(`Intent.${intent}`), words),
  );
  if (!found) refuse("actUsage");
  if (others.length)
    refuse("whichIntent", {
      intents: [found, ...others]
        .slice(0, 4)
        .map(({ intent }) => t(`Intent.${intent}`))
        .join("; "),
    });
  return act(actor, found);
}
