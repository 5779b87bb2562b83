import { t } from "../../core/foundry/i18n.ts";
import { slipFace } from "../chat/slip-face-view.ts";
import type { InnocenceData } from "../data/innocence.ts";
import { ruleSettings } from "../data/settings.ts";

function backNote(data: InnocenceData): string {
  if (!data.lacksBack) {
    const author = game.users.get(data.sealed.author)?.name ?? "?";
    return data.state === "intact" && data.isSealed ? t("Back.sealedBy", { name: author }) : "";
  }
  if (data.isSealed) return t("Back.stillSealed");
  if (data.sealed.text) return t(data.isKeyLost ? "Back.keyLost" : "Back.unreadable");
  const writer = data.state === "intact" && data.dealtTo;
  return writer ? t("Back.dealtTo", { name: writer.name ?? "" }) : t("Back.missing");
}

export function slipView(data: InnocenceData) {
  const { slip, lacksBack, isUnwritten } = data;
  return {
    ...slipFace(slip, ruleSettings().consolidateAt),
    id: slip.id,
    uuid: slip.uuid,
    front: isUnwritten ? "" : slip.name,
    rewordable: slip.state === "intact" && data.parent.isOwner,
    deletable: data.isDeletableBy(game.user),
    lacksBack,
    backNote: backNote(data),
    writeLabel: t(!lacksBack ? "Back.replace" : data.isSealed ? "Back.open" : "Back.writeShort"),
    writable: slip.state !== "consolidated" && !isUnwritten && !data.whyNotWrite(game.user),
  };
}

/** A slip as one line of the panel, which may have hundreds. */
export function slipLine(data: InnocenceData, goal: number) {
  const isGMsToWrite = game.user.isGM && data.lacksBack && !data.dealtTo && !data.whyNotWrite(game.user);
  return {
    ...slipFace(data.slip, goal),
    held: data.tokens,
    write: isGMsToWrite && { uuid: data.parent.uuid, label: t(data.isSealed ? "Back.open" : "Back.write") },
    note: data.lacksBack && (data.isKeyLost || !isGMsToWrite) && backNote(data),
  };
}
