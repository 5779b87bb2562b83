import { oneOf, text, whole } from "../../core/fields.ts";
import { STORES } from "../../core/referee/effects.ts";
import { worldSetting } from "../../core/settings.ts";
import type { Table } from "../rules/table.ts";
import { MAX_TOKENS, type Settings } from "../rules/villager.ts";

const tableSchema = () => ({
  block: oneOf(["day", "night"]),
  day: whole(1),
  inquisitor: text(),
  werewolf: text(),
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
  }
}

/** The name by which an effect targets the table. */
export const TABLE = "table";
export const SETTINGS = ["consolidateAt", "countdown", "waitForTurn", "autoInnocence"];

export function registerSettings(): void {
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

  const read = (): object => settings.get("soglia", "table").toObject();
  STORES.set(TABLE, {
    read,
    write: (changes) => settings.set("soglia", "table", foundry.utils.mergeObject(read(), changes) as TableData),
  });
}

/** A role whose holder has been deleted is unassigned. */
export function table(): Table {
  const { block, day, inquisitor, werewolf } = game.settings.get("soglia", "table");
  const holder = (id: string): string => (game.users.has(id) ? id : "");
  return { block, day, inquisitor: holder(inquisitor), werewolf: holder(werewolf) };
}

export function ruleSettings(): Settings {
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
