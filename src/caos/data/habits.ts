// What this browser remembers of the last choices made for each character. The copies of an NPC share theirs.

export interface Habits {
  /** Of the last attack. */
  stat?: string;
  power?: string;
  /** "on" if the last check was made with a real card. */
  real?: string;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.habits": Record<string, Habits>;
  }
}

export function registerHabits(): void {
  game.settings.register("soglia", "habits", { scope: "client", config: false, type: Object, default: {} });
}

export function habitsOf({ id }: Actor): Habits {
  return game.settings.get("soglia", "habits")[id ?? ""] ?? {};
}

export async function rememberHabits(actor: Actor, habits: Habits): Promise<void> {
  const all = game.settings.get("soglia", "habits");
  await game.settings.set("soglia", "habits", { ...all, [actor.id ?? ""]: { ...habitsOf(actor), ...habits } });
}
