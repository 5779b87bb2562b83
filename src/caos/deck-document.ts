import { notify, notifyOnError, t } from "../core/foundry/i18n.ts";
import { asSheetClass } from "../core/foundry/sheets.ts";
import { DeckSheet } from "./apps/deck-sheet.ts";
import { codeOf, reshuffle } from "./commands/deck.ts";
import { DECK_ID, flagsOf, keepCopy, rememberDeleted } from "./data/deck.ts";

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      "soglia.dayStarted": (day: number) => void;
    }
  }
}

function isTheDeck({ id, pack }: Cards): boolean {
  return id === DECK_ID && !pack;
}

/** Foundry's own dealing moves copies between stacks in several writes, which could lose or double a card. */
function keepOut(...stacks: Cards[]): void {
  if (stacks.some(isTheDeck)) throw new Error(t("Refusal.deckCommand"));
}

export class SogliaCard<Type extends Card.SubType = Card.SubType> extends Card<Type> {
  /** Foundry sends a single card home without asking its stack. */
  override async recall(...args: Parameters<Card["recall"]>): ReturnType<Card["recall"]> {
    if (this.parent) keepOut(this.parent);
    return super.recall(...args);
  }
}

/** Changes only the Caos City deck. Any other stack behaves as Foundry made it. */
export class SogliaCards<Type extends Cards.SubType = Cards.SubType> extends Cards<Type> {
  #deleting = false;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (!isTheDeck(this)) return;
    const { places = {} } = flagsOf(this);
    for (const card of this.cards) card.drawn = (places[codeOf(card)] ?? "pile") !== "pile";
  }

  protected override _getSheetClass(): ReturnType<Cards["_getSheetClass"]> {
    return isTheDeck(this) ? asSheetClass(DeckSheet) : super._getSheetClass();
  }

  override async deal(...args: Parameters<Cards["deal"]>): ReturnType<Cards["deal"]> {
    keepOut(this, ...args[0]);
    return super.deal(...args);
  }

  override async pass(...args: Parameters<Cards["pass"]>): ReturnType<Cards["pass"]> {
    keepOut(this, args[0]);
    return super.pass(...args);
  }

  override async draw(...args: Parameters<Cards["draw"]>): ReturnType<Cards["draw"]> {
    keepOut(this, args[0]);
    return super.draw(...args);
  }

  /** Modules such as Complete Card Management call this directly. */
  protected override _drawCards(...args: Parameters<Cards["_drawCards"]>): ReturnType<Cards["_drawCards"]> {
    keepOut(this);
    return super._drawCards(...args);
  }

  override async shuffle(options?: Cards.ShuffleOptions): Promise<this> {
    return isTheDeck(this) ? this.recall() : super.shuffle(options);
  }

  /** C7: spent Aces and daily cards stay where they are. */
  override async recall(options?: Cards.RecallOptions): Promise<this> {
    if (this.#deleting && this.flags.soglia) return this;
    if (!isTheDeck(this)) return super.recall(options);
    await notifyOnError(() => reshuffle({}));
    return this;
  }

  /** Foundry recalls a stack before deleting it. Our decks have lent no cards, and one must be repairable as it was. */
  protected override async _preDelete(...args: Parameters<Cards["_preDelete"]>): ReturnType<Cards["_preDelete"]> {
    if (isTheDeck(this)) await keepCopy(flagsOf(this));
    this.#deleting = true;
    return super._preDelete(...args).finally(() => (this.#deleting = false));
  }

  protected override _onCreate(...args: Parameters<Cards["_onCreate"]>): void {
    super._onCreate(...args);
    if (args[2] === game.user.id && !isTheDeck(this) && flagsOf(this).places) notify("info", t("Deck.copied"));
  }

  protected override _onUpdate(...args: Parameters<Cards["_onUpdate"]>): void {
    super._onUpdate(...args);
    const day = foundry.utils.getProperty(args[0], "flags.soglia.day");
    if (isTheDeck(this) && typeof day === "number") Hooks.callAll("soglia.dayStarted", day);
  }

  protected override _onDelete(...args: Parameters<Cards["_onDelete"]>): void {
    super._onDelete(...args);
    if (!isTheDeck(this)) return;
    rememberDeleted(flagsOf(this));
    if (game.user.isActiveGM) keepCopy(flagsOf(this)).catch(console.warn);
  }
}
