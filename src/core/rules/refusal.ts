export type Details = Record<string, string | number>;

/** A move that the rules or the referee turn down. The reason is a key under `SOGLIA.Refusal`. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    readonly details: Details = {},
  ) {
    super(reason);
  }
}

export function refuse(reason: string, details?: Details): never {
  throw new Refusal(reason, details);
}
