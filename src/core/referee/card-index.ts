// What play needs to know of the chat log. It is read once, and then kept up to date as cards arrive.

import type { Step } from "../rules/steps.ts";
import { type CardKind, type ChatCard, isOfKind, isUnfinished, trustedCard } from "./cards.ts";
import type { AnyMove } from "./move-table.ts";

/** A step, and the id of the card that records it. It is remembered even if the card is deleted. */
export interface Recorded {
  card: string;
  step: Step;
}

class CardIndex {
  readonly unfinished = new Set<string>();
  /** By the ids of the sender and of the request. */
  readonly requests = new Map<string, Recorded>();
  /** By a character's UUID, the opening of their latest act or check. */
  readonly openings = new Map<string, Recorded>();
  newest: Recorded | undefined;

  constructor() {
    for (const message of game.messages) this.add(message);
    Hooks.on("createChatMessage", (message) => this.add(message));
    Hooks.on("updateChatMessage", (message) => this.add(message));
  }

  add(message: ChatMessage): void {
    const card = trustedCard(message);
    if (!card) return;
    if (isUnfinished(card)) this.unfinished.add(card.id);
    else this.unfinished.delete(card.id);
    for (const step of card.steps) {
      const recorded = { card: card.id, step };
      const key = `${step.user} ${step.id}`;
      // One request can post several cards, and the first stands for them all.
      if (!this.requests.has(key)) this.requests.set(key, recorded);
      if (step.n >= (this.newest?.step.n ?? 0)) this.newest = recorded;
    }
    const actor = card.kind.actor?.(card.state);
    const [step] = card.steps;
    if (actor && step && step.n > (this.openings.get(actor)?.step.n ?? 0))
      this.openings.set(actor, { card: card.id, step });
  }
}

let built: CardIndex | undefined;

function index(): CardIndex {
  return (built ??= new CardIndex());
}

/** Call as a message is created or updated. */
export function indexCard(message: ChatMessage): void {
  index().add(message);
}

/** The unfinished cards, oldest first. Not all of them wait for someone, and not all are visible to this user. */
export function openCards(): ChatCard[] {
  const cards = [...index().unfinished].flatMap((id) => trustedCard(game.messages.get(id)) ?? []);
  return cards.sort((a, b) => (a.steps[0]?.n ?? 0) - (b.steps[0]?.n ?? 0));
}

export function openCardsOf<State extends object, Move extends AnyMove>(
  kind: CardKind<State, Move>,
): ChatCard<State, Move>[] {
  return openCards().filter((card) => isOfKind(card, kind));
}

/** The step with the highest number. */
export function newestStep(): Recorded | undefined {
  return index().newest;
}

/** The step that a user's request made, if it has made one. */
export function stepMadeBy(user: string, request: string): Recorded | undefined {
  return index().requests.get(`${user} ${request}`);
}

/** The first step of a character's latest act or check. */
export function latestOpeningOf(actor: string): Recorded | undefined {
  return index().openings.get(actor);
}
