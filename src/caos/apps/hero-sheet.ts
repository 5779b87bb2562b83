import { actorParts, actorTabs } from "../../core/apps/actor-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import type { FormField } from "../../core/forms/drafts.ts";
import { saveValue } from "../../core/forms/save-field.ts";
import { typedWords } from "../../core/forms/typed-values.ts";
import { keepersOf } from "../../core/foundry/people.ts";
import { richText } from "../../core/foundry/plain-text.ts";
import { mayEnterByHand } from "../../core/foundry/settings.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { askJoker } from "../chat/joker-dialogs.ts";
import { setDead } from "../commands/characters.ts";
import { dealMissingCards, pickJoker } from "../commands/day.ts";
import { readDeck } from "../data/deck.ts";
import { powersOf } from "../data/power.ts";
import { dailyCard } from "../rules/deck.ts";
import { buildView, growthView } from "./build-view.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { askRealDaily } from "./day-dialogs.ts";
import { askAdvance, askDeath, askSpendXp } from "./dialogs.ts";

export class HeroSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 660, height: 620 },
    actions: clickHandlers<HeroSheet>({
      deal() {
        return dealMissingCards({ actor: this.document.uuid });
      },
      dealReal() {
        return askRealDaily(this.character);
      },
      advance(raised) {
        return askAdvance(this.character, raised);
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

  /** The builder asks in plain text for what a power keeps in its notes. */
  override _saveField(field: FormField, text: string): unknown {
    const [, id] = /^items\.(\w+)\.system\.notes$/.exec(field.name) ?? [];
    if (!id) return super._saveField(field, text);
    return saveValue(this.itemWith(id), "system.notes", richText(typedWords(field, text)));
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { character } = this;
    const decides = keepersOf(this.document).includes(game.user);
    return {
      ...(await super._prepareContext(options)),
      ...growthView(character),
      build: buildView(character, powersOf(this.document), this.drafts),
      byHand: mayEnterByHand(game.user),
      mayDie: decides && !character.dead && !character.pf.value,
      mayReturn: decides && character.dead,
    };
  }
}
