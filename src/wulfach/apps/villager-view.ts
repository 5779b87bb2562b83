import { artFor } from "../../core/foundry/art.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { mayEnterByHand } from "../../core/foundry/settings.ts";
import { openActOf } from "../commands/act-card.ts";
import { innocencesOf } from "../data/innocence.ts";
import { recentIntents } from "../data/recent-intents.ts";
import { hiddenIntents, readTable } from "../data/settings.ts";
import type { VillagerData } from "../data/villager.ts";
import { AGAINST, INTENTS, type Pairing, PAIRINGS, pools } from "../rules/intents.ts";
import { odds } from "../rules/odds.ts";
import { isAlive } from "../rules/village.ts";
import { slipView } from "./slip-view.ts";
import { standingView } from "./village-view.ts";

function intentView(key: string) {
  return { key, label: t(`Intent.${key}`), img: artFor(`intents/${key}`) };
}

function pairingView(villager: VillagerData, pairing: Pairing) {
  const { d6s, d20s } = pools(villager, pairing);
  const hidden = hiddenIntents();
  return {
    pairing,
    img: artFor(`intents/${pairing}`),
    title: t("Act.pairing", { first: t(`Score.${pairing}`), second: t(`Score.${AGAINST[pairing]}`) }),
    pools: t("Intents.pools", { d6s, d20s }),
    chance: percent(odds(d6s, d20s)),
    intents: INTENTS[pairing].filter((key) => !hidden.includes(key)).map(intentView),
  };
}

/** What the sheet and session zero both show. */
export function characterView({ parent: actor, schema, _source: stored }: VillagerData) {
  return {
    scores: PAIRINGS.map((key) => ({ key, label: schema.fields[key].label, value: stored[key] })),
    slips: innocencesOf(actor).map(slipView),
  };
}

export function villagerView(villager: VillagerData) {
  return {
    ...characterView(villager),
    block: readTable().block,
    standing: standingView(villager),
    fallen: !isAlive(villager) && t("Villager.fallen", { name: villager.parent.name }),
    reserve: villager.reserve,
    pairings: PAIRINGS.map((pairing) => pairingView(villager, pairing)),
    recent: recentIntents().map(intentView),
    openAct: openActOf(villager.parent.uuid)?.id,
    mayEnterByHand: mayEnterByHand(game.user),
  };
}
