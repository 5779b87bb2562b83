import { pairingOf } from "../rules/intents.ts";
import { hiddenIntents } from "./settings.ts";

const KEPT = 4;

/** The listed intents that were last used from this browser, the newest first. */
export function recentIntents(): string[] {
  const hidden = hiddenIntents();
  const stored = game.settings.get("soglia", "recentIntents").split(" ");
  return stored.filter((intent) => pairingOf(intent) && !hidden.includes(intent));
}

export async function rememberIntent(intent: string): Promise<void> {
  if (!pairingOf(intent)) return;
  const recent = [...new Set([intent, ...recentIntents()])].slice(0, KEPT);
  await game.settings.set("soglia", "recentIntents", recent.join(" "));
}
