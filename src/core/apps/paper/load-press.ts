import { refuse } from "../../rules/refusal.ts";

export function loadPress(): Promise<typeof import("./press/index.ts")> {
  return import("./press/index.ts").catch(() => refuse("pressMissing"));
}
