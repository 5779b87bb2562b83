import { ask } from "../../core/apps/dialog.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { t } from "../../core/foundry/i18n.ts";
import { requiredWhole } from "../../core/foundry/input.ts";
import { actorAt, keepersOf } from "../../core/foundry/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { askCard } from "../chat/card-picker.ts";
import { typedBonus } from "../chat/check-actions.ts";
import { livingHeroes } from "../commands/characters.ts";
import { askChecksOf, attackFor, checkFor, type CheckOptions } from "../commands/check-options.ts";
import { characterOf, lastingName } from "../data/character.ts";
import { habitsOf, rememberHabits } from "../data/habits.ts";
import { ableTo, usablePower } from "../rules/able.ts";
import type { Character } from "../rules/character.ts";
import { attackDialogView, checkDialogView, groupDialogView } from "./check-dialog-view.ts";
import { CheckForm } from "./check-form.ts";
import { withCopy } from "./copies.ts";

const TEMPLATE = "caos/check-dialog";

function optionsFrom(values: Drafts): CheckOptions {
  return { stat: values.stat, power: values.power || undefined, action: values.action, ...typedBonus(values) };
}

/** `arg` is a difficulty's threshold, "typed" for the one in the field, or "" to leave it to the GM. */
function thresholdFrom(values: Drafts, arg: string): number | undefined {
  return arg ? requiredWhole(arg === "typed" ? values.threshold : arg) : undefined;
}

async function check(actor: Actor, values: Drafts, arg: string): Promise<unknown> {
  const options = { ...optionsFrom(values), threshold: thresholdFrom(values, arg) };
  if (values.real !== undefined) await rememberHabits(actor, { real: values.real });
  if (!values.real || options.threshold === undefined) return checkFor(actor, options);
  return askCard(lastingName(actor), (card) => checkFor(actor, { ...options, card }));
}

/** Declares an attack, and keeps its characteristic and power for the next. */
export async function attack(actor: Actor, target: Actor | null, options: CheckOptions): Promise<void> {
  await rememberHabits(actor, { stat: options.stat, power: options.power ?? "" });
  await attackFor(actor, { ...options, target });
}

type Offer = "check" | "attack" | "both";

function open(actor: Actor, offer: Offer, start: Drafts): Promise<unknown> {
  const character = ableTo(characterOf(actor) ?? refuse("wrongActor"), game.user.isGM);
  const name = lastingName(actor);
  const form = new CheckForm(actor, { real: habitsOf(actor).real ?? "", ...start });
  const titles = {
    check: () => t("Check.dialog", { name }),
    attack: () => t("Attack.dialog", { name }),
    both: () => `${name}: ${usablePower(character, start.power ?? "").name}`,
  };
  return ask({
    game: "caos",
    title: titles[offer](),
    template: TEMPLATE,
    view(drafts) {
      const chosen = form.follow(drafts);
      return {
        ...(offer !== "attack" && checkDialogView(actor, chosen)),
        ...(offer !== "check" && attackDialogView(actor, chosen)),
      };
    },
    answer: (values, arg) =>
      arg === "attack" ? attack(actor, actorAt(values.target ?? ""), optionsFrom(values)) : check(actor, values, arg),
  });
}

export function askCheck(actor: Actor, stat: string): Promise<unknown> {
  return withCopy(actor, (copy) => open(copy, "check", { stat }));
}

/** It starts from the character's last attack, unless `start` says otherwise. */
export function askAttack(actor: Actor, start: Drafts = {}): Promise<unknown> {
  const { stat = "", power = "" } = habitsOf(actor);
  return withCopy(actor, (copy) => open(copy, "attack", { stat, power, ...start }));
}

/** A power serves for a check or for an attack. */
export function usePower(actor: Actor, power: string): Promise<unknown> {
  return withCopy(actor, (copy) => open(copy, "both", { power }));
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
      ...groupDialogView(chosen(drafts), drafts),
      checks: heroes.map((hero) => ({ name: hero.id, label: actorAt(hero.uuid)?.name, checked: present(hero) })),
    }),
    answer: (values, arg) =>
      askChecksOf(chosen(values), { ...optionsFrom(values), threshold: thresholdFrom(values, arg) }),
  });
}
