import { openMoves } from "../../core/chat/display.ts";
import type { LocalState } from "../../core/chat/local.ts";
import { plural, t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { revisionOf } from "../../core/referee/cards.ts";
import type { ActCard } from "../commands/act-card.ts";
import { fateText, intentText, speakerOf } from "../commands/act-text.ts";
import { contextOf, seatOf } from "../commands/seats.ts";
import { innocencesOf } from "../data/innocence.ts";
import { villagerData } from "../data/villager.ts";
import { type Act, type Fate, lostTokens } from "../rules/act.ts";
import { AGAINST } from "../rules/intents.ts";
import { type ActContext, type ActMove, voice, whyNot } from "../rules/moves.ts";
import { fadingSlip, sacrificeable } from "../rules/villager.ts";
import { TokenLayout } from "./placing.ts";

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

function fateView(act: Act, fate: Fate) {
  const slip = innocencesOf(actorAt(act.actor)).find(({ parent }) => parent.id === fate.slip);
  const turned = fate.kind === "flipped" || fate.kind === "lost";
  const back = turned ? fate.contrappasso || slip?.contrappasso : "";
  return {
    ...fate,
    turned,
    back,
    text: fateText(fate),
    unreadable: turned && !back && Boolean(slip?.sealed.text),
    write: turned && !back && slip?.whyNotWrite(game.user) === null && slip.parent.uuid,
  };
}

function diceView({ state: act, steps }: ActCard, local: LocalState) {
  // The pusher sees a die move at once. It goes back if the referee refuses.
  const moving = (local.pending.map(({ move }) => move) as ActMove[]).flatMap((move) =>
    move.type === "push" ? [move.die] : [],
  );
  const order = [...steps.flatMap(({ type, undo }) => (type === "push" ? [undo?.die] : [])), ...moving];
  const dice = act.dice.map(({ value, pushed }, index) => ({
    value,
    index,
    extra: index >= act.pool,
    pending: !pushed && moving.includes(index),
    pushed: pushed || moving.includes(index),
    // Only the pusher has already seen it move.
    fresh: index === order.at(-1) && pushed && steps.at(-1)?.user !== game.user.id,
  }));
  const front = dice
    .filter(({ pushed }) => pushed)
    .sort((a, b) => order.lastIndexOf(a.index) - order.lastIndexOf(b.index));
  const total = front.reduce((sum, { value }) => sum + value, 0);
  return {
    dice,
    front,
    total,
    waiting: act.phase === "climbing" && front.length < dice.length,
    filled: Math.min(100, Math.round((100 * total) / act.threshold)),
    behind: act.d20s.toSorted((a, b) => b - a).slice(1),
  };
}

export function actView(card: ActCard, local: LocalState) {
  const act = card.state;
  const context = contextOf(act);
  const { villager, settings } = context;
  const seat = seatOf(card, game.user);
  const can = openMoves(card, (type) => whyNot(act, type, seat, context));
  const side = voice(act, seat);
  const lost = lostTokens(act);
  const countdown = game.settings.get("soglia", "countdown");
  return {
    ...diceView(card, local),
    intent: intentText(act),
    pairing: t("Act.pairing", { first: t(`Score.${act.pairing}`), second: t(`Score.${AGAINST[act.pairing]}`) }),
    opponent: [t(`Role.${act.role}`), game.users.get(act.opponent)?.name].filter(Boolean).join(" · "),
    threshold: act.threshold,
    phase: act.phase,
    outcome: act.outcome,
    verdict: act.outcome ? t(`Act.outcome.${act.outcome}`) : act.phase === "tied" && t("Act.outcome.tied"),
    countdown: local.shownAt !== undefined && revisionOf(card) === 1 && countdown,
    cues: cuesOf(act, context).map(([who, cue]) => ({
      who: speakerOf(act, who),
      text: t(`Cue.${cue}`),
      mine: seat[who],
    })),
    qualities: act.phase === "climbing" && villagerData(actorAt(act.actor))?.qualities,
    lines: act.lines.map((line) => ({ ...line, who: speakerOf(act, line.side) })),
    speakingAs: side && t("Act.speakAs", { name: speakerOf(act, side) }),
    fates: act.fates.map((fate) => fateView(act, fate)),
    reserved: act.reserved && plural("Act.reserved", act.reserved),
    lost: lost && plural("Act.lost", lost),
    award: act.phase === "placing" && plural("Act.award", act.award),
    // A line that is half typed keeps its field, even if the transcript has filled up meanwhile.
    can: { ...can, pass: can.pass && settings.waitForTurn, say: can.say || Boolean(side && local.drafts.line) },
    sacrifices: can.sacrifice && villager && sacrificeable(villager),
    fading: can.rollExtra && villager && fadingSlip(villager),
    layout: can.place && villager && new TokenLayout(act, villager, settings, local.drafts).view(),
    gone: !villager && act.phase !== "done",
  };
}
