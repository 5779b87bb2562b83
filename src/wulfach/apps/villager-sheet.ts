import { ActorScreen } from "../../core/apps/actor-sheet.ts";
import { save } from "../../core/apps/sheet.ts";
import type { Actions } from "../../core/forms/actions.ts";
import type { Changes } from "../../core/forms/commit.ts";
import { dropDraft } from "../../core/forms/drafts.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { matches } from "../../core/rules/text.ts";
import { askForContrappasso } from "../chat/slip-dialogs.ts";
import { openActOf } from "../commands/act-card.ts";
import { startActFor } from "../commands/acts.ts";
import { innocencesOf } from "../data/innocence.ts";
import { hiddenIntents } from "../data/settings.ts";
import { villagerData, type VillagerData } from "../data/villager.ts";
import { AGAINST, INTENTS, MAX_SCORE, type Pairing, PAIRINGS, pools } from "../rules/intents.ts";
import { odds } from "../rules/odds.ts";
import { askConflict, askRansom } from "./dialogs.ts";
import { slipView } from "./slip-view.ts";

export class VillagerScreen extends ActorScreen {
  protected readonly header = "wulfach/scores";
  protected readonly panes = { play: "wulfach/villager" };

  get #data(): VillagerData {
    return villagerData(this.document) ?? refuse("wrongActor");
  }

  protected override view(): object {
    const data = this.#data;
    return {
      ...super.view(),
      scores: PAIRINGS.map((key) => ({ key, label: t(`Score.${key}`), value: data[key], max: MAX_SCORE })),
      reserve: data.reserve,
      qualities: data.qualities,
      slips: innocencesOf(this.document).map(slipView),
      pairings: PAIRINGS.map((pairing) => this.#pairing(pairing)),
      busy: Boolean(openActOf(this.document.uuid)),
    };
  }

  #pairing(pairing: Pairing): object {
    const { d6s, d20s } = pools(this.#data, pairing);
    const hidden = hiddenIntents();
    return {
      pairing,
      title: t("Act.pairing", { first: t(`Score.${pairing}`), second: t(`Score.${AGAINST[pairing]}`) }),
      pools: t("Intents.pools", { d6s, d20s }),
      chance: percent(odds(d6s, d20s)),
      intents: INTENTS[pairing]
        .filter((key) => !hidden.includes(key))
        .map((key) => ({ key, label: t(`Intent.${key}`) })),
    };
  }

  /** Searching hides buttons in place, since a redraw would break an accent that is half typed. */
  protected override showTyped(): void {
    const query = this.drafts.intent ?? "";
    for (const button of this.host.element.querySelectorAll<HTMLElement>("[data-do=intent]")) {
      button.hidden = !matches(button.dataset.label ?? "", query);
    }
  }

  async #act(pairing: string, intent?: string): Promise<void> {
    await startActFor(this.document, { pairing, intent });
    if (!this.host.rendered) return;
    dropDraft(this.drafts, "intent", [this.host.element]);
    this.showTyped();
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      intent: (key) => this.#act(PAIRINGS.find((pairing) => INTENTS[pairing].includes(key)) ?? "", key),
      pairing: (pairing) => this.#act(pairing, this.drafts.intent),
      addSlip: () => Item.implementation.create({ type: "innocence", name: t("Slip.new") }, { parent: this.document }),
      write: askForContrappasso,
      conflict: askConflict,
      ransom: () => askRansom(this.document.uuid),
    };
  }

  protected override changes(): Changes {
    return {
      ...super.changes(),
      // The field past the last quality adds one, and emptying a field removes its quality.
      quality: (text, index) => {
        const qualities = this.#data.qualities.toSpliced(Number(index), 1, String(text));
        return save(this.document, "system.qualities", qualities.filter(Boolean));
      },
    };
  }

  /** A slip arrives intact, with no tokens and a blank back. */
  protected override arriving(item: Item): Item.CreateData {
    const notes = "notes" in item.system ? item.system.notes : "";
    return { ...super.arriving(item), system: { notes } };
  }
}
