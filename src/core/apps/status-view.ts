// Whom the table waits for, and this user's requests that wait or were refused. It is a part of the bar.

import * as v from "valibot";
import type { Actions } from "../forms/actions.ts";
import { keepDraftsForReload } from "../forms/kept-drafts.ts";
import { shownGames } from "../foundry/games.ts";
import { explain, notify, t } from "../foundry/i18n.ts";
import { documentAt, gms } from "../foundry/people.ts";
import { tableChanged } from "../foundry/watch.ts";
import { trustedCard } from "../referee/cards/cards.ts";
import { sitting } from "../referee/election/sitting.ts";
import { HANDLERS } from "../referee/handlers.ts";
import { moveRequest } from "../referee/moves.ts";
import { dismissRefusal, onStored, withdraw } from "../referee/requests/outbox.ts";
import { ownRequests } from "../referee/requests/pending.ts";
import { secretTextOf } from "../referee/requests/secret-texts.ts";
import {
  storedRequest,
  type StoredRequest,
  storedRequests,
  textSentWith,
} from "../referee/requests/stored-requests.ts";
import { Refusal } from "../rules/refusal.ts";

function namesOf(users: User[]): string {
  return users.map(({ name }) => name).join(", ");
}

/** Nothing, while a referee answers. */
function awaited(): string {
  const connected = gms().filter(({ active }) => active);
  if (!game.socket.connected) return t("Status.offline");
  if (sitting.isStale) return t(game.user.isGM ? "Referee.stale" : "Referee.missed");
  if (!connected.length) return t("Status.noGM");
  if (!sitting.referee && sitting.staleGMs.size) return t("Status.reloading", { name: namesOf([...sitting.staleGMs]) });
  if (!sitting.isSilent) return "";
  return t("Status.silent", { name: namesOf(sitting.referee ? [sitting.referee.user] : connected) });
}

/** Whom or what a request is about: a card's speaker, a character, or one of their items. */
function subjectOf({ command, input }: StoredRequest): string {
  const move = v.safeParse(moveRequest, input);
  const card = move.success ? trustedCard(game.messages.get(move.output.card)) : undefined;
  const named = Object.values(Object(input) as object).flatMap((value) => documentAt(String(value)) ?? []);
  const detail = move.success
    ? card?.kind.detailOf?.(card.state, move.output.move)
    : HANDLERS.get(command)?.detailOf?.(input);
  const names = [card?.message.alias, ...named.flatMap((found) => [found.parent?.name, found.name]), detail];
  return names.filter(Boolean).join(" · ");
}

function rowOf(request: StoredRequest) {
  const { id, command, input } = request;
  const keys = [`RequestMove.${String(foundry.utils.getProperty(Object(input), "move.type"))}`, `Request.${command}`];
  const label = t(keys.find((key) => game.i18n.has(`SOGLIA.${key}`)) ?? "Status.request");
  return { id, label, subject: subjectOf(request), text: textSentWith(request) };
}

/** A longer list can be folded away. */
const FEW_ROWS = 2;
/** Someone who pushes four dice is told once. */
const TELL_EVERY_MS = 30_000;
let isFolded = false;

export function statusView() {
  const isStored = ({ id }: StoredRequest): boolean => Boolean(storedRequest(game.user, id));
  const waiting = ownRequests()
    .filter((request) => isStored(request) || (sitting.isSilent && HANDLERS.get(request.command)?.waits !== false))
    .map((request) => ({
      ...rowOf(request),
      // The bar may be on a shared screen, so a secret shows only if it must be given back.
      ...(secretTextOf(request.id) && { text: "" }),
      withdrawn: request.withdrawn,
      canWithdraw: isStored(request) && !request.withdrawn,
    }));
  const refused = storedRequests(game.user).flatMap(({ refusal, ...request }) =>
    refusal && refusal.reason !== "withdrawn"
      ? [{ ...rowOf(request), why: explain(new Refusal(refusal.reason, refusal.details)) }]
      : [],
  );
  const notice = awaited();
  const canReload = sitting.isStale;
  const canFold = waiting.length > FEW_ROWS;
  const fold = canFold && { isFolded, label: t("Status.count", { count: waiting.length }) };
  // The newest comes first, where it cannot be scrolled out of view.
  const listed = canFold && isFolded ? [] : waiting.toReversed();
  const view = { game: shownGames()[0]?.id, notice, canReload, fold, waiting: listed, refused };
  return notice || waiting.length || refused.length ? view : null;
}

/** The bar lies under every window. So a notification says that a request waits, and Reload is lifted above them. */
export function keepStatusInSight(): void {
  let toldAt = 0;
  onStored.add(() => {
    if (Date.now() - toldAt > TELL_EVERY_MS) notify("info", t("Status.stored"));
    toldAt = Date.now();
  });
  Hooks.on("renderApplicationV2", ({ element }) => {
    const notice = element.querySelector<HTMLElement>(".s-status-notice:has([data-action=reload])");
    if (!notice || !("showPopover" in notice) || notice.popover) return;
    notice.popover = "manual";
    notice.showPopover();
  });
}

export const STATUS_ACTIONS: Actions = {
  withdrawRequest: withdraw,
  dismissRefusal,
  foldRequests() {
    isFolded = !isFolded;
    tableChanged();
  },
  reload() {
    keepDraftsForReload();
    foundry.utils.debouncedReload();
  },
};
