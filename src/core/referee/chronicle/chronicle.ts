// Which cards are in the chronicle, and the referee's writing of them.

import { type Moment, todayIn } from "../../foundry/games.ts";
import { type CardKind, type ChatCard, isHiddenCard, isUnfinished, untrustedCard } from "../cards/cards.ts";
import { type Chapter, fileCard, type Filed, filedAs, oldPageOf } from "./chronicle-pages.ts";
import { entryFor } from "../cards/move-table.ts";
import type { Story } from "./story.ts";

export type Choice = Pick<Filed, "choice" | "chosenBy">;

/** A kind with no teller of its own is told by its summary. */
export function storyOf(kind: CardKind, state: object): Story | null {
  return kind.chronicle ? kind.chronicle.tell(state) : { title: kind.summary(state), tone: "note" };
}

/** Null for a hidden card, whose state a GM's tab may have opened. */
export function publicStory(card: ChatCard): Story | null {
  return isHiddenCard(card) ? null : storyOf(card.kind, card.state);
}

function today({ kind, state }: ChatCard): Moment {
  return todayIn(kind.game(state));
}

/** Each card remembers when it was posted, so that one added days later still goes in its own chapter. */
export function dateNewCards(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    const card = untrustedCard(message);
    if (card && !message.flags.soglia?.posted) message.updateSource({ flags: { soglia: { posted: today(card) } } });
  });
}

export function chapterOf(card: ChatCard): Chapter {
  const { kind, state, message } = card;
  const { day, night } = { ...(message.flags.soglia?.posted ?? today(card)), ...kind.chronicle?.when?.(state) };
  return { game: kind.game(state), day, night };
}

export function isInChronicle(card: string): boolean {
  const filed = filedAs(card);
  return filed ? Boolean(filed.state) && filed.choice !== "out" : oldPageOf(card) !== undefined;
}

export function recordOf(card: ChatCard, { choice, chosenBy }: Choice): Filed {
  const { kind, state, steps, requester, message } = card;
  const isKept = (choice || kind.chronicle?.goesIn?.(state)) && publicStory(card);
  return {
    type: kind.type,
    state: isKept ? JSON.stringify(state) : "",
    first: steps[0]?.n ?? 0,
    step: steps.at(-1)?.n ?? 0,
    requester,
    speaker: message.speaker.actor ? `Actor.${message.speaker.actor}` : "",
    choice,
    chosenBy,
  };
}

/** A push or a line stays one write. Until the card's next move, readers take it from the card, which cannot be lost. */
function canWait(card: ChatCard): boolean {
  return isUnfinished(card) && Boolean(entryFor(card.kind.moves, card.steps.at(-1)?.type ?? "")?.repeats);
}

/** Brings the chronicle's copy of a card up to date, if it has or should have one. */
export async function writeChronicle(card: ChatCard): Promise<void> {
  const filed = filedAs(card.id);
  const record = recordOf(card, filed ?? { choice: "", chosenBy: "" });
  const isCurrent = filed ? filed.state === record.state || filed.step > record.step : !record.state;
  // An old page must learn that its card has been undone.
  const hasOutlivedCard = !filed && oldPageOf(card.id) !== undefined;
  if ((isCurrent && !hasOutlivedCard) || (record.state && canWait(card))) return;
  await fileCard(card.id, record, chapterOf(card));
}
