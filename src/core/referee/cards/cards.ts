import { plainField, textField } from "../../foundry/fields.ts";
import type { GameId } from "../../foundry/games.ts";
import { rememberedReferees } from "../../foundry/referees.ts";
import { type Played, standing, type Step } from "../../rules/steps.ts";
import type { SealedFor } from "../../seal/seal.ts";
import { knownData } from "../../seal/sealed-data.ts";
import type { Call } from "../call.ts";
import type { Teller } from "../chronicle/story.ts";
import { type CardSchema, schemaFor } from "./card-schema.ts";
import { type AnyMove, type MoveEntry, withoutNarration } from "./move-table.ts";

/** A chat message of ours, with its `system` read as the state of its kind. */
export interface ChatCard<State extends object = object, Move extends AnyMove = AnyMove> {
  id: string;
  message: ChatMessage;
  kind: CardKind<State, Move>;
  state: State;
  steps: Step[];
  /** The id of the user who asked for it. The author is the referee, so that players cannot edit it. */
  requester: string;
  /** The ciphertext of a hidden card's `CardSecret`, or "". */
  sealed: string;
  /** Whether `state` and `steps` are only the stand-ins for sealed ones. */
  veiled: boolean;
}

export interface CardSecret {
  state: object;
  steps: Pick<Step, "type" | "undo">[];
}

/** For a kind of card that can be hidden from some users. */
export interface Secrecy<State extends object, Move extends AnyMove> {
  /** The fields that everyone may know, or null while the card is not hidden. The others are sealed. */
  standIn(state: State): object | null;
  /** The moves that everyone may know were made. Their input is sealed all the same. */
  openMoves: readonly Move["type"][];
  /** Who is shown the card face down, besides its requester and those whom it waits for. */
  concerns(card: ChatCard<State, Move>): User[];
}

export interface Audience {
  whisper: string[];
  blind: boolean;
}

export interface Waiting {
  users: User[];
  task: string;
}

export type PlayedWithRolls<State> = Played<State> & { rolls?: Roll[] };

/** All that the referee needs to know of one ChatMessage subtype. A `CardDisplay` says how it is drawn. */
export interface CardKind<State extends object = object, Move extends AnyMove = AnyMove> {
  type: ChatMessage.SubType;
  schema: CardSchema<State>;
  game(state: State): GameId;
  /** One plain sentence, for exported logs and screen readers. */
  summary(state: State): string;
  /** Who may see it. Everyone, if this is left out or gives no whisper. */
  audience?(state: State, requester: string): Audience;
  secrecy?: Secrecy<State, Move>;
  /** A `MoveTable`. Undo is not in it. */
  moves: Record<string, MoveEntry>;
  play?(
    card: ChatCard<State, Move>,
    move: Move,
    user: User,
    call: Call,
  ): PlayedWithRolls<State> | Promise<PlayedWithRolls<State>>;
  /** The state before the step, or a refusal. */
  rewind(card: ChatCard<State, Move>, step: Step): State;
  /** Whether undo has anything to take back. If this is left out, it has for any step but the first. */
  hasUndo?(card: ChatCard<State, Move>): boolean;
  /** Whom the card waits for, and for what. Null once it is finished. */
  waiting?(card: ChatCard<State, Move>): Waiting | null;
  /** Whether play on it has yet to end. Such a card survives deletion. If left out, it is while the card waits. */
  isUnfinished?(state: State): boolean;
  /** The state in which a GM leaves an unfinished card by abandoning it. No token or card changes hands. */
  abandon?(state: State): State;
  /** A word or number that tells one waiting move from another of its type, such as a die's face. */
  detailOf?(state: State, move: Move): string | undefined;
  /** What abandoning it would lose, in a sentence. */
  lossIfAbandoned?(card: ChatCard<State, Move>): string;
  /** The UUID of the character whose act or check it is. Their next one ends a player's undo. */
  actor?(state: State): string;
  /** The UUID of a character whom it calls on to act. It is among the open cards until they do. */
  invites?(state: State): string;
  /** How the chronicle and the exported log tell it. If this is left out, they give its summary. */
  chronicle?: Teller<State>;
}

const KINDS = new Map<string, CardKind>();

/** What every card stores beside its state. */
const commonFields = () => ({
  requester: textField(),
  sealed: textField(),
  steps: new foundry.data.fields.ArrayField(plainField<Step>()),
});
const COMMON = schemaFor<Pick<ChatCard, "requester" | "sealed" | "steps">>()(commonFields);

