import { ask } from "../../core/apps/dialog.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { rollMode } from "../../core/foundry/generation.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { requiredWhole, wholeIn } from "../../core/foundry/input.ts";
import { actorAt, keepersOf } from "../../core/foundry/people.ts";
import { typedBonus } from "../chat/check-actions.ts";
import { difficulties, powerOptions } from "../chat/choices-view.ts";
import { livingHeroes } from "../commands/characters.ts";
import { askChecksOf, attackFor, checkFor, type CheckOptions, targeted } from "../commands/check-options.ts";
import { characterAt, characterOf } from "../data/character.ts";
import { nextCard, readDeck } from "../data/deck.ts";
import { addsDaily } from "../data/settings.ts";
import { type Character, defenceOf, type Stat, STATS } from "../rules/character.ts";
import { modifierOf, scoresOf } from "../rules/draw.ts";
import { chance } from "../rules/odds.ts";

const TEMPLATE = "caos/check-dialog";

/** The chance at a threshold for the choices made so far. For several characters, the lowest and the highest. */
function chanceFor(
  characters: (Character | null)[],
  { stat, power, bonus = "" }: Drafts,
): (threshold: number) => string {
  const table = { deck: readDeck(), addDaily: addsDaily() };
  const next = nextCard(table.deck);
  const modifiers = characters.flatMap((character) =>
    character
      ? [modifierOf({ ...scoresOf(character, stat as Stat, power || undefined, table), bonus: wholeIn(bonus) ?? 0 })]
      : [],
  );
  const ends = modifiers.length ? [Math.min(...modifiers), Math.max(...modifiers)] : [];
  return (threshold) => [...new Set(ends.map((modifier) => percent(chance(next, modifier, threshold))))].join("–");
}

function choicesView(character: Character | null, { stat, power }: Drafts): object {
  return {
    stats: optionsOf(STATS, "Stat", stat),
    powers: powerOptions(character, power),
    mode: rollMode() !== "public" && t(`Mode.${rollMode()}`),
  };
}

/** `arg` is a difficulty's threshold, "typed" for the one in the field, or "" to leave it to the GM. */
function optionsFrom(values: Drafts, arg: string): CheckOptions {
  const threshold = arg ? requiredWhole(arg === "typed" ? values.threshold : arg) : undefined;
  return { stat: values.stat, power: values.power || undefined, threshold, ...typedBonus(values) };
}

export function askCheck(actor: Actor, stat: string, power = ""): Promise<unknown> {
  return ask({
    game: "caos",
    title: t("Check.dialog", { name: actor.name }),
    template: TEMPLATE,
    view(drafts) {
      const chosen = { stat, power, ...drafts };
      const character = characterOf(actor);
      const offered = difficulties(chanceFor([character], chosen), game.user.isGM || Boolean(chosen.power));
      return { ...choicesView(character, chosen), difficulties: offered, declare: true };
    },
    answer: (values, arg) => checkFor(actor, optionsFrom(values, arg)),
  });
}

export function askHeroesForCheck(): Promise<unknown> {
  const heroes = livingHeroes();
  const present = ({ uuid }: Character): boolean => keepersOf(actorAt(uuid)).some((user) => user.active && !user.isGM);
  const chosen = (values: Drafts): Character[] => heroes.filter((hero) => values[hero.id] ?? present(hero));
  return ask({
    game: "caos",
    title: t("Check.ask"),
    template: TEMPLATE,
    view: (drafts) => ({
      ...choicesView(null, { stat: "agi", ...drafts }),
      checks: heroes.map((hero) => ({ name: hero.id, label: actorAt(hero.uuid)?.name, checked: present(hero) })),
      difficulties: difficulties(
        chanceFor(
          chosen(drafts).map(({ uuid }) => characterAt(uuid)),
          { stat: "agi", ...drafts },
        ),
      ),
    }),
    answer: (values, arg) => askChecksOf(chosen(values), optionsFrom(values, arg)),
  });
}

/** Those in the fight and on the scene, then those in the world who have no token there. */
function targetsFor(attacker: Actor): { value: string; label: string }[] {
  const placed = [...(game.combat?.combatants ?? []), ...(game.scenes.current?.tokens ?? [])];
  const seen = placed.flatMap(({ actor }) => (actor && (game.user.isGM || characterOf(actor)?.name) ? [actor] : []));
  const absent = game.actors.filter(
    (actor) => (actor.visible || actor.hasPlayerOwner) && !placed.some((token) => token.actor?.id === actor.id),
  );
  const unique = new Map([targeted() ?? attacker, ...seen, ...absent].map((actor) => [actor.uuid, actor]));
  const targets = [...unique.values()].filter((actor) => actor.uuid !== attacker.uuid && characterOf(actor));
  const names = targets.map(({ token, name }) => token?.name ?? name);
  return targets.map(({ uuid }, index) => {
    const name = names[index] ?? "";
    const copy = names.slice(0, index + 1).filter((other) => other === name).length;
    return { value: uuid, label: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${copy})` };
  });
}

export function askAttack(actor: Actor): Promise<unknown> {
  const targets = targetsFor(actor);
  return ask({
    game: "caos",
    title: t("Attack.dialog", { name: actor.name }),
    template: TEMPLATE,
    view(drafts) {
      const chosen = { stat: "agi", target: targets[0]?.value ?? "", ...drafts };
      const [character, target] = [characterOf(actor), characterAt(chosen.target)];
      const hit = target && chanceFor([character], chosen)(defenceOf(target, addsDaily()));
      return { ...choicesView(character, chosen), attack: { targets, chance: hit } };
    },
    answer: (values) => attackFor(actor, { ...optionsFrom(values, ""), target: actorAt(values.target ?? "") }),
  });
}
