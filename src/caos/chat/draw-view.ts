import { t } from "../../core/foundry/i18n.ts";
import { difficultyOf, lossText, nameOf } from "../commands/check-text.ts";
import { cardName, faceOf } from "../data/faces.ts";
import { isAce, isJoker, KING, QUEEN } from "../rules/cards.ts";
import { type Check, needsPower, rewardsWait } from "../rules/check.ts";
import { type Draw, earnsXp, eventOf } from "../rules/draw.ts";

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** C4: what a joker was played as. */
function jokerAs({ card, value, suit }: Draw): string {
  return value !== null && suit && isJoker(card) ? t("Check.jokerAs", { card: cardName(value, suit) }) : "";
}

/** C13, C19: the arithmetic, line by line. */
function sumsOf(draw: Draw): { label: string; value: string }[] {
  const { card, value, stat, score, daily, dailyValue, bonus, label } = draw;
  return [
    { label: jokerAs(draw) || faceOf(card).label, value: String(value ?? "?") },
    { label: t(`Stat.${stat}`), value: signed(score) },
    ...(dailyValue
      ? [{ label: t(daily ? "Check.daily" : "Character.FIELDS.bonus.label"), value: signed(dailyValue) }]
      : []),
    ...(bonus ? [{ label: label || t("Check.bonus"), value: signed(bonus) }] : []),
  ];
}

/** C2, C3, C13: what the card brings to the telling. An attack keeps its suits' themes with the working. */
function remarksOn(draw: Draw, check: Check): string[] {
  const { success, value, suit, card, hero } = draw;
  const remarks = {
    [`Theme.${suit}`]: suit && !check.attack,
    [rewardsWait(check, draw) ? "Check.jackWaits" : "Check.jack"]: earnsXp(draw),
    "Check.queen": success && value === QUEEN,
    "Check.king": success && value === KING,
    "Check.npcAce": isAce(card) && !hero,
    "Check.waived": draw === check && needsPower(check),
    "Check.complication": success === false && draw === check,
  };
  return Object.entries(remarks).flatMap(([key, applies]) => (applies ? [t(key)] : []));
}

/** C16: what it really took, or what it will take at the reveal. */
function sideEffectView(draw: Draw, check: Check) {
  const { power, success, lost, downed } = draw;
  if (!power || !success) return null;
  const waits = rewardsWait(check, draw);
  const loss = lossText(waits ? power : { loss: lost });
  return {
    text: power.sideEffect,
    loss,
    waits: waits && loss,
    out: downed && t("Check.downed", { name: nameOf(draw) }),
  };
}

/** A card that has been drawn. `records` is whether this user may write down what its event made canon. */
export function drawView(draw: Draw, check: Check, { records, turns }: { records: boolean; turns: boolean }) {
  const { success, total, threshold, canon, suit, byHand } = draw;
  const kind = draw !== check ? "guard" : check.attack ? "attack" : "check";
  const result = success ? "success" : "failure";
  const event = eventOf(draw);
  const label = kind === "check" ? difficultyOf(threshold ?? 0, check.thresholds) : t(`Attack.against.${kind}`);
  return {
    heading: kind === "guard" && t("Attack.guardTitle", { name: nameOf(draw) }),
    face: faceOf(draw.card),
    turns,
    byHand,
    sums: sumsOf(draw),
    total,
    threshold: threshold !== null && { value: threshold, label },
    against: t("Check.against", { threshold: threshold ?? 0 }),
    result,
    verdict: success !== null && t(`Check.verdict.${kind}.${result}`),
    remarks: [jokerAs(draw), ...remarksOn(draw, check)].filter(Boolean),
    theme: suit && check.attack && t(`Theme.${suit}`),
    sideEffect: sideEffectView(draw, check),
    event: event && {
      kind: event,
      name: t(`Event.${event}.name`),
      text: t(`Event.${event}.${event === "rescue" && !draw.hero ? "npcText" : "text"}`, { name: nameOf(draw) }),
      canon,
      field: records && (kind === "guard" ? "guardCanon" : "canon"),
    },
  };
}
