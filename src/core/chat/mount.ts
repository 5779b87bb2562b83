import { type Actions, listen } from "../forms/actions.ts";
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

/** A new element for the card, as this viewer sees it, with its buttons and fields working. */
export function mount(card: ChatCard): HTMLElement {
  const { message, kind } = card;
  const root = document.createElement("div");
  root.className = `soglia soglia-card ${kind.game(card.state)}`;
  root.dataset.card = card.id;
  root.tabIndex = -1;
  addRoot(card, root);
  listen(root, {
    actions: () => actionsOf(untrustedCard(message) ?? card),
    isRepeat: (action) => isRepeat(card, action),
    drafts: localStateOf(message).drafts,
    typed: () => repaint(message),
  });
  return root;
}