export function registerKind(kind: CardKind): void {
  class CardData extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, ChatMessage> {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return { ...kind.schema.fields(), ...COMMON.fields() };
    }

    /** Macros read `message.system`, which has the real state for a user who may see it. */
    override prepareDerivedData(): void {
      const { sealed, state, steps } = readCard(this.parent, kind);
      if (sealed) Object.assign(this, foundry.utils.deepClone({ ...state, steps }));
    }
  }
  CONFIG.ChatMessage.dataModels[kind.type] = CardData;
  KINDS.set(kind.type, kind);
}

export function kindOf(type: string): CardKind | undefined {
  return KINDS.get(type);
}

function readCard<State extends object, Move extends AnyMove>(
  message: ChatMessage,
  kind: CardKind<State, Move>,
): ChatCard<State, Move> {
  const { system } = message._source;
  const { steps, requester, sealed } = COMMON.read(system);
  const id = message.id ?? "";
  const card = {
    id,
    message,
    kind,
    state: kind.schema.read(system),
    steps,
    requester,
    sealed,
    veiled: Boolean(sealed),
  };
  const secret = sealed && maySee(card, game.user) && knownData(sealed, forCard(id));
  return secret ? withSecret(card, secret as CardSecret) : card;
}

export function forCard(id: string): SealedFor {
  return ["card", id];
}

export function withSecret<Card extends ChatCard>(card: Card, secret: CardSecret): Card {
  const steps = card.steps.map((step, index) => ({ ...step, ...secret.steps[index] }));
  return { ...card, state: { ...card.state, ...secret.state }, steps, veiled: false };
}

/** The requester stands in for the author, who is only the referee. A whisper names those who were GMs at the time. */
export function maySee({ message, kind, state, requester }: ChatCard, user: User): boolean {
  if (!message.whisper.length) return true;
  const audience = kind.audience?.(state, requester);
  const { whisper, blind } = audience?.whisper.length ? audience : message;
  return whisper.some((id) => id === user.id) || (requester === user.id && !blind);
}

/** Whether anyone is kept from it. */
export function isHiddenCard({ message, sealed }: ChatCard): boolean {
  return message.whisper.length > 0 || Boolean(sealed);
}

/** The type of a step on a hidden card, as everyone may know it. */
export function publicType({ type: opening, secrecy }: CardKind, type: string): string {
  return [opening, "undo", "abandon", ...(secrecy?.openMoves ?? [])].includes(type) ? type : "hidden";
}

export function veiledStep(kind: CardKind, step: Step): Step {
  const veiled = { ...step, type: publicType(kind, step.type) };
  delete veiled.undo;
  return veiled;
}

/** Any player can create a message, so play rests only on those of a GM, or of a referee who has just been demoted. */
export function isTrusted(message: ChatMessage): boolean {
  return Boolean(message.author?.isGM) || rememberedReferees().includes(message._source.author ?? "");
}

/** Any message of one of our types, whoever wrote it. */
export function untrustedCard(message: ChatMessage | undefined): ChatCard | undefined {
  const kind = message && KINDS.get(message.type);
  return kind && readCard(message, kind);
}

export function trustedCard(message: ChatMessage | undefined): ChatCard | undefined {
  return message && isTrusted(message) ? untrustedCard(message) : undefined;
}

export function isOfKind<State extends object, Move extends AnyMove>(
  card: ChatCard,
  kind: CardKind<State, Move>,
): card is ChatCard<State, Move> {
  return card.kind.type === kind.type;
}

export function isAbandoned({ steps }: ChatCard): boolean {
  return steps.at(-1)?.type === "abandon";
}

export function isUnfinished(card: ChatCard): boolean {
  const { kind, state } = card;
  return !isAbandoned(card) && (kind.isUnfinished?.(state) ?? Boolean(kind.waiting?.(card)));
}

/** How far the card has come. A request names the revision that it answers, which is the same for every viewer. */
export function revisionOf({ kind, steps, sealed }: ChatCard): number {
  return withoutNarration(kind.moves, sealed ? steps.map((step) => veiledStep(kind, step)) : steps).length;
}

export function standingSteps({ kind, steps }: ChatCard): Step[] {
  return standing(withoutNarration(kind.moves, steps));
}
