import { registerMigration } from "../../core/foundry/migrations.ts";
import { type Migration, nameStepData } from "../../core/rules/migrate.ts";

const nameActSteps = nameStepData("act", {
  push: (die) => ({ die }),
  giveUp: (side) => ({ turn: side ? "player" : "opponent" }),
  rollExtra: (lost) => ({ lostSlip: Boolean(lost) }),
});

/** A sealed slip remembers its front, so that its writer can be told if that changes. */
const noteWording: Migration = (kind, { type, name, system }) => {
  const isSealed =
    kind === "Item" && type === "innocence" && foundry.utils.getProperty(system as object, "sealed.text");
  return isSealed ? { "system.wording": name } : undefined;
};

export function registerWulfachMigrations(): void {
  registerMigration(2, nameActSteps);
  registerMigration(2, noteWording);
}
