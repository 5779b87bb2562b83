// What play needs to know of the chat log. It is read once, and then kept up to date as cards arrive.

import type { Step } from "../../rules/steps.ts";
import { type CardKind, type ChatCard, isOfKind, isUnfinished, trustedCard } from "./cards.ts";
import type { AnyMove } from "./move-table.ts";

/** A step, and the id of the card that records it. It is remembered even if the card is deleted. */
export interface Recorded {
  card: string;
  step: Step;
  /** The message, once it has left the log. */
  deleted?: ChatMessage;
}

function latest(steps: Recorded[]): Recorded | undefined {
  return steps.reduce<Recorded | undefined>((a, b) => (a && a.step.n > b.step.n ? a : b), undefined);
}

function keyOf({ user, id }: Pick<Step, "user" | "id">): string {
  return `${user} ${id}`;
}

class CardIndex {
  readonly stepsByCard = new Map<string, Recorded[]>();
  readonly stepByRequest = new Map<string, Recorded>();
  /** By a character's UUID, the opening of their latest act or check. */
  readonly openings = new Map<string, Recorded>();
  /** By a character's UUID, the latest card that calls on them to act, until they do. */
  readonly invitations = new Map<string, string>();
  readonly authorByCard = new Map<string, string>();
  readonly unfinished = new Set<string>();
  newest: Recorded | undefined;

  constructor() {
    for (const message of game.messages) this.add(trustedCard(message));
  }

  add(card: ChatCard | undefined): void {
    if (!card) return;
    const { id, kind, state, message } = card;
    const steps = card.steps.map((step) => ({ card: id, step }));
    this.setSteps(id, steps);
    this.authorByCard.set(id, message._source.author ?? "");
    if (isUnfinished(card)) this.unfinished.add(id);
    else this.unfinished.delete(id);
    const actor = kind.actor?.(state);
    const [opening] = steps;
    const isNews = (of: string): boolean => (opening?.step.n ?? 0) > (this.openings.get(of)?.step.n ?? 0);
    const invited = kind.invites?.(state);
    if (invited && isNews(invited)) this.invitations.set(invited, id);
    if (!actor || !opening || !isNews(actor)) return;
    this.openings.set(actor, opening);
    this.invitations.delete(actor);
  }

  /** A step that is no longer among them was a former referee's, and has been taken back. */
  setSteps(card: string, steps: Recorded[]): void {
    for (const { step } of this.stepsByCard.get(card) ?? [])
      if (this.stepByRequest.get(keyOf(step))?.card === card) this.stepByRequest.delete(keyOf(step));
    this.stepsByCard.set(card, steps);
    // One request can post several cards, and the first stands for them all.
    for (const recorded of steps)
      if (!this.stepByRequest.has(keyOf(recorded.step))) this.stepByRequest.set(keyOf(recorded.step), recorded);
    const last = steps.at(-1);
    if (last && last.step.n >= (this.newest?.step.n ?? 0)) this.newest = last;
    else if (this.newest?.card === card) this.newest = latest([...this.stepsByCard.values()].flat());
  }
}

let built: CardIndex | undefined;

function index(): CardIndex {
  return (built ??= new CardIndex());
}

export function indexCard(card: ChatCard): void {
  index().add(card);
}

/** A deleted card's steps have still happened, unless the referee has taken the card back. */
export function unindexCard({ id, message }: ChatCard, { takenBack }: { takenBack: boolean }): void {
  const { unfinished, authorByCard, stepsByCard, openings } = index();
  unfinished.delete(id);
  authorByCard.delete(id);
  for (const recorded of stepsByCard.get(id) ?? []) recorded.deleted = message;
  if (!takenBack) return;
  index().setSteps(id, []);
  for (const [actor, { card }] of openings) if (card === id) openings.delete(actor);
}

/** The unfinished cards and the calls to act, oldest first. Not all of them wait for someone, and not all are visible to this user. */
export function openCards(): ChatCard[] {
  const cards = [...index().unfinished, ...index().invitations.values()].flatMap(
    (id) => trustedCard(game.messages.get(id)) ?? [],
  );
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

/** Oldest first. */
export function stepsAfter(n: number): Recorded[] {
  if (n >= (newestStep()?.step.n ?? 0)) return [];
  const later = [...index().stepsByCard.values()].flat().filter(({ step }) => step.n > n);
  return later.sort((a, b) => a.step.n - b.step.n);
}

/** The step that a user's request made, if it has made one. */
export function stepMadeBy(user: string, id: string): Recorded | undefined {
  return index().stepByRequest.get(keyOf({ user, id }));
}

/** The first step of a character's latest act or check. */
export function latestOpeningOf(actor: string): Recorded | undefined {
  return index().openings.get(actor);
}

export function isInvitation(card: string, actor: string): boolean {
  return index().invitations.get(actor) === card;
}

/** The id of each card's author, by the card's id. */
export function cardAuthors(): ReadonlyMap<string, string> {
  return index().authorByCard;
}
