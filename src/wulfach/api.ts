import { messageWith } from "../core/chat/record.ts";
import { keyFor, t, translated } from "../core/i18n.ts";
import { type Named, uuidOf } from "../core/people.ts";
import { refuse } from "../core/rules/refusal.ts";
import { announceConflict, assignRole, callForAct, declareAct, ransom, TRIGGERS, turnBlock } from "./commands.ts";
import { writeContrappasso } from "./contrappasso.ts";
import { table } from "./data/settings.ts";
import { INTENTS, PAIRINGS } from "./rules/intents.ts";
import { odds } from "./rules/odds.ts";
import { ROLES } from "./rules/table.ts";

function wordFor<Key extends string>(typed: unknown, keys: readonly Key[], prefix: string, field: string): Key {
  return keyFor(String(typed), keys, prefix) ?? refuse("invalid", { field });
}

export async function act(actor: Named, options?: { pairing: string; intent?: string }): Promise<ChatMessage> {
  const pairing = wordFor(options?.pairing, PAIRINGS, "Score", "pairing");
  const typed = options?.intent ?? "";
  // A listed intent is stored by its key, so that each viewer reads it in their own language.
  const intent = typeof typed === "string" ? (keyFor(typed, INTENTS[pairing], "Intent") ?? typed) : typed;
  return messageWith(await declareAct({ actor: uuidOf(actor), pairing, intent }));
}

export const api = {
  act: translated(act),
  writeContrappasso: translated(writeContrappasso),
  odds(d6s: number, d20s: number): number {
    const field = Object.entries({ d6s, d20s }).find(([, count]) => !Number.isInteger(count) || count < 0)?.[0];
    if (field) throw new Error(t("Refusal.invalid", { field }), { cause: "invalid" });
    return odds(d6s, d20s);
  },
  table,
  turnBlock: translated(async () => messageWith(await turnBlock({ from: table().block }))),
  assignRole: translated(async (role: string, holder?: { id?: string } | null) => {
    // Only null frees a role: a user that a macro failed to find must not.
    const user = holder === null ? "" : (holder?.id ?? refuse("invalid", { field: "user" }));
    await assignRole({ role: wordFor(role, ROLES, "Role", "role"), user });
  }),
  callForAct: translated(async (actor: Named, text?: string) =>
    messageWith(await callForAct({ actor: uuidOf(actor), text })),
  ),
  conflict: translated(async (trigger: string, text?: string) =>
    messageWith(await announceConflict({ trigger: wordFor(trigger, TRIGGERS, "Trigger", "trigger"), text })),
  ),
  ransom: translated(async (actor: Named, tokens: number, text?: string) =>
    messageWith(await ransom({ actor: uuidOf(actor), tokens, text })),
  ),
};
