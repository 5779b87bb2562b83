import { requiredKey, t, translated } from "../core/foundry/i18n.ts";
import { type ActorReference, uuidOf } from "../core/foundry/people.ts";
import { messageWith } from "../core/referee/record.ts";
import { refuse } from "../core/rules/refusal.ts";
import { startActFor } from "./commands/acts.ts";
import { writeContrappasso } from "./commands/contrappasso.ts";
import { announceConflict, assignRole, callForAct, ransom, TRIGGERS, turnBlock } from "./commands/table.ts";
import { readTable } from "./data/settings.ts";
import { odds } from "./rules/odds.ts";
import { ROLES } from "./rules/table.ts";

export const wulfachApi = {
  act: translated(startActFor),
  writeContrappasso: translated(writeContrappasso),
  odds(d6s: number, d20s: number): number {
    const field = Object.entries({ d6s, d20s }).find(([, count]) => !Number.isInteger(count) || count < 0)?.[0];
    if (field) throw new Error(t("Refusal.invalid", { field }), { cause: "invalid" });
    return odds(d6s, d20s);
  },
  table: readTable,
  turnBlock: translated(async () => messageWith(await turnBlock({ from: readTable().block }))),
  assignRole: translated(async (role: string, holder?: { id?: string } | null) => {
    // Only null frees a role: a user that a macro failed to find must not.
    const user = holder === null ? "" : (holder?.id ?? refuse("invalid", { field: "user" }));
    await assignRole({ role: requiredKey(role, ROLES, "Role", "role"), user });
  }),
  callForAct: translated(async (actor: ActorReference, text?: string) =>
    messageWith(await callForAct({ actor: uuidOf(actor), text })),
  ),
  conflict: translated(async (trigger: string, text?: string) =>
    messageWith(await announceConflict({ trigger: requiredKey(trigger, TRIGGERS, "Trigger", "trigger"), text })),
  ),
  ransom: translated(async (actor: ActorReference, tokens: number, text?: string) =>
    messageWith(await ransom({ actor: uuidOf(actor), tokens, text })),
  ),
};
