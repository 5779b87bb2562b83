import type * as v from "valibot";
import type { Actions } from "../apps/actions.ts";
import { text } from "../fields.ts";
import type { GameId } from "../games.ts";
import type { Played, Step } from "../rules/steps.ts";
import type { Local } from "./local.ts";

/** A chat message of ours, with its `system` read as the state of its kind. */
export interface Card<State extends object = object> {
  id: string;
  message: ChatMessage;
  kind: CardKind<State>;
  state: State;
  steps: Step[];
  /** The id of the user who asked for it. The author is the referee, so that players cannot edit it. */
  requester: string;
}

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** One page of the chronicle, in plain text. */
export interface Entry {
  title: string;
  paragraphs: { lead: string; text: string }[];
}

export type AnyMove = { type: string };
export type Turn<State> = Played<State> & { rolls?: Roll[] };

/** All that the shared card, the referee and the panel need to know of one ChatMessage subtype. */
export interface CardKind<State extends object = object, Move extends AnyMove = AnyMove> {
  type: ChatMessage.SubType;
  template: string;
  schema(): Record<keyof State, foundry.data.fields.DataField.Any>;
  game(state: State): GameId;
  /** One plain sentence, for exported logs and screen readers. */
  summary(state: State): string;
  /** Who may see it. Everyone, if this is left out or gives no whisper. */
  audience?(state: State, requester: string): Audience;
  /** Its moves, undo aside. */
  moves?: v.GenericSchema<unknown, Move>;
  play?(card: Card<State>, move: Move, user: User): Turn<State> | Promise<Turn<State>>;
  /** The state before the step, or a refusal. */
  rewind(card: Card<State>, step: Step): State;
  /** Whether undo has anything to take back. If this is left out, it has for any step but the first. */
  hasUndo?(card: Card<State>): boolean;
  /** The types of step that a player may undo, if they made them. */
  playerUndo?: string[];
  /** Whom the card waits for, and for what. Null once it is finished. */
  waiting?(card: Card<State>): { users: User[]; task: string } | null;
  /** Whether a finished card still shows something that can change elsewhere. */
  watches?(card: Card<State>): boolean;
  view(card: Card<State>, local: Local): object;
  actions?(card: Card<State>, local: Local): Actions;
  chronicle?(card: Card<State>): Entry | null;
  /** Runs in every tab as a step arrives, and never on a reload. */
  onStep?(card: Card<State>, step: Step, local: Local): void;
}

const KINDS = new Map<string, CardKind>();

export function registerCard<State extends object, Move extends AnyMove>(kind: CardKind<State, Move>): void {
  const { ArrayField, ObjectField } = foundry.data.fields;
  class CardData extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, ChatMessage> {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return { ...kind.schema(), requester: text(), steps: new ArrayField(new ObjectField()) };
    }
  }
  CONFIG.ChatMessage.dataModels[kind.type] = CardData;
  KINDS.set(kind.type, kind as object as CardKind);
}

/** Any message of one of our types, whoever wrote it. */
export function readCard(message: ChatMessage | undefined): Card | undefined {
  const kind = message && KINDS.get(message.type);
  if (!kind) return undefined;
  const state = message._source.system as object as Pick<Card, "steps" | "requester">;
  return { id: message.id ?? "", message, kind, state, steps: state.steps, requester: state.requester };
}

/** A card that play can rest on. Any player can create a message, so only a GM's counts. */
export function cardOf(message: ChatMessage | undefined): Card | undefined {
  return message?.author?.isGM ? readCard(message) : undefined;
}

export function allCards(): Card[] {
  return game.messages.contents.flatMap((message) => cardOf(message) ?? []);
}

export function cardsOf<State extends object, Move extends AnyMove>(kind: CardKind<State, Move>): Card<State>[] {
  return allCards().filter((card) => card.kind.type === kind.type) as object[] as Card<State>[];
}
