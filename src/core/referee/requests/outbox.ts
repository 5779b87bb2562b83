// This tab's requests, from the click until they are made or refused. There is no third ending.

import { tableChanged, until } from "../../foundry/watch.ts";
import { Refusal } from "../../rules/refusal.ts";
import { stepMadeBy } from "../cards/card-index.ts";
import { sitting } from "../election/sitting.ts";
import { hasLanded } from "../steps/ledger.ts";
import { broadcast, listen, type Reply } from "./protocol.ts";
import { forgetSecretTexts, keepSecretText } from "./secret-texts.ts";
import {
  markRequest,
  removeRequest,
  storedRequest,
  type StoredRequest,
  storedRequests,
  storeRequest,
  textSentWith,
  undecidedRequests,
} from "./stored-requests.ts";

const RESEND_MS = 1500;
/** How long Foundry may take to apply the writes that came before a reply. */
const APPLY_MS = 3000;

export interface Outgoing extends StoredRequest {
  /** Whether it may be stored until a GM comes. */
  canWait: boolean;
  /** Once it is in the user's flags, or on its way there, only those say whether it was refused. */
  state: "sent" | "storing" | "stored";
  secretText?: string;
  /** When it was last sent, and to which referee. */
  lastSent?: { at: number; tab: string | null };
  answer: Answer;
}

interface Answer {
  promise: Promise<string>;
  resolve(result: string): void;
  reject(refusal: Refusal): void;
}

export function awaitedAnswer(): Answer {
  let settlers!: Omit<Answer, "promise">;
  const promise = new Promise<string>((resolve, reject) => (settlers = { resolve, reject }));
  return { promise, ...settlers };
}

/** Oldest first. */
export const outbox: Outgoing[] = [];
/** Each is called when a request enters or leaves. */
export const onOutboxChange = new Set<() => void>();
/** Each is called when a request of this tab has been stored. */
export const onStored = new Set<() => void>();

const ending = new Set<string>();
let timer: number | undefined;

function outboxChanged(): void {
  for (const listener of onOutboxChange) listener();
  // Only then does the bar list them.
  if (sitting.isSilent) tableChanged();
}

function leave(request: Outgoing): boolean {
  const index = outbox.indexOf(request);
  if (index >= 0) outbox.splice(index, 1);
  outboxChanged();
  return index >= 0;
}

/** A caller has the whole step by the time that its promise resolves. */
async function resolve(request: Outgoing, result?: string): Promise<void> {
  if (!leave(request)) return;
  const made = (): ReturnType<typeof stepMadeBy> => stepMadeBy(game.user.id, request.id);
  // A new card has the id of its request, and a move names its card.
  const madeStep = Boolean(made()) || result === request.id || request.command === "move";
  const isHere = (): boolean => [made()].some((step) => step && hasLanded(step));
  if (madeStep) await until(isHere, APPLY_MS);
  if (madeStep && !made() && sitting.isStale) request.answer.reject(new Refusal("madeUnseen"));
  else request.answer.resolve(result ?? made()?.card ?? "");
}

function reject(request: Outgoing, { reason, details }: Pick<Refusal, "reason" | "details">): void {
  if (leave(request)) request.answer.reject(new Refusal(reason, details));
}

function hearReply({ id, tab, result, refusal }: Reply): void {
  const request = outbox.find((request) => request.id === id);
  // A former referee's word does not count, since the request has gone to the new one.
  if (!request || tab !== sitting.referee?.tab) return;
  if (!refusal) void resolve(request, result);
  else if (request.state === "sent" || refusal.reason === "unfinished") reject(request, refusal);
}

function send(request: Outgoing): void {
  const { id, command, input } = request;
  const tab = sitting.referee?.tab ?? null;
  const { lastSent } = request;
  // A referee that answers is only slow, and is reminded half as often.
  if (lastSent?.tab === tab && !sitting.silence && Date.now() - lastSent.at < 2 * RESEND_MS) return;
  request.lastSent = { at: Date.now(), tab };
  const after = outbox.slice(0, outbox.indexOf(request)).findLast(({ state }) => state === "sent")?.id;
  broadcast({ kind: "request", tab, id, after, command, input });
}

