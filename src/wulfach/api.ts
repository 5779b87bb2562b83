import { messageWith } from "../core/chat/record.ts";
import { keyFor, t, translated } from "../core/i18n.ts";
import { refuse } from "../core/rules/refusal.ts";
import { matches } from "../core/rules/text.ts";
import { announceConflict, assignRole, callForAct, declareAct, ransom, type TRIGGERS, turnBlock } from "./commands.ts";
import { writeContrappasso } from "./contrappasso.ts";
import { table } from "./data/settings.ts";
import { INTENTS, type Pairing, PAIRINGS } from "./rules/intents.ts";
import { odds } from "./rules/odds.ts";
import type { Role } from "./rules/table.ts";

type Named = { uuid: string } | undefined;

export async function act(actor: Named, options?: { pairing: string; intent?: string }): Promise<ChatMessage> {
  const pairing = keyFor(String(options?.pairing), PAIRINGS, "Score") ?? refuse("invalid", { field: "pairing" });
  const typed = options?.intent;
  // A listed intent is stored by its key, so that each viewer reads it in their own language.
  const intent = typeof typed === "string" ? (keyFor(typed, INTENTS[pairing], "Intent") ?? typed) : typed;
  return messageWith(await declareAct({ actor: actor?.uuid ?? refuse("noCharacter"), pairing, intent }));
}

/** `/act lie`, or `/act fear` followed by an intent in the player's own words. */
export function actFromWords(actor: Actor, words: string): Promise<ChatMessage> {
  const all = PAIRINGS.flatMap((pairing) => INTENTS[pairing].map((intent) => ({ pairing, intent })));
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

export const api = {
  act: translated(act),
  writeContrappasso: translated(writeContrappasso),
  odds,
  table,
  turnBlock: translated(async () => messageWith(await turnBlock({ from: table().block }))),
  assignRole: translated(
    async (role: Role, user: { id: string } | null) => void (await assignRole({ role, user: user?.id ?? "" })),
  ),
  callForAct: translated(async (actor: Named, text?: string) =>
    messageWith(await callForAct({ actor: actor?.uuid ?? "", text })),
  ),
  conflict: translated(async (trigger: (typeof TRIGGERS)[number], text?: string) =>
    messageWith(await announceConflict({ trigger, text })),
  ),
  ransom: translated(async (actor: Named, tokens: number, text?: string) =>
    messageWith(await ransom({ actor: actor?.uuid ?? "", tokens, text })),
  ),
};
