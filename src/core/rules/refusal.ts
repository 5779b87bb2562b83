import type strings from "../../../lang/en.json";

export type Reason = keyof typeof strings.SOGLIA.Refusal;
export type Details = Record<string, string | number>;

/** A request that the rules or the referee turn down. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    readonly details: Details = {},
  ) {
    super(reason);
  }
}

export function refuse(reason: Reason, details?: Details): never {
  throw new Refusal(reason, details);
}
