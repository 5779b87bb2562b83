// W13: the backs that a user has to write, and those that they have sealed.

import { plural, t } from "../../core/foundry/i18n.ts";
import { ownRequests } from "../../core/referee/requests/pending.ts";
import type { StoredRequest } from "../../core/referee/requests/stored-requests.ts";
import { type InnocenceData, innocencesOf } from "../data/innocence.ts";
import { isSessionZero } from "../data/settings.ts";
import { villagers } from "../data/village.ts";
import { isAlive } from "../rules/village.ts";
import { isFlipped } from "../rules/villager.ts";

/** A blank back is anyone's to write until it is dealt. In session zero it waits for the deal. */
function isOwedBy(user: User, slip: InnocenceData): boolean {
  if (slip.isReworded) return slip.sealed.author === user.id;
  if (!slip.lacksBack) return false;
  if (isFlipped(slip)) return true;
  return slip.dealtTo ? slip.dealtTo === user : !isSessionZero();
}

function slipsOfTheLiving(): InnocenceData[] {
  return villagers().flatMap((villager) => (isAlive(villager) ? innocencesOf(villager.parent) : []));
}

function backsOpenTo(user: User, slips: InnocenceData[]): InnocenceData[] {
  return slips.filter((slip) => isOwedBy(user, slip) && !slip.whyNotWrite(user));
}

/** One that a GM turned over with its seal on has been written, and only needs opening. */
function needsWriting(slip: InnocenceData): boolean {
  return !(isFlipped(slip) && slip.isSealed);
}

export function backsOwedBy(user: User): InnocenceData[] {
  return backsOpenTo(user, slipsOfTheLiving()).filter(needsWriting);
}

function backView(slip: InnocenceData) {
  const { uuid, name, actor } = slip.parent;
  const isItsSeal = ({ command, input }: StoredRequest): boolean =>
    command === "sealBack" && (input as { slip: string }).slip === uuid;
  return {
    uuid,
    name,
    owner: actor?.name,
    reworded: slip.isReworded && t("Back.reworded", { was: slip.wording }),
    label: t(slip.isReworded ? "Back.rewrite" : needsWriting(slip) ? "Back.writeShort" : "Back.open"),
    keyLost: slip.isKeyLost,
    waits: !game.users.activeGM && ownRequests().some(isItsSeal),
  };
}

export function backsView() {
  const slips = slipsOfTheLiving();
  const owed = backsOpenTo(game.user, slips);
  // An author may replace a back, and may not be allowed to open the sheet that it is on.
  const sealed = slips.filter(
    (slip) => slip.sealed.author === game.user.id && slip.state === "intact" && slip.isSealed && !slip.isReworded,
  );
  // A GM finds the backs that are anyone's to write beside their slips.
  const listed = owed.filter((slip) => !game.user.isGM || slip.isReworded || slip.dealtTo);
  const toWrite = listed.filter(needsWriting).length;
  return {
    backs: listed.map(backView),
    backsTitle: toWrite ? plural("Back.toWrite", toWrite) : t("Back.stillSealed"),
    sealedByMe: sealed.filter((slip) => !slip.whyNotWrite(game.user)).map(backView),
  };
}
