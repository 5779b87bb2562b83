import { registerMigration } from "../../core/foundry/migrations.ts";
import { nameStepData, type Source } from "../../core/rules/migrate.ts";
import { type Check, isBlind } from "../rules/check.ts";

/** Format 2 records what a side effect took. Before, a card showed all that its power listed. */
function recordLoss(kind: string, source: Source): Source | undefined {
  if (kind !== "ChatMessage" || source.type !== "check") return undefined;
  const check = source.system as Check;
  return check.success && check.power && !isBlind(check) ? { "system.lost": check.power.loss } : undefined;
}

export function registerCaosMigrations(): void {
  registerMigration(2, recordLoss);
  registerMigration(2, nameStepData("check", { extraDamage: (extra) => ({ extra }) }));
}
