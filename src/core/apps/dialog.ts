import { clickHandlers } from "../forms/actions.ts";
import { type Drafts, type FormField, valuesIn } from "../forms/drafts.ts";
import { holdFocus } from "../forms/focus.ts";
import { outlastDoubleClick } from "../forms/gestures.ts";
import type { GameId } from "../foundry/games.ts";
import { inWindowInUse } from "../foundry/generation.ts";
import { templatePath } from "../foundry/templates.ts";
import { doneOrWaiting } from "../referee/commands.ts";
import { type Parts, type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";

export interface Question {
  game: GameId;
  title: string;
  /** A template of its own, or the plain form that `view` describes. */
  template?: string;
  view(drafts: Drafts): object;
  /** Is given every field as it reads, and the `data-arg` of the button. */
  answer(values: Drafts, arg: string): unknown;
}

export interface PlainForm {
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

/** Unlike Foundry's dialog, it follows what is typed, and closes only once its answer has been accepted. */
class SogliaDialog extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 380 },
    actions: clickHandlers<SogliaDialog>({
      cancel() {
        return this.#leave();
      },
      answer(arg) {
        return this.#answer(arg);
      },
    }),
  };

  /** For someone who plays by keyboard. */
  readonly #refocus = holdFocus();
  #answering = false;
  /** Two dialogs that open alike ask the same question. */
  #opening?: string;

  constructor(private readonly question: Question) {
    super({ classes: [question.game], window: { title: question.title } });
  }

  /** Someone who has lost a dialog under a sheet asks for it again, and gets what they had typed. */
  #takePlaceOfTwin(): void {
    this.#opening = JSON.stringify([this.question.title, this.question.view(this.drafts)]);
    for (const app of [...foundry.applications.instances.values()]) {
      if (!(app instanceof SogliaDialog) || app.#opening !== this.#opening || app.#answering) continue;
      Object.assign(this.drafts, app.drafts);
      void app.close({ animate: false });
    }
  }

  override _configureRenderParts(): Parts {
    return { form: { template: templatePath(this.question.template ?? "core/form") } };
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    if (this.#opening === undefined) this.#takePlaceOfTwin();
    return { ...(await super._prepareContext(options)), ...this.question.view(this.drafts) };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const first = this.element.querySelector<FormField>("[data-focus]");
    (first ?? this.element.querySelector<HTMLElement>(".soglia"))?.focus();
    first?.select();
    outlastDoubleClick(this.element.ownerDocument, () => this.rendered && this.bringToFront());
  }

  async #answer(arg: string): Promise<void> {
    if (this.#answering) return;
    this.#answering = true;
    try {
      await doneOrWaiting(() => this.question.answer(valuesIn(this.element), arg));
      await this.#leave();
    } finally {
      this.#answering = false;
    }
  }

  async #leave(): Promise<void> {
    // The user may have closed the window while the answer was on its way.
    const element = this.element as HTMLElement | undefined;
    // An answer may have opened another dialog, and the user may be typing elsewhere by now.
    const focused = element?.ownerDocument.activeElement;
    const isInUse = !focused || focused === element.ownerDocument.body || element.contains(focused);
    await this.close({ animate: false });
    if (element && isInUse) this.#refocus();
  }
}

export function ask(question: Question): Promise<unknown> {
  return new SogliaDialog(question).render({ force: true, ...inWindowInUse() });
}

export function askForm(game: GameId, title: string, form: PlainForm, answer: Question["answer"]): Promise<unknown> {
  return ask({ game, title, view: () => form, answer });
}
