// A hero or an NPC in the book and on paper.

import type { GamePaper, Portrayal } from "../../core/apps/paper/game-paper.ts";
import { t } from "../../core/foundry/i18n.ts";
import { difficulties } from "../chat/choices-view.ts";
import { characterOf } from "../data/character.ts";
import { readDeck } from "../data/deck.ts";
import { type Character, STATS, usesOf } from "../rules/character.ts";
import { characterView } from "./character-view.ts";

function portrayalOf({ powers, stored, xp, dead, advances }: Character): Portrayal {
  const names = powers.map(({ name }) => name);
  // C20: a night gives back PP and AGI, so only wounds last.
  const wounds = stored.pf.max - stored.pf.value;
  const losses = wounds > 0 ? [`${wounds} ${t("StatShort.pf")}`] : [];
  const raised = new Map(advances.map(({ raised, name, to }) => [raised, { name, to }]));
  return {
    traits: names,
    kept: [...names, ...(xp ? [`${xp} ${t("Hero.xp")}`] : [])].map((text) => ({ text })),
    lost: (dead ? [t("Book.life")] : losses).map((text) => ({ text })),
    became: [
      t("Book.bases", { scores: STATS.map((stat) => `${t(`StatShort.${stat}`)} ${stored[stat].max}`).join(" · ") }),
      ...[...raised].map(([key, { name, to }]) =>
        t("Book.raised", { name: STATS.some((stat) => stat === key) ? t(`Stat.${key}`) : name, to }),
      ),
    ],
  };
}

export const CAOS_PAPER: GamePaper = {
  portrayal(actor) {
    const character = characterOf(actor);
    return character?.hero ? portrayalOf(character) : null;
  },
  sheet(actor) {
    const character = characterOf(actor);
    if (!character) return {};
    const view = characterView(character, readDeck());
    const powers = view.powers.map((power) => ({
      ...power,
      marks: Array.from({ length: usesOf(power.cost) }, (_, use) => use < power.spent),
    }));
    return { ...view, powers, defence: view.defence ?? view.usualDefence, difficulties: difficulties() };
  },
};
