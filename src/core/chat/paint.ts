import { showDrafts } from "../forms/drafts.ts";
import { gestureIn } from "../forms/gestures.ts";
import { partial, render } from "../foundry/templates.ts";
import { type ChatCard, isTrusted, standingSteps, untrustedCard } from "../referee/cards.ts";
import { withoutNarration } from "../referee/move-table.ts";
import { undoable } from "../referee/undo.ts";
import { displayOf } from "./display.ts";
import { type LocalState, localStateOf, rootsOf } from "./local.ts";

/** Long enough ago for every animation to have ended. */
const LONG_AGO_MS = 600_000;

const painted = new WeakMap<HTMLElement, string>();
/** The cards last painted with something that depends on other documents. */
const live = new Set<string>();

function htmlOf(card: ChatCard, local: LocalState): string {
  const { kind, message, steps } = card;
  const display = displayOf(card);
  const trusted = isTrusted(message);
  const last = withoutNarration(kind.moves, steps).at(-1);
  const undone = last?.type === "undo" && message.isContentVisible;
  if (kind.waiting?.(card) ?? display.watches?.(card)) live.add(card.id);
  else live.delete(card.id);
  return render("core/card", {
    body: partial(display.template),
    ...display.view(card, local),
    untrusted: !trusted,
    undoneBy: undone && (game.users.get(last.user)?.name ?? "?"),
    canUndo: trusted && message.isContentVisible && undoable(card, game.user) && offersUndo(card),
  });
}

/** The button is left off where undo has nothing to take back. Asked for by macro, the refusal says why. */
function offersUndo(card: ChatCard): boolean {
  return card.kind.hasUndo?.(card) ?? standingSteps(card).length > 1;
}

function paint(root: HTMLElement, card: ChatCard, local: LocalState, html: string): void {
  root.dataset.busy = String(local.pending.length > 0);
  if (painted.get(root) === html) return;
  painted.set(root, html);
  // Animations are delayed by how long ago they began, so a card painted again carries on instead of replaying.
  const since = (at?: number): string => `${at === undefined ? -LONG_AGO_MS : at - performance.now()}ms`;
  root.style.setProperty("--since-step", since(local.arrived?.at));
  root.style.setProperty("--since-shown", since(local.shownAt));
  // The kind of step can give a hidden draw away.
  root.dataset.step = card.message.isContentVisible ? card.steps.at(-1)?.type : "";
  root.innerHTML = html;
  showDrafts(root, local.drafts);
}

/** Paints the card again wherever it is shown, if this viewer would now see it differently. */
export function repaint(message: ChatMessage): void {
  const card = untrustedCard(message);
  const local = localStateOf(message);
  const roots = rootsOf(local);
  if (!card || !roots.length) return;
  const gesture = gestureIn(roots);
  if (gesture) return void gesture.then(() => repaint(message));
  const html = htmlOf(card, local);
  // The newest may still be on its way into the page.
  for (const root of roots) if (root.isConnected || root === roots.at(-1)) paint(root, card, local, html);
}

export function repaintLiveCards(): void {
  for (const id of [...live]) {
    const message = game.messages.get(id);
    if (message) repaint(message);
    else live.delete(id);
  }
}

/** Paints a new element for the card, which is kept up to date from then on. */
export function addRoot(card: ChatCard, root: HTMLElement): void {
  const local = localStateOf(card.message);
  local.roots = [...rootsOf(local), root].map((root) => new WeakRef(root));
  paint(root, card, local, htmlOf(card, local));
}
