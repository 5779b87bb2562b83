// The words of `/check` and `/attack`, in either language and in any order.

import { wholeIn } from "../../core/foundry/input.ts";
import { namesOf } from "../../core/foundry/vocabulary.ts";
import { type Reason, refuse } from "../../core/rules/refusal.ts";
import { fold } from "../../core/rules/text.ts";
import { lastingName } from "../data/character.ts";
import { powersOf } from "../data/power.ts";
import { houseRules } from "../data/settings.ts";
import { STATS } from "../rules/character.ts";
import { DIFFICULTY_KEYS } from "../rules/house-rules.ts";
import type { CheckOptions } from "./check-options.ts";

const BONUS = / (plus|minus)(\d+)(?= )/g;
/** A hotbar macro names its power by id. */
const AN_ID = /^(?=.*\d|.+[A-Z])[a-zA-Z0-9]{16}$/;

/** Folding drops punctuation, so a number's sign is spelt out first: `agi+2` becomes `agi plus2`. */
function foldSigned(text: string): string {
  const signs = /([+\p{Pd}−])\s*(?=\d)/gu;
  return fold(text.normalize("NFKC").replace(signs, (_, sign) => (sign === "+" ? " plus" : " minus")));
}

/** What is left of a command as its parts are recognised. */
class Words {
  #rest: string;

  constructor(private readonly typed: string) {
    this.#rest = ` ${foldSigned(typed)} `;
  }

  get rest(): string {
    return this.#rest.trim();
  }

  /** Takes out the first of the names that is there, and says whether there was one. */
  take(...names: string[]): boolean {
    const spellings = names.flatMap((name) => [` ${foldSigned(name)} `, ` ${fold(name)} `]);
    const found = spellings.find((spelling) => this.#rest.includes(spelling));
    if (found) this.#rest = this.#rest.replace(found, " ");
    return found !== undefined;
  }

  /** A power, a characteristic, which is the power's own if none is named, and a signed bonus. */
  takeTerms(actor: Actor, usage: Reason): CheckOptions {
    const power = powersOf(actor)
      .sort((a, b) => b.parent.name.length - a.parent.name.length)
      .find(({ parent }) => this.take(parent.id ?? "", parent.name));
    if (!power && AN_ID.test(this.typed)) refuse("powerGone");
    const stats = STATS.filter((stat) => this.take(...namesOf(`Stat.${stat}`), ...namesOf(`StatShort.${stat}`)));
    if (stats.length > 1) refuse(usage);
    let bonus = 0;
    for (const [, sign, size] of this.#rest.matchAll(BONUS)) bonus += (sign === "plus" ? 1 : -1) * Number(size);
    this.#rest = this.#rest.replace(BONUS, "");
    return { stat: stats[0] ?? power?.stat, power: power?.power.id, bonus };
  }
}

/** `agi hard +2`: a characteristic, a power or both, a threshold or a difficulty, and a bonus. */
export function checkIn(typed: string, actor: Actor): CheckOptions {
  const words = new Words(typed);
  const terms = words.takeTerms(actor, "checkUsage");
  const named = DIFFICULTY_KEYS.filter((key) => words.take(...namesOf(`Difficulty.${key}`)));
  const thresholds = named.map((key) => houseRules().thresholds[key]);
  if (words.rest) thresholds.push(wholeIn(words.rest) ?? refuse("checkUsage"));
  if (!terms.stat || thresholds.length > 1) refuse("checkUsage");
  return { ...terms, threshold: thresholds[0] };
}

/** The one target whose name, or a word of it, starts that way. */
function targetBegunBy(text: string, targets: Actor[]): Actor {
  const found = targets.filter((target) => ` ${fold(lastingName(target))}`.includes(` ${text}`));
  if (found.length > 1) refuse("whichTarget", { names: found.map(lastingName).join(", ") });
  return found[0] ?? refuse("noSuchTarget", { text: text.slice(0, 40) });
}

/** `agi Thug (2) +1`, in which everything may be left out. */
export function attackIn(typed: string, actor: Actor, targets: Actor[]): CheckOptions & { target?: Actor } {
  const words = new Words(typed);
  const name = targets
    .map(lastingName)
    .sort((a, b) => b.length - a.length)
    .find((name) => words.take(name));
  const [target, namesake] = targets.filter((target) => lastingName(target) === name);
  const terms = words.takeTerms(actor, "attackUsage");
  if (namesake || (target && words.rest)) refuse("attackUsage");
  return { ...terms, target: words.rest ? targetBegunBy(words.rest, targets) : target };
}
