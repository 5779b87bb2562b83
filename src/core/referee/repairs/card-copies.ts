// A card can go wrong in two ways: it is deleted unfinished, or a former referee's write lands on it late. Each GM's tab
// keeps copies of the cards in play, so that whichever is the referee can put them back.

import { notify, t } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import { indexCard, newestStep, openCards, unindexCard } from "../cards/card-index.ts";
import { type ChatCard, isUnfinished, trustedCard } from "../cards/cards.ts";
import { disturb } from "../interruption.ts";
import { ledger } from "../steps/ledger.ts";

type DiceHook = (id: string, interception: { willTrigger3DRoll: boolean }) => void;

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the Foundry types take new hooks only here
  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: DiceHook;
      diceSoNiceMessageProcessed: DiceHook;
    }
  }
}

/** A write's options reach every tab, and these say what the referee's write is. */
export const AS_STEP = { soglia: "step" };
const AS_RESTORED = { soglia: "restored" };

/** A repair that the server refuses holds up play for this long at most. */
const GIVE_UP_MS = 60_000;
/** How many finished cards are copied at start-up. One that changes later is copied then. */
const RECENT_CARDS = 50;

/** What to put back for each card. Null if it should not exist. */
const copies = new Map<string, ChatMessage.Source | null>();
/** The cards that differ from their copies, and when the referee first failed to mend each. */
const damaged = new Map<string, number | undefined>();
const reposted = new WeakSet<ChatMessage>();

export function isRestoring(options: object): boolean {
  return isMarked(options, AS_RESTORED);
}

function isMarked(options: object, { soglia }: typeof AS_STEP): boolean {
  return "soglia" in options && options.soglia === soglia;
}

function keepCopy({ id, message }: ChatCard): void {
  if (game.user.isGM) copies.set(id, message.toObject());
  damaged.delete(id);
}

function markDamaged(id: string): void {
  if (!game.user.isGM) return;
  damaged.set(id, undefined);
  disturb();
}

export function startCopies(): void {
  const recent = game.messages.contents.slice(-RECENT_CARDS).flatMap((message) => trustedCard(message) ?? []);
  for (const card of [...openCards(), ...recent]) keepCopy(card);
  // Dice So Nice throws the dice of every new message, unless it is told not to. Before version 6 it asked in the second hook.
  const keepDiceStill: DiceHook = (id, interception) => {
    const message = game.messages.get(id);
    if (message && reposted.delete(message)) interception.willTrigger3DRoll = false;
  };
  Hooks.on("diceSoNiceMessagePreProcess", keepDiceStill);
  Hooks.on("diceSoNiceMessageProcessed", keepDiceStill);
}

/** Call in every tab as a card is created or updated. Says whether its last step may be announced as new. */
export function cardWritten(card: ChatCard, action: "create" | "update", options: object): boolean {
  const step = isMarked(options, AS_STEP) ? card.steps.at(-1) : undefined;
  if (step && (step.n < (newestStep()?.step.n ?? 0) || ledger.rejects(step))) {
    if (game.user.isGM) notify("warn", t("Referee.lateStep"), true);
    if (action === "create" && !copies.has(card.id)) copies.set(card.id, null);
    if (copies.has(card.id)) markDamaged(card.id);
    return false;
  }
  const isRestored = isRestoring(options);
  // Someone else's edit of a damaged card must not become its copy.
  if (damaged.has(card.id) && !step && !isRestored) return false;
  indexCard(card);
  keepCopy(card);
  if (step && ledger.isForeign(step)) disturb();
  if (isRestored && action === "create") reposted.add(card.message);
  return !isRestored;
}

/** Call in every tab as a card is deleted. */
export function cardDeleted(card: ChatCard, options: object): void {
  const takenBack = isRestoring(options) || copies.get(card.id) === null;
  unindexCard(card, { takenBack });
  if (!takenBack && (isUnfinished(card) || damaged.has(card.id))) {
    if (!damaged.has(card.id)) keepCopy(card);
    return markDamaged(card.id);
  }
  copies.delete(card.id);
  damaged.delete(card.id);
}

function restore(id: string): Promise<unknown> | undefined {
  const message = game.messages.get(id);
  const copy = copies.get(id);
  if (!copy) return message?.delete({ ...AS_RESTORED } as object);
  const data = { ...foundry.utils.deepClone(copy), author: game.user.id, sound: null };
  if (message) return message.update(data as ChatMessage.UpdateData, { ...AS_RESTORED, diff: false });
  return ChatMessage.implementation.create(data, { ...AS_RESTORED, keepId: true });
}

export function hasDamagedCards(): boolean {
  return damaged.size > 0;
}

/** Puts back every damaged card, or refuses. */
export async function restoreCards(confirm: () => void): Promise<void> {
  for (const [id, failingSince = Date.now()] of damaged) {
    confirm();
    await restore(id)?.catch(console.warn);
    if (!damaged.has(id)) continue;
    damaged.set(id, failingSince);
    if (Date.now() - failingSince < GIVE_UP_MS) refuse("blocked");
    damaged.delete(id);
    notify("error", t("Referee.notRestored"), true);
  }
}
