import { openMoves } from "../../core/chat/display.ts";
import type { LocalState } from "../../core/chat/local.ts";
import { plural, t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { mayEnterByHand } from "../../core/foundry/settings.ts";
import { isAbandoned, revisionOf } from "../../core/referee/cards/cards.ts";
import type { ActCard } from "../commands/act-card.ts";
import { fateText, intentText } from "../commands/act-text.ts";
import { contextOf, holderOf, seatOf } from "../commands/seats.ts";
import { innocencesOf } from "../data/innocence.ts";
import { villagerData } from "../data/villager.ts";
import { type Act, blockOf, type Fate, isPlacing, lostTokens } from "../rules/act.ts";
import { AGAINST } from "../rules/intents.ts";
import { type ActContext, whyNot } from "../rules/moves.ts";
import { fadingSlip, sacrificeable } from "../rules/villager.ts";
import { diceView } from "./dice-view.ts";
import { linesView } from "./lines-view.ts";
import { TokenLayout } from "./placing-view.ts";

/** W7 to W11, W15: who speaks now, and what they are to describe. */
function cuesOf(act: Act, { villager, settings }: ActContext): [side: "player" | "opponent", cue: string][] {
  if (act.outcome === "gaveUp")
    return [
      ["opponent", "stateAdversity"],
      ["player", "defeat"],
    ];
  if (act.outcome === "conceded") return [["opponent", "conceded"]];
  if (act.outcome === "won") return [["player", "outcome"]];
  if (act.phase === "tied") return [["player", "tie"]];
  const extraWaits = act.dice.length > act.pool && !act.dice.at(-1)?.pushed;
  const spent =
    villager && fadingSlip(villager) ? "extra" : villager && sacrificeable(villager).length ? "sacrifice" : "spent";
  const next = extraWaits ? "corruption" : act.dice.every(({ pushed }) => pushed) ? spent : "push";
  if (act.turn === "player") return [["player", next]];
  const adversity = act.total ? "more" : "adversity";
  // On a voice call nobody hands over the turn, so the card also says what comes next.
  return settings.waitForTurn
    ? [["opponent", adversity]]
    : [
        ["opponent", adversity],
        ["player", next],
      ];
}

/** The back of a slip that has been turned over. One that was blank then may have been written since. */
export function backView(act: Act, id: string, known: string) {
  const slip = innocencesOf(actorAt(act.actor)).find(({ parent }) => parent.id === id);
  const back = known || slip?.contrappasso;
  return {
    back,
    unreadable: !back && Boolean(slip?.sealed.text),
    write: !back && slip?.whyNotWrite(game.user) === null && slip.parent.uuid,
  };
}

export function fateView(act: Act, fate: Fate) {
  const turned = !isPlacing(fate);
  return { ...fate, turned, text: fateText(fate), ...(turned && backView(act, fate.slip, fate.contrappasso)) };
}

export function actView(card: ActCard, local: LocalState) {
  const act = card.state;
  const context = contextOf(act);
  const { villager, settings } = context;
  const seat = seatOf(card, game.user);
  const can = openMoves(card, (type) => whyNot(act, type, seat, context));
  const lines = linesView(card, local);
  const lost = lostTokens(act);
  const countdown = game.settings.get("soglia", "countdown");
  const usesRealDice = game.settings.get("soglia", "byHand") || (act.byHand && mayEnterByHand(game.user));
  return {
    ...diceView(card, local),
    ...lines,
    block: blockOf(act),
    byHand: act.byHand,
    intent: intentText(act),
    pairing: t("Act.pairing", { first: t(`Score.${act.pairing}`), second: t(`Score.${AGAINST[act.pairing]}`) }),
    opponent: [t(`Role.${act.role}`), game.users.get(holderOf(act))?.name].filter(Boolean).join(" · "),
    threshold: act.threshold,
    phase: act.phase,
    outcome: act.outcome,
    verdict: act.outcome ? t(`Act.outcome.${act.outcome}`) : act.phase === "tied" && t("Act.outcome.tied"),
    countdown: local.shownAt !== undefined && revisionOf(card) === 1 && countdown,
    cues: (isAbandoned(card) ? [] : cuesOf(act, context)).map(([who, cue]) => ({
      who: who === "player" ? act.name : t(`RoleSubject.${act.role}`),
      text: t(`Cue.${cue}`),
      mine: seat[who],
    })),
    qualities: act.phase === "climbing" && villagerData(actorAt(act.actor))?.qualities,
    fates: act.fates.map((fate) => fateView(act, fate)),
    reserved: act.reserved && plural("Act.reserved", act.reserved),
    lost: lost && plural("Act.lost", lost),
    award: act.phase === "placing" && plural("Act.award", act.award),
    // A line that is half typed keeps its field, even if the transcript has filled up meanwhile.
    can: {
      ...can,
      pass: can.pass && settings.waitForTurn,
      say: can.say || Boolean(lines.speakingAs && local.drafts.line),
    },
    sacrifices: can.sacrifice && villager && sacrificeable(villager),
    fading: can.rollExtra && villager && fadingSlip(villager),
    realFaces: can.rollExtra && usesRealDice && [1, 2, 3, 4, 5, 6],
    layout: can.place && villager && new TokenLayout(act, villager, settings, local.drafts).view(),
    gone: !villager && act.phase !== "done",
  };
}
