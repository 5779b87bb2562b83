export function artFor(name: string | undefined): string {
  return `systems/soglia/art/${name ?? "villager"}.svg`;
}
