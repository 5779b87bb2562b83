import { ActorScreen } from "../../core/apps/actor-sheet.ts";
import type { Actions } from "../../core/forms/actions.ts";
import type { Changes } from "../../core/forms/commit.ts";
import { t } from "../../core/foundry/i18n.ts";
import { keepersOf } from "../../core/foundry/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { dealMissingCards, pickJoker, recoverNpc, setDead } from "../commands/characters.ts";
import { characterOf } from "../data/character.ts";
import { readDeck } from "../data/deck.ts";
import { powersOf } from "../data/power.ts";
import { type Character, COSTS, MAX_SCORE, MAX_THRESHOLD, type PowerRank, type Stat } from "../rules/character.ts";
import { dailyCard } from "../rules/deck.ts";
import { buildView, characterView } from "./character-view.ts";
import { askAttack, askCheck } from "./check-dialogs.ts";
import { askDeath, askJoker, askSpendXp } from "./dialogs.ts";

abstract class CharacterScreen extends ActorScreen {
  protected readonly header = "caos/header";

  protected get character(): Character {
    return characterOf(this.document) ?? refuse("wrongActor");
  }

  protected override view(): object {
    const limits = { score: MAX_SCORE, threshold: MAX_THRESHOLD, cost: COSTS.any };
    return { ...super.view(), ...characterView(this.character, readDeck()), limits };
  }

  protected override actions(): Actions {
    const actor = this.document;
    return {
      ...super.actions(),
      check: (stat) => askCheck(actor, stat),
      power: (id) => askCheck(actor, powersOf(actor).find(({ parent }) => parent.id === id)?.stat ?? "agi", id),
      attack: () => askAttack(actor),
      addPower(arg) {
        const rank = arg as PowerRank;
        return Item.implementation.create(
          { type: "power", name: t("Power.new"), system: { rank, cost: COSTS[rank].min } },
          { parent: actor },
        );
      },
    };
  }

  protected override changes(): Changes {
    return {
      ...super.changes(),
      // A new base value takes the current one along, so that wounds and losses stay as they were.
      base: (typed, stat = "") => {
        const { value, max } = this.character[stat as Stat];
        return this.document.update({
          system: { [stat]: { max: typed, value: Math.max(0, value + Number(typed) - max) } },
        });
      },
    };
  }
}

export class HeroScreen extends CharacterScreen {
  protected readonly panes = { play: "caos/character", build: "caos/build" };
  protected override pane = this.document.items.size || !this.document.isOwner ? "play" : "build";

  protected override view(): object {
    const { pf, dead } = this.character;
    const decides = keepersOf(this.document).includes(game.user);
    return {
      ...super.view(),
      build: this.pane === "build" && buildView(this.character, this.drafts),
      mayDie: decides && !dead && !pf.value,
      mayReturn: decides && dead,
    };
  }

  protected override actions(): Actions {
    const { uuid: actor, id } = this.character;
    return {
      ...super.actions(),
      deal: () => dealMissingCards({ actor }),
      spendXp: () => askSpendXp(actor),
      die: () => askDeath(this.document),
      return: () => setDead({ actor, dead: false }),
      joker(slot) {
        const { card, value } = dailyCard(readDeck(), id, slot) ?? refuse("noJoker");
        return askJoker(value, (value) => pickJoker({ actor, joker: card, value }));
      },
    };
  }
}

export class NpcScreen extends CharacterScreen {
  protected readonly panes = { play: "caos/character" };

  protected override actions(): Actions {
    return { ...super.actions(), recover: () => recoverNpc({ actor: this.document.uuid }) };
  }
}
