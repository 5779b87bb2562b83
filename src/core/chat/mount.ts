import { type Actions, press } from "../forms/actions.ts";
import { asField, showDrafts } from "../forms/drafts.ts";
import { watchTyping } from "../forms/typing.ts";
import { type ChatCard, untrustedCard } from "../referee/cards/cards.ts";
import { entryFor } from "../referee/cards/move-table.ts";
import { pressChronicleButton } from "./chronicle-button.ts";
import { displayOf } from "./display.ts";
import { localStateOf, rootsOf } from "./local.ts";
import { makeMove } from "./move.ts";
import { addRoot, repaint, type Size } from "./paint.ts";
import { keepEndInView, watchScrolls } from "./scrolling.ts";

const CLASSES: Record<Size, string> = { card: "soglia-card", scene: "soglia-scene", grouped: "soglia-scene s-grouped" };

/** Dialogs lie in a higher layer, which gives this its question as the system starts. */
let askAbandon: (card: ChatCard) => unknown;

export function confirmAbandonWith(ask: typeof askAbandon): void {
  askAbandon = ask;
}

function actionsOf(card: ChatCard): Actions {
  const types = [...Object.keys(card.kind.moves), "undo"];
  return {
    ...Object.fromEntries(types.map((type) => [type, () => makeMove(card, { type })])),
    abandon: () => askAbandon(card),
    keep: (arg) => pressChronicleButton(card, arg),
    ...displayOf(card).actions?.(card, localStateOf(card.message)),
  };
}

/** A card painted again has new buttons, so the moves on their way are what tells a repeated click. */
function isRepeat({ kind, message }: ChatCard, action: string): boolean {
  const isPending = localStateOf(message).pending.some(({ move, user }) => user === game.user && move.type === action);
  return isPending && !entryFor(kind.moves, action)?.repeats;
}

/** Foundry's chat log has `actions` of its own, but they miss a message that is popped out. */
function onClick(event: MouseEvent, card: ChatCard): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-card] [data-action]");
  const name = button?.dataset.action ?? "";
  if (!button) return;
  event.stopPropagation();
  if (!isRepeat(card, name)) void press(event, button, (arg) => actionsOf(card)[name]?.(arg));
}

/** A key presses the button whose `data-hotkey` it is, unless it is being typed in a field. */
function onKey(event: KeyboardEvent, root: HTMLElement): void {
  const buttons = asField(event.target) ? [] : [...root.querySelectorAll<HTMLElement>("[data-hotkey]")];
  const button = buttons.find(({ dataset }) => dataset.hotkey === event.key);
  if (!button || event.repeat) return;
  // Foundry binds the digits to the hotbar.
  event.stopPropagation();
  button.click();
}

/** A new element for the card, as this viewer sees it, with its buttons and fields working. */
export function mount(card: ChatCard, size: Size = "card"): HTMLElement {
  const { message, kind } = card;
  const root = document.createElement("div");
  root.className = `soglia ${CLASSES[size]} ${kind.game(card.state)}`;
  Object.assign(root.dataset, { card: card.id, size });
  watchScrolls(root);
  addRoot(card, root);
  root.addEventListener("click", (event) => onClick(event, untrustedCard(message) ?? card));
  root.addEventListener("keydown", (event) => onKey(event, root));
  const local = localStateOf(message);
  const typed = (): void => {
    for (const other of rootsOf(local)) if (other !== root) showDrafts(other, local.drafts);
    repaint(message);
  };
  // A field grows with its text.
  root.addEventListener("beforeinput", () => keepEndInView(local));
  watchTyping(root, { drafts: local.drafts, typed });
  return root;
}
