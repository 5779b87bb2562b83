// When the stage opens, moves on to another card and closes, without being asked.

import { displayOf } from "../chat/display.ts";
import { addToGroup } from "../chat/groups.ts";
import { localStateOf } from "../chat/local.ts";
import { scrollForNewCard } from "../chat/scrolling.ts";
import { waitingCards } from "../chat/waiting.ts";
import { watch } from "../foundry/watch.ts";
import { trustedCard } from "../referee/cards/cards.ts";
import { isToBeOpened, openForViewer } from "../referee/secrets/opening.ts";
import { closeStage, theStage } from "./stage.ts";

const LINGER_MS = 12_000;
/** Time to see what one's move did, before the next card takes its place. */
const BREATH_MS = 2500;
const TYPED_IN = "input, textarea, select, [contenteditable=true]";

/** The ids of the cards that wait for this user, and of those among them that the stage has yet to show. */
let mine = new Set<string>();
const unseen = new Set<string>();
/** The ids of the cards for the whole table that came while the stage was in use. */
const passedOver = new Set<string>();
const cued = new WeakSet<object>();
let timer: number | undefined;

function fieldInUse(): Element | null {
  return document.activeElement?.closest(TYPED_IN) ?? null;
}

/** Whether the field in use is a sheet's search, or in a dialog that has been answered. The user is done with it. */
function hasJustAsked(): boolean {
  const field = fieldInUse();
  return Boolean(field?.matches("[data-search]") || field?.closest(".soglia-app")?.querySelector("[aria-busy]"));
}

function isOnStage(id: string): boolean {
  return theStage().cards.some((card) => card.id === id);
}

/** Whether this user is answering the card on the stage, or writing a line on it. */
function isEngaged(): boolean {
  const isWriting = Boolean(fieldInUse()?.matches("#soglia-stage [data-draft]"));
  return isWriting || theStage().cards.some(({ id }) => mine.has(id));
}

async function show(id: string): Promise<void> {
  const stage = theStage();
  Object.assign(stage, { cardId: id, isUnasked: stage.isUnasked || !stage.cardId });
  unseen.delete(id);
  passedOver.delete(id);
  await stage.render({ force: true });
  const field = stage.cards[0]?.requester === game.user.id && hasJustAsked() ? null : fieldInUse();
  // The window in which someone is typing stays in front.
  if (field) foundry.applications.instances.get(field.closest(".application")?.id ?? "")?.bringToFront();
  else if (myCards().includes(id)) stage.takeFocus();
  planNext();
}

function isPlaying(): boolean {
  return theStage().cards.some((card) => card.kind.waiting?.(card));
}

/** A card of this user's own, or else the table's, once the one on the stage is over. */
function nextInLine(): string | undefined {
  const [own] = unseen;
  const forTable = waitingCards().find(({ card }) => passedOver.has(card.id) && !isOnStage(card.id));
  return own ?? (isPlaying() ? undefined : forTable?.card.id);
}

/** On a touch screen, what was last tapped stays hovered. */
function isPointedAt(element: HTMLElement | undefined): boolean {
  return Boolean(element?.matches(":hover")) && window.matchMedia?.("(hover: hover)").matches;
}

function leave(): void {
  const { element, cardId } = theStage();
  const next = nextInLine();
  if (!cardId || isEngaged()) return;
  if (next) void show(next);
  else if (isPointedAt(element) || element?.contains(fieldInUse())) planNext();
  else if (theStage().isUnasked && !isPlaying()) void closeStage();
}

/** Starts the wait after which the stage leaves its card, if it is to leave it. */
function planNext(): void {
  const { cards, cardId, isUnasked } = theStage();
  clearTimeout(timer);
  if (!cardId) return unseen.clear();
  const next = nextInLine();
  if (isEngaged() || !(next || (isUnasked && !isPlaying()))) return;
  const lingers = cards.map(
    (card) => displayOf(card).stage?.lingers?.(card) ?? (displayOf(card).stage ? LINGER_MS : 0),
  );
  timer = window.setTimeout(leave, next ? BREATH_MS : Math.max(BREATH_MS, ...lingers));
}

function myCards(): string[] {
  return waitingCards().flatMap(({ card, mine }) => (mine ? [card.id] : []));
}

/** A card can start to wait for someone with no step of its own, as when a role changes hands. */
function onTableChanged(): void {
  const now = myCards();
  const fresh = now.filter((id) => !mine.has(id));
  const hasChanged = fresh.length > 0 || now.length !== mine.size;
  mine = new Set(now);
  for (const id of unseen) if (!mine.has(id) || isOnStage(id)) unseen.delete(id);
  if (fresh.length && game.settings.get("soglia", "sound"))
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, volume: 0.8, channel: "interface" });
  if (game.settings.get("soglia", "stage") !== "never") for (const id of fresh) if (!isOnStage(id)) unseen.add(id);
  const next = fresh.find((id) => unseen.has(id));
  if (next && !isEngaged()) void show(next);
  else if (hasChanged) planNext();
}

function cueFor(message: ChatMessage): void {
  const card = trustedCard(message);
  const step = card?.steps.at(-1);
  const { arrived } = localStateOf(message);
  if (!card || !step || !arrived || cued.has(arrived)) return;
  cued.add(arrived);
  if (isOnStage(card.id)) {
    void theStage().refresh();
    return planNext();
  }
  const isShown = message.isContentVisible && displayOf(card).stage?.showsTable?.(card, step);
  if (!isShown || game.settings.get("soglia", "stage") !== "all") return;
  // A new card does not interrupt one that is being played. It is listed above it.
  if (isEngaged() || (card.steps.length === 1 && isPlaying())) passedOver.add(card.id);
  else void show(card.id);
}

/** A hidden card's step arrives once this tab has opened it. */
function onMessage(message: ChatMessage): void {
  if (isToBeOpened(message)) void openForViewer(message).then(cueFor);
  else cueFor(message);
}

export function watchStageCues(): void {
  // What already waited before a reload is on the bar, and makes no second call.
  mine = new Set(myCards());
  for (const message of game.messages) addToGroup(message);
  Hooks.on("createChatMessage", (message) => {
    const card = trustedCard(message);
    if (card?.steps.length === 1) scrollForNewCard(card);
    addToGroup(message);
    onMessage(message);
  });
  Hooks.on("updateChatMessage", onMessage);
  Hooks.on("deleteChatMessage", ({ id }) => void (id === theStage().cardId && closeStage()));
  watch(onTableChanged);
}
