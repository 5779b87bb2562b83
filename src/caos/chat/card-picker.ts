import { type RenderContext, type RenderOptions, SogliaMixin } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { dropDraft } from "../../core/forms/drafts.ts";
import { holdFocus } from "../../core/forms/focus.ts";
import { inWindowInUse } from "../../core/foundry/generation.ts";
import { t } from "../../core/foundry/i18n.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { doneOrWaiting } from "../../core/referee/commands.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { readDeck } from "../data/deck.ts";
import { cardMeant } from "../rules/card-words.ts";
import { cardsIn, moved, type Place, type Places } from "../rules/deck.ts";
import { readyFor, whyNotUnseen } from "../rules/real-cards.ts";
import { type Entry, pickerView } from "./picker-view.ts";

export interface CardQuestion {
  title: string;
  /** What each of the wanted cards is for. */
  slots: string[];
  /** The places whose cards go back into the pile first, as at dawn. */
  returning?: (place: Place) => boolean;
  answer(cards: string[]): unknown;
}

/** Takes real cards, by a tap on a rank and on a suit or by typing. It stays open, with its entries, if it is refused. */
class CardPickerDialog extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["caos"],
    position: { width: 380 },
    actions: clickHandlers<CardPickerDialog>({
      pickRank(rank) {
        return this.#tap({ rank });
      },
      pickSuit(suit) {
        return this.#tap({ suit });
      },
      pickJoker(card) {
        return this.#enter(card);
      },
      pickTyped() {
        const { typed = "" } = this.drafts;
        return !typed.trim() && this.#isComplete ? this.#answer() : this.#enter(cardMeant(typed));
      },
      pickSlot(index) {
        this.#entry.slot = Number(index);
        return this.refresh();
      },
      answer() {
        return this.#answer();
      },
    }),
  };

  static override PARTS = { picker: { template: templatePath("caos/card-picker") } };

  readonly #refocus = holdFocus();
  readonly #entry: Entry;
  #answering = false;

  constructor(private readonly question: CardQuestion) {
    super({ window: { title: question.title } });
    this.#entry = { cards: question.slots.map(() => ""), slot: 0, rank: "", suit: "" };
  }

  get #places(): Places {
    const { returning = () => false, slots } = this.question;
    const { places } = readDeck();
    return readyFor(moved(places, cardsIn(places, returning), "pile"), slots.length);
  }

  get #isComplete(): boolean {
    return this.#entry.cards.every(Boolean);
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), ...pickerView(this.#entry, this.question.slots, this.#places) };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // On a phone the keyboard would cover the ranks.
    this.element.querySelector<HTMLElement>(navigator.maxTouchPoints ? ".soglia" : "input")?.focus();
  }

  async #tap(half: Partial<Entry>): Promise<void> {
    const { rank, suit } = Object.assign(this.#entry, half);
    await this.refresh();
    if (rank && suit) await this.#enter(rank + suit);
  }

  /** A single card is sent at once. Several wait to be looked over, since a dealt card stays dealt. */
  async #enter(card: string): Promise<void> {
    const entry = this.#entry;
    const isTwice = entry.cards.some((other, slot) => other === card && slot !== entry.slot);
    const reason = isTwice ? "cardTwice" : whyNotUnseen(this.#places, card);
    if (reason) refuse(reason, { playingCard: card });
    entry.cards[entry.slot] = card;
    if (entry.cards.length === 1) return this.#answer();
    Object.assign(entry, { slot: this.#isComplete ? entry.slot : entry.cards.indexOf(""), rank: "", suit: "" });
    dropDraft(this.drafts, "typed", [this.element]);
    await this.refresh();
  }

  async #answer(): Promise<void> {
    if (this.#answering) return;
    this.#answering = true;
    try {
      await doneOrWaiting(() => this.question.answer([...this.#entry.cards]));
      await this.close({ animate: false });
      this.#refocus();
    } finally {
      this.#answering = false;
    }
  }
}

export function askCards(question: CardQuestion): Promise<unknown> {
  return new CardPickerDialog(question).render({ force: true, ...inWindowInUse() });
}

/** One real card, for the character of that name. */
export function askCard(name: string, answer: (card: string) => unknown): Promise<unknown> {
  return askCards({ title: t("RealCard.title", { name }), slots: [name], answer: (cards) => answer(cards.join()) });
}
