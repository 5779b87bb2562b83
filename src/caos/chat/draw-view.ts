import { t } from "../../core/foundry/i18n.ts";
import { difficultyOf, nameOf } from "../commands/check-text.ts";
import { cardName, faceOf } from "../data/faces.ts";
import { isAce, isJoker, KING, QUEEN } from "../rules/cards.ts";
import { type Check, needsPower, rewardsWait } from "../rules/check.ts";
import { type Draw, earnsXp, eventOf } from "../rules/draw.ts";

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** C13, C19: the arithmetic, line by line. */
function sumsOf(draw: Draw): { label: string; value: string }[] {
  const { card, value, suit, stat, score, daily, dailyValue, bonus, label } = draw;
  const played =
    value !== null && suit && isJoker(card) ? t("Check.jokerAs", { card: cardName(value, suit) }) : faceOf(card).label;
  return [
    { label: played, value: String(value ?? "?") },
    { label: t(`Stat.${stat}`), value: signed(score) },
    ...(dailyValue
      ? [{ label: t(daily ? "Check.daily" : "Character.FIELDS.bonus.label"), value: signed(dailyValue) }]
      : []),
    ...(bonus ? [{ label: label || t("Check.bonus"), value: signed(bonus) }] : []),
  ];
}

/** C2, C3, C13: what the card brings to the telling. */
function remarksOn(draw: Draw, check: Check): string[] {
  const { success, value, suit, card, hero } = draw;
  const remarks = {
    [`Theme.${suit}`]: suit,
    [rewardsWait(check, draw) ? "Check.jackWaits" : "Check.jack"]: earnsXp(draw),
    "Check.queen": success && value === QUEEN,
    "Check.king": success && value === KING,
    "Check.npcAce": isAce(card) && !hero,
    "Check.waived": draw === check && needsPower(check),
    "Check.complication": success === false && draw === check,
  };
  return Object.entries(remarks).flatMap(([key, applies]) => (applies ? [t(key)] : []));
}

/** A card that has been drawn, for the `caos/draw` template. */
export function drawView(draw: Draw, check: Check, records: boolean) {
  const { success, total, threshold, canon } = draw;
  const kind = draw !== check ? "guard" : check.attack ? "attack" : "check";
  const result = success ? "success" : "failure";
  const event = eventOf(draw);
  return {
    heading: kind === "guard" && t("Attack.guardTitle", { name: nameOf(draw) }),
    face: faceOf(draw.card),
    sums: sumsOf(draw),
    settled: success !== null,
    total,
    threshold: threshold !== null && {
      value: threshold,
      label: kind === "check" ? difficultyOf(threshold) : t(`Attack.against.${kind}`),
    },
    result,
    verdict: t(`Check.verdict.${kind}.${result}`),
    remarks: remarksOn(draw, check),
    event: event && {
      kind: event,
      name: t(`Event.${event}.name`),
      text: t(`Event.${event}.${event === "rescue" && !draw.hero ? "npcText" : "text"}`, { name: nameOf(draw) }),
      canon,
      field: records && (kind === "guard" ? "guardCanon" : "canon"),
    },
  };
}
