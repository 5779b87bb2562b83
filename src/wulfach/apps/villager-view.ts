import { percent, t } from "../../core/foundry/i18n.ts";
import { openActOf } from "../commands/act-card.ts";
import { innocencesOf } from "../data/innocence.ts";
import { hiddenIntents } from "../data/settings.ts";
import type { VillagerData } from "../data/villager.ts";
import { AGAINST, INTENTS, type Pairing, PAIRINGS, pools } from "../rules/intents.ts";
import { odds } from "../rules/odds.ts";
import { slipView } from "./slip-view.ts";

function pairingView(villager: VillagerData, pairing: Pairing) {
  const { d6s, d20s } = pools(villager, pairing);
  const hidden = hiddenIntents();
  return {
    pairing,
    title: t("Act.pairing", { first: t(`Score.${pairing}`), second: t(`Score.${AGAINST[pairing]}`) }),
    pools: t("Intents.pools", { d6s, d20s }),
    chance: percent(odds(d6s, d20s)),
    intents: INTENTS[pairing].filter((key) => !hidden.includes(key)).map((key) => ({ key, label: t(`Intent.${key}`) })),
  };
}

export function villagerView(villager: VillagerData) {
  const { parent: actor, schema, _source: stored } = villager;
  return {
    scores: PAIRINGS.map((key) => ({ key, label: schema.fields[key].label, value: stored[key] })),
    reserve: villager.reserve,
    slips: innocencesOf(actor).map(slipView),
    pairings: PAIRINGS.map((pairing) => pairingView(villager, pairing)),
    busy: Boolean(openActOf(actor.uuid)),
  };
}
