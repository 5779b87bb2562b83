// The author of a card can edit it, so the world remembers who has written cards as its referee.

export function rememberedReferees(): string[] {
  return game.settings.get("soglia", "referees").split(" ").filter(Boolean);
}

export async function rememberReferees(ids: string[]): Promise<void> {
  const listed = [...new Set(ids)].sort().join(" ");
  if (listed !== game.settings.get("soglia", "referees")) await game.settings.set("soglia", "referees", listed);
}
