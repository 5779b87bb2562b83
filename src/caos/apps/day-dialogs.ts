import { ask } from "../../core/apps/dialog.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { t } from "../../core/foundry/i18n.ts";
import { askCards } from "../chat/card-picker.ts";
import { isSpare, livingHeroes } from "../commands/characters.ts";
import { awaitsFirstDeal, dealFirstDay, dealMissingCards, nightOf, startDay, turnCard } from "../commands/day.ts";
import { readDeck } from "../data/deck.ts";
import type { Character } from "../rules/character.ts";
import { atDawn, emptySlots, returnsAtDawn } from "../rules/deals.ts";
import type { Deck, Place } from "../rules/deck.ts";

/** "Deal Day 1" until the first deal, and "New Day" from then on. */
export function dayButton(deck: Deck): string {
  return t(awaitsFirstDeal(deck) ? "Day.first" : "Day.new");
}

/** A label for each card that these heroes are about to draw, in the order of the deal. */
function slotLabels(deck: Deck, heroes: Character[]): string[] {
  return heroes.flatMap((hero) =>
    emptySlots(deck, hero).map((slot) => {
      const power = hero.powers.find(({ id }) => id === slot);
      return `${game.actors.get(hero.id)?.name}: ${power?.name ?? t(`StatShort.${slot}`)}`;
    }),
  );
}

export function askRealDaily(hero: Character): Promise<unknown> {
  return askCards({
    title: t("Deal.missing"),
    slots: slotLabels(readDeck(), [hero]),
    answer: (cards) => dealMissingCards({ actor: hero.uuid, cards }),
  });
}

export function askNewDay(): Promise<unknown> {
  const deck = readDeck();
  const isFirst = awaitsFirstDeal(deck);
  const heroes = livingHeroes();
  const checks = heroes.map((hero) => {
    const name = game.actors.get(hero.id)?.name ?? "";
    return { name: hero.id, label: isSpare(hero) ? t("Day.spare", { name }) : name, checked: !isSpare(hero) };
  });
  const hints = [heroes.length > 0 && !isFirst && t("Day.hint"), heroes.some(isSpare) && t("Day.spareHint")];
  const view = {
    text: t(isFirst ? "Day.firstText" : "Day.text"),
    hint: hints.filter(Boolean).join(" "),
    checks,
    confirm: isFirst ? t("Day.first") : t("Day.confirm", { day: deck.day + 1 }),
    byHand: heroes.length > 0,
  };
  const answer = (ticked: Drafts, arg: string): unknown => {
    const awake = heroes.map(({ id }) => id).filter((id) => !ticked[id]);
    const deal = (cards?: string[]): unknown =>
      isFirst ? dealFirstDay({ awake, cards }) : startDay({ from: deck.day, awake, cards });
    const { sleepers, spare } = nightOf(awake);
    if (arg !== "real" || !sleepers.length) return deal();
    const giving = [...sleepers, ...spare];
    const slots = slotLabels(isFirst ? readDeck() : atDawn(readDeck(), giving), sleepers);
    const returning = (place: Place): boolean => !isFirst && returnsAtDawn(place, giving);
    return askCards({ title: view.confirm, slots, returning, answer: deal });
  };
  return ask({ game: "caos", title: dayButton(deck), template: "caos/day-dialog", view: () => view, answer });
}

export function askRealLuck(): Promise<unknown> {
  return askCards({ title: t("Deal.luck"), slots: [t("Deal.luck")], answer: ([card]) => turnCard({ card }) });
}
