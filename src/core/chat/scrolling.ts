// Foundry's log ignores a card that grows, and jumps to a new one for its author, who is only our referee.

import type { ChatCard } from "../referee/cards/cards.ts";
import { type LocalState, rootsOf } from "./local.ts";

const LOG = ".chat-scroll";
/** How long after a message is created Foundry may still scroll to it. */
const POSTING_MS = 1000;

const scrolls = new WeakMap<HTMLElement, Map<number, number>>();

function scrollersIn(root: HTMLElement): Element[] {
  return [...root.querySelectorAll("[data-scroll]")];
}

/** Remembers how far each `data-scroll` element of a card has been scrolled, since a repaint replaces it. */
export function watchScrolls(root: HTMLElement): void {
  const remember = ({ target }: Event): void => {
    const scroller = target as Element;
    const kept = scrolls.get(root) ?? new Map<number, number>();
    scrolls.set(root, kept.set(scrollersIn(root).indexOf(scroller), scroller.scrollTop));
  };
  root.addEventListener("scroll", remember, true);
}

export function restoreScrolls(root: HTMLElement): void {
  for (const [index, top] of scrolls.get(root) ?? []) {
    const scroller = scrollersIn(root)[index];
    if (scroller && top) scroller.scrollTop = top;
  }
}

/** By how many pixels the end of a card lies below the edge of the log. */
function overhang(root: HTMLElement, log: Element): number {
  return root.getBoundingClientRect().bottom - log.getBoundingClientRect().bottom;
}

/** Call before a card is drawn again. Its buttons are at its end, which stays in view in each log that showed it. */
export function keepEndInView(local: LocalState): void {
  for (const root of rootsOf(local)) {
    const log = root.closest(LOG);
    const below = log ? overhang(root, log) : 0;
    if (!log || below > 1 || below <= -log.clientHeight) continue;
    // Foundry has put the new element in the old one's place by the next frame.
    requestAnimationFrame(() => {
      const drawn = rootsOf(local).find((other) => log.contains(other));
      if (drawn) log.scrollTop += Math.max(0, overhang(drawn, log) + 8);
    });
  }
}

function isAtEnd(log: Element): boolean {
  return log.scrollHeight - log.scrollTop - log.clientHeight < 40;
}

/** Takes back the jump that Foundry is about to make, for someone who is reading further up or answering a card. */
function holdPlace(log: Element): void {
  if (isAtEnd(log) && !log.querySelector("[data-card] :focus")) return;
  const top = log.scrollTop;
  const goBack = (): void => {
    if (!isAtEnd(log) || log.scrollTop === top) return;
    log.scrollTop = top;
    letGo();
  };
  const letGo = (): void => log.removeEventListener("scroll", goBack);
  log.addEventListener("scroll", goBack);
  for (const own of ["wheel", "pointerdown"]) log.addEventListener(own, letGo, { once: true, passive: true });
  // A scroll is reported with the next frame, which a busy tab may draw late.
  setTimeout(() => requestAnimationFrame(letGo), POSTING_MS);
}

function scrollToEnd(): void {
  void (ui.chat as { scrollBottom?(options: object): Promise<void> }).scrollBottom?.({ popout: true });
}

/** Call as a new card arrives. The log goes to it for whoever asked for it, and not for the referee. */
export function scrollForNewCard({ message, requester }: ChatCard): void {
  if (requester !== game.user.id) {
    if (message.isAuthor) document.querySelectorAll(LOG).forEach(holdPlace);
    return;
  }
  const hook = Hooks.on("renderChatMessageHTML", (drawn) => {
    if (drawn === message) requestAnimationFrame(scrollToEnd);
  });
  setTimeout(() => Hooks.off("renderChatMessageHTML", hook), POSTING_MS);
}
