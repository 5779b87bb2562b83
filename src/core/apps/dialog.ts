import type { Actions } from "../forms/actions.ts";
import { type Drafts, valuesIn } from "../forms/drafts.ts";
import { holdFocus } from "../forms/focus.ts";
import type { GameId } from "../foundry/games.ts";
import { inWindowInUse } from "../foundry/generation.ts";
import { t } from "../foundry/i18n.ts";
import { Window } from "./hosts.ts";
import { type Host, Screen } from "./screen.ts";

export interface Question {
  game: GameId;
  title: string;
  /** A template of its own, or the plain form that `view` describes. */
  body?: string;
  view(drafts: Drafts): object;
  /** Is given every field as it reads, and the `data-arg` of the button. */
  answer(values: Drafts, arg: string): unknown;
}

export interface Form {
  text?: string;
  hint?: string;
  fields?: {
    name: string;
    label: string;
    value?: string | number;
    kind?: "number" | "long";
    options?: { value: string | number; label: string; selected?: boolean }[];
  }[];
  checks?: { name: string; label: string; checked: boolean }[];
  confirm: string;
}

/** A dialog that closes only once its answer has been accepted, so a refusal loses nothing that was typed. */
class Prompt extends Screen {
  protected readonly body: string;
  /** For someone who plays by keyboard. */
  readonly #refocus = holdFocus();
  #answering = false;

  constructor(
    host: Host,
    private readonly question: Question,
  ) {
    super(host);
    this.body = question.body ?? "core/form";
  }

  protected view(): object {
    return this.question.view(this.drafts);
  }

  protected actions(): Actions {
    return { cancel: () => this.#leave(), answer: (arg) => this.#answer(arg) };
  }

  async #answer(arg: string): Promise<void> {
    if (this.#answering) return;
    this.#answering = true;
    try {
      await this.question.answer(valuesIn(this.host.element), arg);
      await this.#leave();
    } finally {
      this.#answering = false;
    }
  }

  async #leave(): Promise<void> {
    // The user may have closed the window while the answer was on its way.
    const element = this.host.element as HTMLElement | undefined;
    // An answer may have opened another dialog, which keeps the focus.
    const inUse = element?.ownerDocument.activeElement?.closest(".soglia-app") ?? element;
    await this.close();
    if (inUse === element) this.#refocus();
  }
}

export function ask(question: Question): Promise<unknown> {
  const options = { classes: [question.game], window: { title: question.title }, position: { width: 380 } };
  return new Window(options, (host) => new Prompt(host, question)).render({ force: true, ...inWindowInUse() });
}

export function askForm(game: GameId, title: string, form: Form, answer: Question["answer"]): Promise<unknown> {
  return ask({ game, title, view: () => form, answer });
}

/** The options of a select, labelled under `prefix`. */
export function optionsOf(
  values: readonly string[],
  prefix: string,
  current?: unknown,
): { value: string; label: string; selected: boolean }[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === current }));
}
