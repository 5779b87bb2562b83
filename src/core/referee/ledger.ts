// Foundry has no transactions. A step goes into its card first, and its effects follow; this file keeps the two together.

import { refuse } from "../rules/refusal.ts";
import type { Played, Step } from "../rules/steps.ts";
import { newestStep } from "./card-index.ts";
import { trustedCard } from "./cards.ts";
import { writeChronicle } from "./chronicle.ts";
import { applyEffects, owedTargets, stepOn } from "./effects.ts";

/** Whether this tab has the step that a request made on a card, with all of its effects. */
export function hasLanded(card: string | undefined, request: string): boolean {
  const step = trustedCard(game.messages.get(card ?? ""))?.steps.find(({ id }) => id === request);
  return step !== undefined && !owedTargets(step).length;
}

export class Ledger {
  #highest = 0;
  /** The id of the card with the newest step, until the step's effects are written. */
  #open = "";
  /** The cards whose chronicle page may be behind. */
  readonly #pendingChronicle = new Set<string>();

  /** `connected` says whether this tab may still write. */
  constructor(private readonly connected: () => boolean) {}

  /** A referee finishes one step before the next, so only the newest in the log can be half done. */
  recover(): void {
    const newest = newestStep();
    this.#open = newest?.card ?? "";
    this.#highest = Math.max(this.#highest, newest?.step.n ?? 0);
  }

  /** The record of a new step, numbered above every step in the log and on its targets. */
  step(header: Pick<Step, "id" | "user" | "type">, { undo, effects = [] }: Omit<Played<unknown>, "state">): Step {
    this.#highest = Math.max(this.#highest, ...effects.map(({ target }) => stepOn(target))) + 1;
    return {
      n: this.#highest,
      ...header,
      ...(undo && { undo }),
      ...(effects.length ? { effects } : {}),
    };
  }

  /** Call once a step is in its card. */
  async recorded(id: string): Promise<void> {
    this.#open = id;
    await this.finish();
  }

  /** Writes whatever the newest step still owes, or refuses. Deleting its card lets the table go on without it. */
  async finish(): Promise<void> {
    const step = trustedCard(game.messages.get(this.#open))?.steps.at(-1);
    if (!step) return;
    for (let tries = 0; tries < 2 && owedTargets(step).length && this.connected(); tries++) await applyEffects(step);
    if (owedTargets(step).length) refuse("unfinished");
    this.#pendingChronicle.add(this.#open);
    this.#open = "";
  }

  /** Follows the reply, so that nobody waits for it. A refused page holds up nothing, and is tried after the next step. */
  async chronicle(): Promise<void> {
    for (const id of this.#pendingChronicle) {
      const card = trustedCard(game.messages.get(id));
      this.#pendingChronicle.delete(id);
      try {
        if (card && this.connected()) await writeChronicle(card);
      } catch (error) {
        this.#pendingChronicle.add(id);
        return console.warn(error);
      }
    }
  }
}
