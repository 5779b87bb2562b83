import type { LocalState } from "../../core/chat/local.ts";
import type { ActCard } from "../commands/act-card.ts";
import { seatOf } from "../commands/seats.ts";
import type { ActMove } from "../rules/moves.ts";
import { tumblingOn } from "./dice-so-nice.ts";

/** The height of the stair that wins, in hundredths of the threshold's. */
const OVER_THE_TOP = 116;

/** A push shows at once on every screen. It goes back if the referee refuses. */
function pendingPushes(card: ActCard, { pending }: LocalState): number[] {
  return pending.flatMap(({ move, user }) => {
    const pushed = move as ActMove;
    return pushed.type === "push" && card.state.phase === "climbing" && seatOf(card, user).owner ? [pushed.die] : [];
  });
}

export function diceView(card: ActCard, local: LocalState) {
  const { state: act, steps } = card;
  const moving = pendingPushes(card, local);
  const order = [...steps.flatMap(({ type, undo }) => (type === "push" ? [undo?.die] : [])), ...moving];
  const tumbling = tumblingOn(card);
  const dice = act.dice.map(({ value, pushed }, index) => ({
    value,
    index,
    extra: index >= act.pool,
    pending: !pushed && moving.includes(index),
    pushed: pushed || moving.includes(index),
    fresh: index === order.at(-1) && pushed && steps.at(-1)?.type === "push",
    rolling: tumbling === "last" && index >= act.pool && index === act.dice.length - 1,
  }));
  const share = (points: number): number => Math.min(100, Math.round((100 * points) / act.threshold));
  let total = 0;
  const front = dice
    .filter(({ pushed }) => pushed)
    .sort((a, b) => order.lastIndexOf(a.index) - order.lastIndexOf(b.index))
    .map((die) => {
      total += die.value;
      return { ...die, height: total > act.threshold ? OVER_THE_TOP : share(total) };
    });
  return {
    dice,
    front,
    total,
    tumbling: tumbling === "all",
    short: Math.max(0, act.threshold - total),
    waiting: act.phase === "climbing" && front.length < dice.length,
    filled: share(total),
    behind: act.d20s.toSorted((a, b) => b - a).slice(1),
  };
}
