// Foundry has no transactions. A step goes into its card first, and its effects follow; this file keeps the two together.

import { notify, t } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import { firstStepOf, type Played, type Step } from "../../rules/steps.ts";
import { newestStep, type Recorded } from "../cards/card-index.ts";
import { trustedCard } from "../cards/cards.ts";
import { writeChronicle } from "../chronicle/chronicle.ts";
import { applyEffects, owedTargets, targetsOf, withMarks } from "./effects.ts";

/** Whether this tab has all the effects of a step. */
export function hasLanded({ step }: Recorded): boolean {
  return !owedTargets(step).length;
}

class Ledger {
  /** The numbers of the steps made in this term. Null while this tab is not the referee. */
  #own: Set<number> | null = null;
  #hasDecided = false;
  #highest = 0;
  /** The number of the last step whose effects this tab has sent. */
  #tried = 0;
  /** The number of the last step whose effects are written, and how often the next one has failed. */
  #finished = 0;
  #failures = 0;
  /** The cards whose chronicle page may be behind. */
  readonly #pendingChronicle = new Set<string>();

  open(term: number): void {
    this.#own = new Set();
    this.#hasDecided = false;
    this.#highest = firstStepOf(term);
  }

  close(): void {
    this.#own = null;
  }

  noteDecision(): void {
    this.#hasDecided = true;
  }

  /** Whether a step that has just arrived is another referee's, while this tab is the sitting one. */
  isForeign({ n }: Step): boolean {
    return this.#own !== null && !this.#own.has(n);
  }

  /** A former referee's step can stand only if this one has decided nothing without knowing of it. */
  rejects(step: Step): boolean {
    return this.isForeign(step) && this.#hasDecided;
  }

  /** The record of a new step, numbered above every step in the log. */
  step(
    header: Pick<Step, "id" | "user" | "type">,
    { undo, moment, effects = [] }: Omit<Played<unknown>, "state">,
  ): Step {
    this.#highest = Math.max(this.#highest, newestStep()?.step.n ?? 0) + 1;
    this.#own?.add(this.#highest);
    return {
      n: this.#highest,
      ...header,
      ...(undo && { undo }),
      ...(moment && { moment }),
      ...(effects.length ? { effects: withMarks(effects, header.type) } : {}),
    };
  }

  /** Writes whatever the newest step still owes, or refuses. A referee finishes each step, so no older one can owe. */
  async finish(confirm: () => void): Promise<void> {
    const newest = newestStep();
    if (!newest || newest.step.n === this.#finished) return;
    const { step } = newest;
    for (let tries = 0; tries < 2 && !this.#givesUp(newest); tries++) {
      // A step that this tab has just made reaches every target, whatever a player has written there meanwhile.
      const targets = this.#own?.has(step.n) && this.#tried !== step.n ? targetsOf(step) : owedTargets(step);
      if (!targets.length) break;
      confirm();
      this.#tried = step.n;
      await applyEffects(step, targets);
    }
    if (this.#givesUp(newest)) notify("warn", t("Referee.effectsDropped"), true);
    else if (!hasLanded(newest)) {
      this.#failures++;
      refuse("unfinished");
    }
    this.#finished = step.n;
    this.#failures = 0;
    this.#pendingChronicle.add(newest.card);
  }

  /** Deleting the card of a step that keeps failing lets the table go on without its effects. */
  #givesUp(newest: Recorded): boolean {
    return this.#failures > 0 && Boolean(newest.deleted) && !hasLanded(newest);
  }

  /** For when the chronicle has lost what was written. */
  refile(cards: string[]): void {
    for (const card of cards) this.#pendingChronicle.add(card);
  }

  /** Follows the reply, so that nobody waits for it. A refused page holds up nothing, and is tried after the next step. */
  async chronicle(confirm: () => void): Promise<void> {
    for (const id of this.#pendingChronicle) {
      const card = trustedCard(game.messages.get(id));
      confirm();
      try {
        if (card) await writeChronicle(card);
        this.#pendingChronicle.delete(id);
      } catch (error) {
        return console.warn(error);
      }
    }
  }
}

export const ledger = new Ledger();
