// A stored request holds a secret only as ciphertext, which its sender cannot open. So that a refusal can give the text
// back, their own browser keeps it for as long as the request is stored.

function storageKey(): string {
  return `soglia.secretTexts.${game.world.id}.${game.user.id}`;
}

function read(): Record<string, string> {
  return JSON.parse(localStorage.getItem(storageKey()) ?? "{}") as Record<string, string>;
}

export function secretTextOf(request: string): string | undefined {
  return read()[request];
}

export function keepSecretText(request: string, text: string): void {
  localStorage.setItem(storageKey(), JSON.stringify({ ...read(), [request]: text }));
}

export function forgetSecretTexts(isStillNeeded: (request: string) => boolean): void {
  const kept = Object.entries(read()).filter(([request]) => isStillNeeded(request));
  if (kept.length) localStorage.setItem(storageKey(), JSON.stringify(Object.fromEntries(kept)));
  else localStorage.removeItem(storageKey());
}
