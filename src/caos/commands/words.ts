import { wholeIn } from "../../core/foundry/input.ts";
import { namesOf } from "../../core/foundry/vocabulary.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { fold } from "../../core/rules/text.ts";
import { powersOf } from "../data/power.ts";
import { STATS } from "../rules/character.ts";
import { DIFFICULTIES } from "../rules/draw.ts";
import { checkFor } from "./check-options.ts";

const BONUS = / (plus|minus)(\d+)(?= )/g;

/** Folding drops punctuation, so a number's sign is spelt out first: `agi+2` becomes `agi plus2`. */
function foldSigned(text: string): string {
  const signs = /([+\p{Pd}−])\s*(?=\d)/gu;
  return fold(text.normalize("NFKC").replace(signs, (_, sign) => (sign === "+" ? " plus" : " minus")));
}

/** `/check agi hard`: a characteristic, a power or both, a threshold or a difficulty, and a signed bonus, in any order. */
export function checkFromWords(actor: Actor, words: string): Promise<ChatMessage> {
  let rest = ` ${foldSigned(words)} `;
  /** Takes the first of the names that is among the words out of them, and says whether there was one. */
  const take = (...names: string[]): boolean => {
    const spellings = names.flatMap((name) => [` ${foldSigned(name)} `, ` ${fold(name)} `]);
    const found = spellings.find((spelling) => rest.includes(spelling));
    if (found) rest = rest.replace(found, " ");
    return found !== undefined;
  };
  const power = powersOf(actor)
    .sort((a, b) => b.parent.name.length - a.parent.name.length)
    .find(({ parent }) => take(parent.id ?? "", parent.name));
  const stats = STATS.filter((stat) => take(...namesOf(`Stat.${stat}`), ...namesOf(`StatShort.${stat}`)));
  const named = Object.entries(DIFFICULTIES).filter(([key]) => take(...namesOf(`Difficulty.${key}`)));
  const bonuses = [...rest.matchAll(BONUS)].map(([, sign, size]) => (sign === "plus" ? 1 : -1) * Number(size));
  const number = rest.replace(BONUS, "").trim();
  const thresholds = [...named.map(([, value]) => value), ...(number ? [wholeIn(number) ?? refuse("checkUsage")] : [])];
  if (stats.length > 1 || thresholds.length > 1) refuse("checkUsage");
  return checkFor(actor, {
    stat: stats[0] ?? power?.stat ?? refuse("checkUsage"),
    power: power?.power.id,
    threshold: thresholds[0],
    bonus: bonuses.reduce((sum, bonus) => sum + bonus, 0),
  });
}
