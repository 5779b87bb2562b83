import { t } from "../core/i18n.ts";
import { wholeIn } from "../core/input.ts";
import { refuse } from "../core/rules/refusal.ts";
import { fold } from "../core/rules/text.ts";
import { check } from "./api.ts";
import { powersOf } from "./data/power.ts";
import { STATS } from "./rules/character.ts";
import { DIFFICULTIES } from "./rules/draw.ts";

const BONUS = /(?:^|\s)[+−-]\s*\d+/g;

/** `/check agi hard`: a characteristic, a power or both, a threshold or a difficulty, and a signed bonus, in any order. */
export function checkFromWords(actor: Actor, words: string): Promise<ChatMessage> {
  let rest = ` ${fold(words.replace(BONUS, " "))} `;
  const take = (name: string): boolean => rest !== (rest = rest.replace(` ${fold(name)} `, " "));
  const power = powersOf(actor)
    .sort((a, b) => b.parent.name.length - a.parent.name.length)
    .find(({ parent }) => take(parent.id ?? "") || take(parent.name));
  const stats = STATS.filter((stat) => take(t(`Stat.${stat}`)) || take(t(`StatShort.${stat}`)) || take(stat));
  const named = Object.entries(DIFFICULTIES).filter(([key]) => take(t(`Difficulty.${key}`)) || take(key));
  const thresholds = [
    ...named.map(([, value]) => value),
    ...(rest.trim() ? [wholeIn(rest) ?? refuse("checkUsage")] : []),
  ];
  if (stats.length > 1 || thresholds.length > 1) refuse("checkUsage");
  const bonuses = (words.match(BONUS) ?? []).map((bonus) => wholeIn(bonus) ?? 0);
  return check(actor, {
    stat: stats[0] ?? power?.stat ?? refuse("checkUsage"),
    power: power?.power.id,
    threshold: thresholds[0],
    bonus: bonuses.reduce((sum, bonus) => sum + bonus, 0),
  });
}
