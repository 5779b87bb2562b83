import { showDrafts } from "../forms/drafts.ts";
import { gestureIn } from "../forms/gestures.ts";
import { partial, render } from "../foundry/templates.ts";
import { type ChatCard, isAbandoned, isTrusted, standingSteps, untrustedCard } from "../referee/cards/cards.ts";
import { withoutNarration } from "../referee/cards/move-table.ts";
import { canAbandon } from "../referee/moves.ts";
import { undoable } from "../referee/steps/undo.ts";
import { chronicleButton } from "./chronicle-button.ts";
import { displayOf } from "./display.ts";
import { type LocalState, localStateOf, rootsOf } from "./local.ts";
import { keepEndInView, restoreScrolls } from "./scrolling.ts";

/** Long enough ago for every animation to have ended. */
const LONG_AGO_MS = 600_000;

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      "soglia.renderCard": (message: ChatMessage, element: HTMLElement) => void;
    }
  }
}

/** Which of a card's views an element has: the chat's, the stage's, or the stage's as one of a group. */
export type Size = "card" | "scene" | "grouped";

const painted = new WeakMap<HTMLElement, string>();
/** The cards last painted with something that depends on other documents. */
const live = new Set<string>();

function bodyOf(card: ChatCard, local: LocalState, size: Size): object {
  const display = displayOf(card);
  const stage = size === "card" ? undefined : display.stage;
  return {
    body: partial(stage?.template ?? display.template),
    ...display.view(card, local),
    ...(stage && { ...stage.view?.(card, local), onStage: true, inGroup: size === "grouped" }),
  };
}

function htmlOf(card: ChatCard, local: LocalState, size: Size): string {
  const { kind, message, steps } = card;
  const trusted = isTrusted(message);
  const last = withoutNarration(kind.moves, steps).at(-1);
  const undone = last?.type === "undo" && message.isContentVisible;
  const lastMover = game.users.get(last?.user ?? "")?.name ?? "?";
  const canUndo = trusted && message.isContentVisible && undoable(card, game.user) && offersUndo(card);
  // A player's undo ends with the block or day.
  const isLive = kind.waiting?.(card) ?? (displayOf(card).watches?.(card) || (canUndo && !game.user.isGM));
  if (isLive) live.add(card.id);
  else live.delete(card.id);
  return render("core/card", {
    ...bodyOf(card, local, size),
    untrusted: !trusted,
    ribbon: size === "card" && chronicleButton(card),
    undoneBy: undone && lastMover,
    abandonedBy: isAbandoned(card) && lastMover,
    canAbandon: canAbandon(card, game.user),
    canUndo,
  });
}

/** The button is left off where undo has nothing to take back. Asked for by macro, the refusal says why. */
function offersUndo(card: ChatCard): boolean {
  return card.kind.hasUndo?.(card) ?? standingSteps(card).length > 1;
}

function paint(root: HTMLElement, card: ChatCard, local: LocalState, html: string): void {
  root.dataset.busy = String(local.pending.some(({ user }) => user === game.user));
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
  restoreScrolls(root);
  Hooks.callAll("soglia.renderCard", card.message, root);
}

/** Paints the card again wherever it is shown, if this viewer would now see it differently. */
export function repaint(message: ChatMessage): void {
  repaintWithin(message, null);
}

/** As `repaint`, but only in that part of the page. */
export function repaintWithin(message: ChatMessage, within: HTMLElement | null): void {
  const card = untrustedCard(message);
  const local = localStateOf(message);
  const roots = rootsOf(local).filter((root) => within?.contains(root) ?? true);
  if (!card || !roots.length) return;
  const gesture = gestureIn(roots);
  if (gesture) return void gesture.then(() => repaintWithin(message, within));
  // The newest may still be on its way into the page.
  const shown = roots.filter((root) => root.isConnected || root === roots.at(-1));
  const drawn = shown.map((root) => ({ root, html: htmlOf(card, local, root.dataset.size as Size) }));
  // Measured before anything is written, so that the page is laid out once.
  if (drawn.some(({ root, html }) => root.dataset.size === "card" && painted.get(root) !== html)) keepEndInView(local);
  for (const { root, html } of drawn) paint(root, card, local, html);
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
  const size = root.dataset.size as Size;
  if (size === "card") keepEndInView(local);
  paint(root, card, local, htmlOf(card, local, size));
}
