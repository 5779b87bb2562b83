import { actorParts, actorTabs } from "../../core/apps/actor-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { keepersOf } from "../../core/foundry/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { dealMissingCards, pickJoker, setDead } from "../commands/characters.ts";
import { readDeck } from "../data/deck.ts";
import { dailyCard } from "../rules/deck.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { buildView } from "./character-view.ts";
import { askDeath, askJoker, askSpendXp } from "./dialogs.ts";

export class HeroSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 660, height: 620 },
    actions: clickHandlers<HeroSheet>({
      deal() {
        return dealMissingCards({ actor: this.document.uuid });
      },
      spendXp() {
        return askSpendXp(this.document.uuid);
      },
      die() {
        return askDeath(this.document);
      },
      return() {
        return setDead({ actor: this.document.uuid, dead: false });
      },
      joker(slot) {
        const { uuid: actor, id } = this.character;
        const { card, value } = dailyCard(readDeck(), id, slot) ?? refuse("noJoker");
        return askJoker(value, (value) => pickJoker({ actor, joker: card, value }));
      },
    }),
  };

  static override PARTS = actorParts("caos/header", { play: "caos/character", build: "caos/build" });
  static override TABS = actorTabs("play", "build");

  /** A hero with no power is still to be built. */
  override tabGroups = { primary: this.document.items.size || !this.document.isOwner ? "play" : "build" };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { character } = this;
    const decides = keepersOf(this.document).includes(game.user);
    return {
      ...(await super._prepareContext(options)),
      build: buildView(character, this.drafts),
      mayDie: decides && !character.dead && !character.pf.value,
      mayReturn: decides && character.dead,
    };
  }
}
