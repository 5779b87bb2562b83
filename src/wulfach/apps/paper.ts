// A villager in the book and on paper.

import type { GamePaper, Keepsake } from "../../core/apps/paper/game-paper.ts";
import { printSheet } from "../../core/apps/paper/print.ts";
import { plural, t } from "../../core/foundry/i18n.ts";
import { innocencesOf } from "../data/innocence.ts";
import { hiddenIntents, ruleSettings } from "../data/settings.ts";
import { inhabitantAt } from "../data/village.ts";
import { villagerData } from "../data/villager.ts";
import { AGAINST, INTENTS, PAIRINGS } from "../rules/intents.ts";
import { isFlipped, type Slip } from "../rules/villager.ts";

const BLANK = { qualities: 4, slips: 6 };

/** W4: each score with what it is rolled against, and for which intents. */
function scoresOf(values?: Record<string, unknown>): object[] {
  return PAIRINGS.map((score) => ({
    label: t(`Score.${score}`),
    value: values?.[score],
    against: t("Paper.against", { score: t(`Score.${AGAINST[score]}`) }),
    intents: INTENTS[score]
      .filter((intent) => !hiddenIntents().includes(intent))
      .map((intent) => t(`Intent.${intent}`)),
  }));
}

function marks(held: number): boolean[] {
  return Array.from({ length: Math.max(held, ruleSettings().consolidateAt) }, (_, index) => index < held);
}

function slipOnPaper(slip: Slip): object {
  const { name, state, tokens, dice, contrappasso } = slip;
  return {
    name,
    state,
    stateName: state === "fading" ? plural("Slip.diceLeft", dice) : state !== "intact" && t(`SlipState.${state}`),
    marks: state === "intact" && marks(tokens),
    back: isFlipped(slip) && contrappasso,
  };
}

function statusOf(actor: Actor): string[] {
  const status = inhabitantAt(actor.uuid)?.status ?? "living";
  return status === "living" ? [] : [t(`Standing.${status}`)];
}

export const WULFACH_PAPER: GamePaper = {
  portrayal(actor) {
    const data = villagerData(actor);
    if (!data) return null;
    const slips = innocencesOf(actor).map(({ slip }) => slip);
    const keepsake = (slip: Slip): Keepsake => ({
      text:
        slip.state === "consolidated" || slip.state === "fading"
          ? `${slip.name} (${t(`SlipState.${slip.state}`)})`
          : slip.name,
      slip: slip.uuid,
      back: isFlipped(slip) ? slip.contrappasso : "",
    });
    return {
      traits: data.qualities,
      kept: slips.filter((slip) => !isFlipped(slip)).map(keepsake),
      lost: slips.filter(isFlipped).map(keepsake),
      became: [...statusOf(actor), PAIRINGS.map((score) => `${t(`Score.${score}`)} ${data[score]}`).join(" · ")],
    };
  },
  sheet(actor) {
    const data = villagerData(actor);
    return {
      status: statusOf(actor),
      ...(data && {
        scores: scoresOf({ ...data }),
        reserve: data.reserve,
        qualities: data.qualities,
        slips: data.villager.slips.map(slipOnPaper),
      }),
    };
  },
};

/** W13: each slip folds, so that another player can write its back unseen. */
export function printBlankVillager(): Promise<void> {
  const kind = game.i18n.localize("TYPES.Actor.villager");
  const view = {
    img: "",
    kind,
    scores: scoresOf(),
    qualities: Array(BLANK.qualities).fill(""),
    blanks: Array(BLANK.slips).fill({ marks: marks(0) }),
  };
  return printSheet({ game: "wulfach", title: kind, view });
}
