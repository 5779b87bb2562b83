import { choiceField, textField, wholeField } from "../../core/foundry/fields.ts";
import { worldSetting } from "../../core/foundry/settings.ts";
import { SETTING_TARGETS } from "../../core/referee/steps/effects.ts";
import type { Table } from "../rules/table.ts";
import { MAX_TOKENS, type RuleSettings } from "../rules/villager.ts";

const tableSchema = () => ({
  block: choiceField(["day", "night"]),
  day: wholeField({ initial: 1 }),
  inquisitor: textField(),
  werewolf: textField(),
  flags: new foundry.data.fields.ObjectField(),
});

class TableData extends foundry.abstract.DataModel<ReturnType<typeof tableSchema>> {
  static override defineSchema = tableSchema;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.table": typeof TableData;
    "soglia.consolidateAt": number;
    "soglia.countdown": number;
    "soglia.waitForTurn": boolean;
    "soglia.autoInnocence": boolean;
    "soglia.hiddenIntents": string;
    "soglia.recentIntents": string;
    "soglia.sessionZero": boolean;
  }
}

/** The name by which an effect targets the table. */
export const TABLE = "table";
export const SETTINGS = ["consolidateAt", "countdown", "waitForTurn", "autoInnocence"];

export function registerWulfachSettings(): void {
  const { settings } = game;
  settings.register("soglia", "table", { ...worldSetting(), type: TableData, default: new TableData() });
  settings.register("soglia", "consolidateAt", {
    ...worldSetting("consolidateAt"),
    type: Number,
    range: { min: 1, max: MAX_TOKENS, step: 1 },
    default: 8,
  });
  settings.register("soglia", "countdown", {
    ...worldSetting("countdown"),
    type: Number,
    range: { min: 0, max: 30, step: 1 },
    default: 6,
  });
  settings.register("soglia", "waitForTurn", { ...worldSetting("waitForTurn"), type: Boolean, default: false });
  settings.register("soglia", "autoInnocence", { ...worldSetting("autoInnocence"), type: Boolean, default: true });
  settings.register("soglia", "hiddenIntents", { ...worldSetting(), type: String, default: "" });
  settings.register("soglia", "sessionZero", { ...worldSetting(), type: Boolean, default: false });
  settings.register("soglia", "recentIntents", { ...worldSetting(), scope: "client", type: String, default: "" });

  const read = (): object => settings.get("soglia", "table").toObject();
  SETTING_TARGETS.set(TABLE, {
    read,
    write: (changes) => settings.set("soglia", "table", foundry.utils.mergeObject(read(), changes) as TableData),
  });
}

/** A role whose holder has been deleted is unassigned. */
export function readTable(): Table {
  const { block, day, inquisitor, werewolf } = game.settings.get("soglia", "table");
  const holder = (id: string): string => (game.users.has(id) ? id : "");
  return { block, day, inquisitor: holder(inquisitor), werewolf: holder(werewolf) };
}

export function ruleSettings(): RuleSettings {
  return {
    consolidateAt: game.settings.get("soglia", "consolidateAt"),
    waitForTurn: game.settings.get("soglia", "waitForTurn"),
    autoInnocence: game.settings.get("soglia", "autoInnocence"),
  };
}

/** W4: stored as keys with spaces between them. */
export function hiddenIntents(): string[] {
  return game.settings.get("soglia", "hiddenIntents").split(" ");
}

export function isSessionZero(): boolean {
  return game.settings.get("soglia", "sessionZero");
}
