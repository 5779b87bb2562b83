// Keeps the hidden cards that this user may see opened in this tab.

import { sleep } from "../../foundry/timers.ts";
import { tableChanged } from "../../foundry/watch.ts";
import { keysLoaded } from "../../seal/keys.ts";
import { type ChatCard, maySee, trustedCard } from "../cards/cards.ts";
import { CARDS_AT_ONCE, learnSecrets } from "./peek.ts";

/** The messages that could not be opened, for want of a GM or a key. */
const unopened = new Set<ChatMessage>();
/** By ciphertext, since a step and the macro that made it both ask. */
const opening = new Map<string, Promise<void>>();

let onOpened: ((message: ChatMessage) => void) | undefined;

function toOpen(message: ChatMessage): ChatCard | undefined {
  const card = trustedCard(message);
  return card?.veiled && maySee(card, game.user) ? card : undefined;
}

async function open(cards: ChatCard[]): Promise<void> {
  await learnSecrets(cards).catch(() => undefined);
  for (const { message, sealed } of cards) {
    opening.delete(sealed);
    if (toOpen(message)) unopened.add(message);
    else unopened.delete(message);
    message.reset();
    onOpened?.(message);
  }
  tableChanged();
}

/** Resolves once `message.system` has all that this user may see of it, or once that has proved impossible. */
export async function openForViewer(message: ChatMessage): Promise<ChatMessage> {
  const card = toOpen(message);
  if (!card) return message;
  const opened = opening.get(card.sealed) ?? open([card]);
  opening.set(card.sealed, opened);
  await opened;
  // A later step may have arrived meanwhile.
  return trustedCard(message)?.sealed === card.sealed ? message : openForViewer(message);
}

export function isToBeOpened(message: ChatMessage): boolean {
  return toOpen(message) !== undefined;
}

/** The newest first, and a few at a time, so that a long log holds up neither this tab nor the referee. */
async function openAll(messages: ChatMessage[]): Promise<void> {
  await keysLoaded();
  const cards = messages.flatMap((message) => toOpen(message) ?? []);
  while (cards.length) {
    await open(cards.splice(-CARDS_AT_ONCE));
    await sleep(0);
  }
}

/** For the `ready` hook. What stays shut is tried again when a GM comes or the keys change. */
export function openHiddenCards(repaint: (message: ChatMessage) => void): void {
  onOpened = repaint;
  const retry = (): void => void openAll([...unopened]);
  Hooks.on("userConnected", (user, connected) => connected && user.isGM && retry());
  Hooks.on("updateSetting", ({ key }) => key === "soglia.keys" && retry());
  void openAll(game.messages.contents);
}
