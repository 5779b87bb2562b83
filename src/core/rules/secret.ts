import type { Value } from "./steps.ts";

/** No number, code or id is longer. */
const WIDEST_VALUE = 16;
const DATA_ROOM = 1024;

/** Part of what an effect sets. The referee seals it, and stores the ciphertext in its place. */
export type Secret = { $secret: Value };

export function secret(value: Value): Secret {
  return { $secret: value };
}

export function isSecret(value: Value): value is Secret {
  return typeof value === "object" && value !== null && "$secret" in value;
}

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** The text, a full stop, and spaces up to `room` bytes. The room doubles until the text fits. */
export function padded(text: string, room: number): string {
  const spare = room - bytesIn(text) - 1;
  return spare < 0 ? padded(text, 2 * room) : `${text}.${" ".repeat(spare)}`;
}

export function unpadded(text: string): string {
  return text.slice(0, text.lastIndexOf("."));
}

/** Room for the data as JSON. It is the same for all data of one shape, whatever its numbers, codes and truths. */
export function roomFor(data: unknown): number {
  const widest = JSON.stringify(data, (_, value: unknown) => {
    if (typeof value === "object" && value !== null) return value;
    return (typeof value === "string" ? value : "").padEnd(WIDEST_VALUE);
  });
  return DATA_ROOM * Math.ceil(bytesIn(widest) / DATA_ROOM);
}
