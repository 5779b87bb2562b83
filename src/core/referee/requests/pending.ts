// The requests that are neither made nor refused. Every tab hears each one, and so can show it before the referee acts.

import { stepMadeBy } from "../cards/card-index.ts";
import { onOutboxChange, outbox } from "./outbox.ts";
import { listen, type RefereeRequest } from "./protocol.ts";
import { sitting } from "../election/sitting.ts";
import { storedRequest, type StoredRequest, undecidedRequests } from "./stored-requests.ts";

/** An unanswered request is sent again several times within this. */
const FORGET_MS = 5000;

export type PendingRequest = Pick<RefereeRequest, "id" | "command" | "input"> & { user: User };

/** Other tabs' requests, by their ids. */
const heard = new Map<string, PendingRequest & { timer: number }>();
const listeners: (() => void)[] = [];

export function onPendingChange(listener: () => void): void {
  listeners.push(listener);
}

function changed(): void {
  for (const listener of listeners) listener();
}

function forget(id: string): void {
  clearTimeout(heard.get(id)?.timer);
  if (heard.delete(id)) changed();
}

function hear({ id, command, input }: RefereeRequest, user: User): void {
  const known = heard.get(id);
  if (known && known.user !== user) return;
  clearTimeout(known?.timer);
  heard.set(id, { id, command, input, user, timer: window.setTimeout(() => forget(id), FORGET_MS) });
  if (!known) changed();
}

export function startPending(): void {
  onOutboxChange.add(changed);
  listen((signal, sender, isOwn) => {
    if (signal.kind === "request" && !isOwn) hear(signal, sender);
    if (signal.kind === "reply") forget(signal.id);
  });
  Hooks.on("updateUser", (user) => {
    for (const id of heard.keys()) if (storedRequest(user, id)) forget(id);
    changed();
  });
}

/** Whether a request of this user waits for a referee, as opposed to being on its way to one. */
export function isWaiting(id: string): boolean {
  return sitting.isSilent || outbox.find((request) => request.id === id)?.state !== "sent";
}

/** This user's unanswered requests, oldest first: this tab's, and those stored by any tab at any visit. */
export function ownRequests(): StoredRequest[] {
  const stored = undecidedRequests(game.user).filter(({ id }) => !stepMadeBy(game.user.id, id));
  const unstored = outbox.filter(({ id }) => !storedRequest(game.user, id));
  return [...stored, ...unstored].sort((a, b) => a.at - b.at);
}

/** Everyone's requests that have made no step yet and are still wanted, each user's in order. */
export function pendingRequests(): PendingRequest[] {
  const stored = game.users.contents.flatMap((user) => {
    const requests = user === game.user ? ownRequests() : undecidedRequests(user);
    return requests.filter(({ withdrawn }) => !withdrawn).map((request) => ({ ...request, user }));
  });
  const unstored = [...heard.values()].filter(({ user, id }) => !storedRequest(user, id));
  return [...stored, ...unstored].filter(({ user, id }) => !stepMadeBy(user.id ?? "", id));
}
