import { refuse } from "../rules/refusal.ts";
import { GAMES, isShown } from "./games.ts";
import { tableChanged } from "./watch.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.game": string;
    "soglia.byHand": boolean;
    "soglia.welcomed": boolean;
    "soglia.format": number;
    "soglia.referees": string;
    "soglia.publicKey": string;
  }
}

/** The common options of a world setting. One with a label is listed in Foundry's settings. */
export function worldSetting(label?: string): {
  scope: "world";
  config: boolean;
  name?: string;
  hint?: string;
  onChange: () => void;
} {
  const texts = label ? { name: `SOGLIA.Settings.${label}.name`, hint: `SOGLIA.Settings.${label}.hint` } : {};
  return { scope: "world", config: Boolean(label), ...texts, onChange: tableChanged };
}

export function registerSettings(): void {
  game.settings.register("soglia", "game", {
    ...worldSetting("game"),
    type: String,
    choices: { both: "SOGLIA.Game.both", wulfach: "SOGLIA.Game.wulfach", caos: "SOGLIA.Game.caos" },
    default: "both",
    onChange: listShownSettings,
  });
  game.settings.register("soglia", "byHand", { ...worldSetting("byHand"), type: Boolean, default: false });
  game.settings.register("soglia", "welcomed", { ...worldSetting(), type: Boolean, default: false });
  game.settings.register("soglia", "referees", { ...worldSetting(), type: String, default: "" });
  game.settings.register("soglia", "format", { ...worldSetting(), type: Number, default: 0 });
  game.settings.register("soglia", "publicKey", { ...worldSetting(), type: String, default: "" });
}

/** Whether the user may enter dice rolled, or cards drawn, at a real table. */
export function mayEnterByHand(user: User): boolean {
  return user.isGM || game.settings.get("soglia", "byHand");
}

export function requireByHand(user: User): void {
  if (!mayEnterByHand(user)) refuse("byHandOff");
}

/** A world lists only its own game's settings. */
export function listShownSettings(): void {
  for (const [key, setting] of game.settings.settings) {
    const owner = GAMES.find(({ settings }) => settings.some((name) => key === `soglia.${name}`));
    if (owner) setting.config = isShown(owner.id);
  }
  tableChanged();
}
