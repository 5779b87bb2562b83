// Whom the table waits for, and this user's requests that wait or were refused. It is a part of the bar.

import type { Actions } from "../forms/actions.ts";
import { keepDraftsForReload } from "../forms/kept-drafts.ts";
import { shownGames } from "../foundry/games.ts";
import { explain, t } from "../foundry/i18n.ts";
import { gms } from "../foundry/people.ts";
import { HANDLERS } from "../referee/handlers.ts";
import { dismissRefusal, withdraw } from "../referee/requests/outbox.ts";
import { ownRequests } from "../referee/requests/pending.ts";
import { secretTextOf } from "../referee/requests/secret-texts.ts";
import { sitting } from "../referee/election/sitting.ts";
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

function rowOf(request: StoredRequest) {
  const { id, command, input } = request;
  const keys = [`RequestMove.${String(foundry.utils.getProperty(Object(input), "move.type"))}`, `Request.${command}`];
  const label = t(keys.find((key) => game.i18n.has(`SOGLIA.${key}`)) ?? "Status.request");
  return { id, label, text: textSentWith(request) };
}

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
  return notice || waiting.length || refused.length
    ? { game: shownGames()[0]?.id, notice, canReload, waiting, refused }
    : null;
}

export const STATUS_ACTIONS: Actions = {
  withdrawRequest: withdraw,
  dismissRefusal,
  reload() {
    keepDraftsForReload();
    foundry.utils.debouncedReload();
  },
};
