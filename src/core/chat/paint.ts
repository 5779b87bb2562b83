import { listen } from "../apps/actions.ts";
import { dropDraft, showDrafts } from "../apps/drafts.ts";
import { partial, render } from "../apps/templates.ts";
import { isNarration, standing } from "../rules/steps.ts";
import { type AnyMove, type Card, cardOf, readCard } from "./card.ts";
import { type Local, localOf, rootsOf } from "./local.ts";
import { move } from "./move.ts";
import { undoable } from "./undo.ts";

/** Long enough ago for every animation to have ended. */
const LONG_AGO_MS = 600_000;

const painted = new WeakMap<HTMLElement, string>();
/** The cards last painted with something that depends on other documents. */
const live = new Set<string>();

function htmlOf(card: Card, local: Local): string {
  const { kind, message, steps } = card;
  const trusted = cardOf(message) !== undefined;
  const last = steps.findLast((step) => !isNarration(step.type));
  const undone = last?.type === "undo" && message.isContentVisible;
  if (kind.waiting?.(card) ?? kind.watches?.(card)) live.add(card.id);
  else live.delete(card.id);
  return render("core/card", {
    body: partial(kind.template),
    ...kind.view(card, local),
    untrusted: !trusted,
    undoneBy: undone && (game.users.get(last.user)?.name ?? "?"),
    canUndo: trusted && message.isContentVisible && undoable(card, game.user) && offersUndo(card),
  });
}

/** The button is left off where undo has nothing to take back. Asked for by macro, the refusal says why. */
function offersUndo(card: Card): boolean {
  return card.kind.hasUndo?.(card) ?? standing(card.steps).length > 1;
}

function paint(root: HTMLElement, card: Card, local: Local, html: string): void {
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
  const card = readCard(message);
  const local = localOf(message);
  const roots = rootsOf(local);
  if (!card || !roots.length) return;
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

/** A new element for the card, as this viewer sees it. */
export function mount(card: Card): HTMLElement {
  const { message, kind } = card;
  const local = localOf(message);
  const root = document.createElement("div");
  root.className = `soglia soglia-card ${kind.game(card.state)}`;
  root.dataset.card = card.id;
  root.tabIndex = -1;
  local.roots = [...rootsOf(local), root].map((root) => new WeakRef(root));
  paint(root, card, local, htmlOf(card, local));
  listen(root, {
    actions: () => ({
      undo: () => move(message, { type: "undo" }),
      ...kind.actions?.(readCard(message) ?? card, local),
    }),
    // A card painted again has new buttons, so the moves on their way are what tells a repeated click.
    isRepeat: (action) => action !== "push" && local.pending.some(({ move }) => move.type === action),
    drafts: local.drafts,
    typed: () => repaint(message),
  });
  return root;
}

/** Makes a move from what was typed on a card, and clears those fields only if it is accepted. */
export async function moveFromDrafts<Move extends AnyMove>(
  message: ChatMessage,
  names: string[],
  made: Move,
): Promise<void> {
  const local = localOf(message);
  const spent = { ...local.drafts };
  await move(message, made);
  // Whatever was typed in the meantime stays.
  for (const name of names) if (local.drafts[name] === spent[name]) dropDraft(local.drafts, name, rootsOf(local));
  repaint(message);
}
