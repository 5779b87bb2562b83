import { plural, t } from "../../core/foundry/i18n.ts";
import { tokenTrack } from "../chat/token-track-view.ts";
import type { InnocenceData } from "../data/innocence.ts";
import { ruleSettings } from "../data/settings.ts";
import { isFlipped } from "../rules/villager.ts";

export function slipView(data: InnocenceData) {
  const { id, uuid, name, state, tokens, dice, contrappasso } = data.slip;
  const flipped = isFlipped(data);
  const author = game.users.get(data.sealed.author)?.name ?? "?";
  const missing = data.isSealed ? "Back.stillSealed" : data.sealed.text ? "Back.unreadable" : "Back.missing";
  return {
    id,
    uuid,
    name,
    state,
    stateLabel: t(`SlipState.${state}`),
    flipped,
    back: flipped && contrappasso,
    track: !flipped && tokenTrack(tokens, ruleSettings().consolidateAt),
    dice: state === "fading" && plural("Slip.diceLeft", dice),
    lacksBack: data.lacksBack,
    backNote: data.lacksBack ? t(missing) : state === "intact" && t("Back.sealedBy", { name: author }),
    writeLabel: t(!data.lacksBack ? "Back.replace" : data.isSealed ? "Back.open" : "Back.writeShort"),
    writable: state !== "consolidated" && !data.whyNotWrite(game.user),
  };
}