async function store(request: Outgoing): Promise<void> {
  request.state = "storing";
  await storeRequest(request).catch(console.warn);
  followStored();
  if (request.state !== "storing") return;
  request.state = "sent";
  if (!game.users.activeGM) giveUp(request, "writeFailed");
}

/** The server says that a GM has left only after passing on all their writes, so the log tells what became of it. */
function giveUp(request: Outgoing, reason: "noGM" | "writeFailed"): void {
  const made = stepMadeBy(game.user.id, request.id);
  if (made && hasLanded(made)) void resolve(request);
  else reject(request, new Refusal(made ? "unfinished" : reason));
}

/** Takes a request one step further: to the referee, or into the user's flags. */
function dispatch(request: Outgoing): void {
  if (request.state !== "sent" || !game.socket.connected) return;
  const hasGM = Boolean(game.users.activeGM);
  const isMade = Boolean(stepMadeBy(game.user.id, request.id));
  if (request.canWait && !isMade && (!hasGM || sitting.isSilent || sitting.awaitsReload)) void store(request);
  // A tab that has missed updates cannot tell whether a request that it sent earlier was made.
  else if (!hasGM && !sitting.isStale) giveUp(request, "noGM");
  else send(request);
}

/** Learns from the user's flags what has become of the stored requests. */
function followStored(): void {
  for (const request of outbox.filter(({ state }) => state !== "sent")) {
    const stored = storedRequest(game.user, request.id);
    if (stored?.refusal) {
      reject(request, stored.refusal);
      // Its sender has just been told, and there is no text to give back.
      if (!textSentWith(stored) && !stored.withdrawn) dismissRefusal(stored.id).catch(console.warn);
    } else if (!stored && request.state === "stored") void resolve(request);
    else if (stored && request.state === "storing") {
      request.state = "stored";
      if (request.secretText) keepSecretText(request.id, request.secretText);
      for (const listener of [...onStored]) listener();
    }
  }
}

/** With no GM connected, none can be at work on a withdrawn request, so its sender can end it. */
function endWithdrawals(): void {
  for (const { id, withdrawn, refusal } of storedRequests(game.user)) {
    const isSafe = !game.users.activeGM && !sitting.isStale && !stepMadeBy(game.user.id, id);
    if (ending.has(id) || !(refusal ? refusal.reason === "withdrawn" : withdrawn && isSafe)) continue;
    ending.add(id);
    const ended = refusal
      ? dismissRefusal(id)
      : markRequest(game.user, id, { refusal: { reason: "withdrawn", details: {} } }).then(() => dismissRefusal(id));
    ended.catch(console.warn).finally(() => ending.delete(id));
  }
}

/** Sends again whatever is unanswered, always under the same id. That also shows other GMs that the referee is silent. */
function review(): void {
  for (const request of [...outbox]) dispatch(request);
  endWithdrawals();
  const hasStored = undecidedRequests(game.user).length > 0 && Boolean(game.users.activeGM);
  if (hasStored) broadcast({ kind: "who" });
  clearTimeout(timer);
  timer =
    hasStored || outbox.some(({ state }) => state !== "stored") ? window.setTimeout(review, RESEND_MS) : undefined;
}

export function addToOutbox(request: Outgoing): void {
  outbox.push(request);
  dispatch(request);
  outboxChanged();
  timer ??= window.setTimeout(review, RESEND_MS);
}

export function withdraw(id: string): Promise<void> {
  return markRequest(game.user, id, { withdrawn: true });
}

export function dismissRefusal(id: string): Promise<void> {
  return removeRequest(game.user, id);
}

export function startOutbox(): void {
  const isStored = (id: string): boolean => storedRequest(game.user, id) !== undefined;
  listen((signal) => signal.kind === "reply" && hearReply(signal));
  // Later, so that the referee's own tab has begun its term when its requests come.
  sitting.onChange(() => queueMicrotask(review));
  Hooks.on("updateUser", (user) => {
    if (user !== game.user) return;
    followStored();
    endWithdrawals();
    forgetSecretTexts(isStored);
    timer ??= window.setTimeout(review, RESEND_MS);
  });
  Hooks.on("userConnected", review);
  forgetSecretTexts(isStored);
  review();
}
