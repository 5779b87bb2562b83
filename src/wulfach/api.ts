import { requiredKey, t, translated } from "../core/foundry/i18n.ts";
import { type ActorReference, uuidOf } from "../core/foundry/people.ts";
import { messageWith } from "../core/referee/steps/record.ts";
import { refuse } from "../core/rules/refusal.ts";
import { startActFor } from "./commands/acts.ts";
import { announceConflict } from "./commands/conflict-card.ts";
import { writeContrappasso } from "./commands/contrappasso.ts";
import { dealContrappassi } from "./commands/session-zero.ts";
import { assignRole, callForAct, turnBlock } from "./commands/table.ts";
import { ransom, setStatus } from "./commands/village.ts";
import { readTable } from "./data/settings.ts";
import { TRIGGERS } from "./rules/conflict.ts";
import { odds } from "./rules/odds.ts";
import { ROLES } from "./rules/table.ts";
import { STATUSES } from "./rules/village.ts";

export const wulfachApi = {
  act: translated(startActFor),
  writeContrappasso: translated((item: { uuid: string } | undefined, text: string) => writeContrappasso(item, text)),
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
  conflict: translated(async (typed: string, text?: string, actors?: ActorReference[] | null) => {
    const trigger = requiredKey(typed, TRIGGERS, "Trigger", "trigger");
    return messageWith(await announceConflict({ trigger, text, actors: [actors ?? []].flat().map(uuidOf) }));
  }),
  ransom: translated(async (actor: ActorReference, tokens: number, text?: string, townsfolk?: ActorReference) =>
    messageWith(await ransom({ actor: uuidOf(actor), tokens, text, target: townsfolk ? uuidOf(townsfolk) : "" })),
  ),
  setStatus: translated(async (actor: ActorReference, status: string) => {
    await setStatus({ actor: uuidOf(actor), status: requiredKey(status, STATUSES, "Standing", "status") });
  }),
  dealContrappassi: translated(dealContrappassi),
};
