import { messageWith } from "../core/chat/record.ts";
import { keyFor, translated } from "../core/i18n.ts";
import { refuse } from "../core/rules/refusal.ts";
import { announceConflict, assignRole, callForAct, declareAct, ransom, type TRIGGERS, turnBlock } from "./commands.ts";
import { writeContrappasso } from "./contrappasso.ts";
import { table } from "./data/settings.ts";
import { INTENTS, PAIRINGS } from "./rules/intents.ts";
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
