import { attempt, notify, t } from "../../core/i18n.ts";
import { DeckSheet } from "../apps/deck-sheet.ts";
import { DECK_ID, flagsOf } from "./state.ts";
import { codeOf, rememberDeleted, reshuffle } from "./upkeep.ts";

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      "soglia.dayStarted": (day: number) => void;
    }
  }
}

/** Foundry's own dealing moves copies between stacks in several writes, which could lose or double a card. */
function keepOut(...stacks: Cards[]): void {
  if (stacks.some(({ id }) => id === DECK_ID)) throw new Error(t("Refusal.deckCommand"));
}

/** Changes only the Caos City deck. Any other stack behaves as Foundry made it. */
export class SogliaCards<Type extends Cards.SubType = Cards.SubType> extends Cards<Type> {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.id !== DECK_ID) return;
    const { places = {} } = flagsOf(this);
    for (const card of this.cards) card.drawn = (places[codeOf(card)] ?? "pile") !== "pile";
  }

  protected override _getSheetClass(): ReturnType<Cards["_getSheetClass"]> {
    return this.id === DECK_ID ? DeckSheet : super._getSheetClass();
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

  override async shuffle(options?: Cards.ShuffleOptions): Promise<this> {
    return this.id === DECK_ID ? this.recall() : super.shuffle(options);
  }

  /** C7: spent Aces and daily cards stay where they are. */
  override async recall(options?: Cards.RecallOptions): Promise<this> {
    if (this.id !== DECK_ID) return super.recall(options);
    await attempt(() => reshuffle({}));
    return this;
  }

  protected override _onCreate(...args: Parameters<Cards["_onCreate"]>): void {
    super._onCreate(...args);
    if (args[2] === game.user.id && this.id !== DECK_ID && flagsOf(this).places) notify("info", t("Deck.copied"));
  }

  protected override _onUpdate(...args: Parameters<Cards["_onUpdate"]>): void {
    super._onUpdate(...args);
    const day = foundry.utils.getProperty(args[0], "flags.soglia.day");
    if (this.id === DECK_ID && typeof day === "number") Hooks.callAll("soglia.dayStarted", day);
  }

  protected override _onDelete(...args: Parameters<Cards["_onDelete"]>): void {
    super._onDelete(...args);
    if (this.id === DECK_ID && !this.pack) rememberDeleted(flagsOf(this));
  }
}
