import type { Actions } from "../forms/actions.ts";
import { type CardKind, type ChatCard, isAbandoned, isTrusted, registerKind } from "../referee/cards/cards.ts";
import type { AnyMove } from "../referee/cards/move-table.ts";
import { type Reason, refuse } from "../rules/refusal.ts";
import type { Step } from "../rules/steps.ts";
import type { LocalState } from "./local.ts";

/** The large view of a card. It has the card's own context, buttons and drafts, and `onStage`. */
export interface StageDisplay<State extends object = object, Move extends AnyMove = AnyMove> {
  /** It has one root element, which fills the stage. Without one, the stage shows the card as the chat does. */
  template?: string;
  /** What only the stage shows, such as portraits. */
  view?(card: ChatCard<State, Move>, local: LocalState): object;
  /** Whether this step opens the stage for everyone who may see the card. */
  showsTable?(card: ChatCard<State, Move>, step: Step): boolean;
  /** For how many milliseconds a stage that opened by itself stays, once the card waits for nobody. */
  lingers?(card: ChatCard<State, Move>): number;
  /** The heading under which the cards of one request are shown together, each with `inGroup`. */
  group?: { template: string; view(cards: ChatCard<State, Move>[]): object };
}

/** How one kind of card is drawn, and what its buttons do. */
export interface CardDisplay<State extends object = object, Move extends AnyMove = AnyMove> {
  kind: CardKind<State, Move>;
  template: string;
  view(card: ChatCard<State, Move>, local: LocalState): object;
  stage?: StageDisplay<State, Move>;
  /** A button for a move that has no input needs no entry here. */
  actions?(card: ChatCard<State, Move>, local: LocalState): Actions;
  /** Whether a finished card still shows something that can change elsewhere. */
  watches?(card: ChatCard<State, Move>): boolean;
  /** Runs in every tab as a step arrives, and never on a reload. */
  onStep?(card: ChatCard<State, Move>, step: Step, local: LocalState): void;
  /** Runs for the user who chose Foundry's own "Reveal to everyone", which only clears the whisper. */
  onWhisperCleared?(card: ChatCard<State, Move>): unknown;
}

const DISPLAYS = new Map<string, CardDisplay>();

export function registerCard(display: CardDisplay): void {
  registerKind(display.kind);
  DISPLAYS.set(display.kind.type, display);
}

export function displayOf({ kind }: ChatCard): CardDisplay {
  return DISPLAYS.get(kind.type) ?? refuse("notReady");
}

/** For a template: whether each of the card's moves is open to this user. `whyNot` is the game's own. */
export function openMoves<Move extends AnyMove>(
  card: ChatCard<object, Move>,
  whyNot: (type: Move["type"]) => Reason | null,
): Record<Move["type"], boolean> {
  const isInPlay = isTrusted(card.message) && !isAbandoned(card);
  const open = Object.keys(card.kind.moves).map((type) => [type, isInPlay && !whyNot(type)]);
  return Object.fromEntries(open) as Record<Move["type"], boolean>;
}
