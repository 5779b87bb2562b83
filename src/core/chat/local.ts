import { draftsFor } from "../forms/kept-drafts.ts";
import { type PendingMove, pendingMovesOn } from "../referee/requests/pending-moves.ts";

/** What one tab knows of a card. An update replaces the card's element, so none of this can live in the page. */
export interface LocalState {
  /** Typed text and unconfirmed choices, by field name. */
  drafts: Record<string, string>;
  /** Moves sent and not yet made, in order: all of this user's, and the others' pushes and lines. */
  readonly pending: PendingMove[];
  /** The number of the last step that arrived while this tab was open, and when. */
  arrived?: { n: number; at: number };
  /** When the dice became visible here. */
  shownAt?: number;
  /** A card can be in the log, a notification and a pop-out at once. */
  roots: WeakRef<HTMLElement>[];
}

const locals = new WeakMap<ChatMessage, LocalState>();

export function localStateOf(message: ChatMessage): LocalState {
  const local = locals.get(message) ?? {
    drafts: draftsFor(message.id ?? ""),
    get pending() {
      return pendingMovesOn(message);
    },
    roots: [],
  };
  locals.set(message, local);
  return local;
}

export function rootsOf(local: LocalState): HTMLElement[] {
  return local.roots.flatMap((root) => root.deref() ?? []);
}
