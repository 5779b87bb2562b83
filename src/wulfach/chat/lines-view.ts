import type { LocalState } from "../../core/chat/local.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { t } from "../../core/foundry/i18n.ts";
import type { ActCard } from "../commands/act-card.ts";
import { speakerOf } from "../commands/act-text.ts";
import { seatOf } from "../commands/seats.ts";
import type { Side } from "../rules/act.ts";
import { type ActMove, voice, voices } from "../rules/moves.ts";

/** The side that this user's next line is for: the one that they picked, if they still may speak for it. */
export function chosenVoice(card: ActCard, drafts: Drafts): Side | null {
  const seat = seatOf(card, game.user);
  return voices(seat).find((side) => side === drafts.side) ?? voice(card.state, seat);
}

function pendingLines(card: ActCard, { pending }: LocalState) {
  return pending.flatMap(({ move, user, waits }) => {
    const said = move as ActMove;
    if (said.type !== "say") return [];
    const seat = seatOf(card, user);
    const side = said.side ?? voice(card.state, seat);
    const onItsWay = t(waits ? "Act.waitingBy" : "Act.pendingBy", { name: user.name });
    return side && voices(seat).includes(side) ? [{ side, text: said.text, onItsWay }] : [];
  });
}

export function linesView(card: ActCard, local: LocalState) {
  const act = card.state;
  const sides = voices(seatOf(card, game.user));
  const side = chosenVoice(card, local.drafts);
  return {
    lines: [...act.lines, ...pendingLines(card, local)].map((line) => ({ ...line, who: speakerOf(act, line.side) })),
    speakingAs: side && t("Act.speakAs", { name: speakerOf(act, side) }),
    speakers:
      sides.length > 1 && sides.map((value) => ({ value, label: speakerOf(act, value), selected: value === side })),
  };
}
