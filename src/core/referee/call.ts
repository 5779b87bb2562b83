import type { Played, Step } from "../rules/steps.ts";

/** A request as its command sees it. */
export interface Call {
  id: string;
  user: User;
  ledger: {
    step(header: Pick<Step, "id" | "user" | "type">, played: Omit<Played<unknown>, "state">): Step;
    recorded(card: string): Promise<void>;
  };
  /** Call just before a write. It throws if this tab may have missed something, and the command is then run anew. */
  confirm(): void;
}
