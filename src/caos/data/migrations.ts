import { registerMigration } from "../../core/foundry/migrations.ts";
import { nameStepData } from "../../core/rules/migrate.ts";

export function registerCaosMigrations(): void {
  registerMigration(2, nameStepData("check", { extraDamage: (extra) => ({ extra }) }));
}
