import { registerMigration } from "../../core/foundry/migrations.ts";
import { nameStepData } from "../../core/rules/migrate.ts";

const nameActSteps = nameStepData("act", {
  push: (die) => ({ die }),
  giveUp: (side) => ({ turn: side ? "player" : "opponent" }),
  rollExtra: (lost) => ({ lostSlip: Boolean(lost) }),
});

export function registerWulfachMigrations(): void {
  registerMigration(2, nameActSteps);
}
