import { type Actions, press } from "../forms/actions.ts";
import { watchTyping } from "../forms/typing.ts";
import { type ChatCard, untrustedCard } from "../referee/cards.ts";
import { entryFor } from "../referee/move-table.ts";
import { displayOf } from "./display.ts";
import { localStateOf } from "./local.ts";
import { makeMove } from "./move.ts";
import { addRoot, repaint } from "./paint.ts";

function actionsOf(card: ChatCard): Actions {
  const types = [...Object.keys(card.kind.moves), "undo"];
  return {
    ...Object.fromEntries(types.map((type) => [type, () => makeMove(card, { type })])),
    ...displayOf(card).actions?.(card, localStateOf(card.message)),
  };
}

/** A card painted again has new buttons, so the moves on their way are what tells a repeated click. */
function isRepeat({ kind, message }: ChatCard, action: string): boolean {
  const isPending = localStateOf(message).pending.some(({ move }) => move.type === action);
  return isPending && !entryFor(kind.moves, action)?.repeats;
}

/** Foundry's chat log has `actions` of its own, but they miss a message that is popped out. */
function onClick(event: MouseEvent, card: ChatCard): void {
  const button = (event.target as Element).closest<HTMLElement>(".soglia-card [data-action]");
  const name = button?.dataset.action ?? "";
  if (!button) return;
  event.stopPropagation();
  if (!isRepeat(card, name)) void press(event, button, (arg) => actionsOf(card)[name]?.(arg));
}

/** A new element for the card, as this viewer sees it, with its buttons and fields working. */
export function mount(card: ChatCard): HTMLElement {
  const { message, kind } = card;
  const root = document.createElement("div");
  root.className = `soglia soglia-card ${kind.game(card.state)}`;
  root.dataset.card = card.id;
  addRoot(card, root);
  root.addEventListener("click", (event) => onClick(event, untrustedCard(message) ?? card));
  watchTyping(root, { drafts: localStateOf(message).drafts, typed: () => repaint(message) });
  return root;
}
