import { t } from "../../core/foundry/i18n.ts";
import type { Story, StoryHand, StoryLine, Teller } from "../../core/referee/chronicle/story.ts";
import { cardName, faceOf } from "../data/faces.ts";
import { isJoker } from "../rules/cards.ts";
import { type Check, isHidden } from "../rules/check.ts";
import { type Draw, earnsXp, eventOf } from "../rules/draw.ts";
import { damageText, drawsOf, lossText, nameOf, titleOf } from "./check-text.ts";

/** The verdict gives the result. A draw is named only if the check has another. */
function handOf(draw: Draw, named: boolean): StoryHand[] {
  const { card, value, suit, total, threshold } = draw;
  if (!card) return [];
  const joker = isJoker(card) && value !== null && suit && t("Check.jokerAs", { card: cardName(value, suit) });
  const details = {
    name: nameOf(draw),
    card: joker || faceOf(card).label,
    total: total ?? 0,
    threshold: threshold ?? 0,
  };
  const sum = (named ? `${details.name}: ` : "") + t("Story.draw", details);
  return [{ cards: [faceOf(card)], text: draw.success === null ? t("Check.summary.open", details) : sum }];
}

function eventLines(draw: Draw): StoryLine[] {
  const event = eventOf(draw);
  return event ? [{ who: t(`Event.${event}.name`), text: draw.canon, opposing: event === "twist" }] : [];
}

function costsOf(draw: Draw): string[] {
  const { success, power, downed } = draw;
  const loss = lossText({ loss: draw.lost });
  const sideEffect = power && `${t("Power.FIELDS.sideEffect.label")}: ${power.sideEffect}${loss && ` (${loss})`}`;
  const costs = [
    success && sideEffect,
    downed && t("Check.downed", { name: nameOf(draw) }),
    earnsXp(draw) && t("Check.jack"),
  ];
  return costs.flatMap((cost) => cost || []);
}

function tell(check: Check): Story | null {
  const { action, attack, success } = check;
  if (isHidden(check) || (check.phase === "done" && success === null)) return null;
  const draws = drawsOf(check);
  const verdict = `Check.verdict.${attack ? "attack" : "check"}.${success ? "success" : "failure"}`;
  return {
    who: nameOf(check),
    title: action || titleOf(check),
    about: [action && titleOf(check), ...draws.map(({ power }) => power?.name)].filter(Boolean).join(" · "),
    // A character with no name is hidden from the players.
    actors: [check.name && check.actor, attack?.name && attack.target].flatMap((uuid) => uuid || []),
    hands: draws.flatMap((draw) => handOf(draw, draws.length > 1)),
    lines: draws.flatMap(eventLines),
    verdict: success === null ? undefined : { text: t(verdict), won: success },
    costs: [...draws.flatMap(costsOf), damageText(check)].filter(Boolean),
  };
}

/** Aces, jokers, a power that works and a blow that fells go in by themselves. A plain check stays two writes. */
export const checkTeller: Teller<Check> = {
  tell,
  goesIn: (check) =>
    drawsOf(check).some((draw) => eventOf(draw) ?? (draw.success && draw.power)) || Boolean(check.attack?.fell),
  when: ({ day }) => ({ day }),
};
