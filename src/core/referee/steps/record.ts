// The referee's two writes to the log: a new card, and a further step on one.

import { t } from "../../foundry/i18n.ts";
import { speakerFor } from "../../foundry/speaker.ts";
import { inert } from "../../foundry/templates.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Call } from "../call.ts";
import { AS_STEP } from "../repairs/card-copies.ts";
import { stepMadeBy } from "../cards/card-index.ts";
import { type Audience, type CardKind, type ChatCard, type PlayedWithRolls, trustedCard } from "../cards/cards.ts";
import { ledger } from "./ledger.ts";
import type { AnyMove } from "../cards/move-table.ts";
import { storedAfter, storedForm, withSealedEffects } from "../secrets/veil.ts";

export const EVERYONE: Audience = { whisper: [], blind: false };

export type Opening<State> = PlayedWithRolls<State> & { speaker?: { actor: Actor; name: string } };

function contentOf<State extends object>(
  kind: Pick<CardKind<State>, "summary">,
  state: State,
  audience: Audience,
): string {
  const summary = audience.whisper.length ? t("Card.private") : kind.summary(state);
  // With an element in `content`, Foundry does not render the rolls there itself.
  return `<p>${inert(foundry.utils.escapeHTML(summary))}</p>`;
}

/** Posts new cards in one write, and gives the id of the first. Only the last may have effects. */
export async function post<State extends object, Move extends AnyMove>(
  call: Call,
  kind: CardKind<State, Move>,
  ...openings: Opening<State>[]
): Promise<string> {
  const requester = call.user.id ?? "";
  const prepared = openings.map(async ({ state, speaker, rolls, ...played }, index) => {
    const audience = kind.audience?.(state, requester) ?? EVERYONE;
    const step = await withSealedEffects(ledger.step({ id: call.id, user: requester, type: kind.type }, played));
    const id = index ? foundry.utils.randomID() : call.id;
    return {
      _id: id,
      type: kind.type,
      system: { ...(await storedForm(kind, id, state, [step])), requester },
      content: contentOf(kind, state, audience),
      speaker: speaker?.name ? speakerFor(speaker.actor, speaker.name) : { alias: call.user.name },
      ...audience,
      // A Dice So Nice prompt on the referee's screen would hold up the whole table.
      ...(rolls && {
        rolls: serialised(rolls),
        sound: CONFIG.sounds.dice,
        flags: { "dice-so-nice": { interactive: false } },
      }),
    };
  });
  const data = await Promise.all(prepared);
  call.confirm();
  await ChatMessage.implementation.createDocuments(data as ChatMessage.CreateData[], { ...AS_STEP, keepId: true });
  const last = data.at(-1)?._id ?? "";
  if (!game.messages.has(last)) refuse("writeFailed");
  await ledger.finish(call.confirm);
  return call.id;
}

function serialised(rolls: Roll[]): string[] {
  return rolls.map((roll) => JSON.stringify(roll));
}

export async function advance(
  call: Call,
  card: ChatCard,
  type: string,
  outcome: PlayedWithRolls<object>,
): Promise<void> {
  const { kind, message, requester } = card;
  const { state, rolls, ...played } = outcome;
  const before = kind.audience?.(card.state, requester) ?? EVERYONE;
  const audience = kind.audience?.(state, requester) ?? EVERYONE;
  const changesAudience = before.whisper.length !== audience.whisper.length;
  const step = await withSealedEffects(ledger.step({ id: call.id, user: call.user.id ?? "", type }, played));
  const changes = {
    system: await storedAfter(card, state, step),
    content: contentOf(kind, state, audience),
    ...(changesAudience && audience),
    // Dice So Nice shows only the rolls past the old length.
    ...(rolls && { rolls: serialised([...message.rolls, ...rolls]) }),
  };
  call.confirm();
  await message.update(changes as ChatMessage.UpdateData, { ...AS_STEP, diff: false });
  if (trustedCard(game.messages.get(card.id))?.steps.at(-1)?.id !== call.id) refuse("writeFailed");
  await ledger.finish(call.confirm);
}

/** The message that a request has posted. It was made, even if the chat has been cleared since. */
export function messageWith(id: string): ChatMessage {
  return game.messages.get(id) ?? stepMadeBy(game.user.id, id)?.deleted ?? refuse("cardGone");
}
