import { optionsOf } from "../../core/forms/options.ts";
import { t } from "../../core/foundry/i18n.ts";
import { playersOf } from "../../core/foundry/people.ts";
import { plainText } from "../../core/foundry/plain-text.ts";
import { mayChangeStatus } from "../commands/village.ts";
import { readTable } from "../data/settings.ts";
import { TownsfolkData } from "../data/townsfolk.ts";
import { type Inhabitant, isKnownToAll, townsfolk, villagers } from "../data/village.ts";
import { type Status, STATUSES } from "../rules/village.ts";

/** W20: a status, as a field for those who may change it. */
export function standingView(inhabitant: Inhabitant, field = "system.status") {
  const { status, parent } = inhabitant;
  const changeable = !parent.pack && mayChangeStatus(game.user, inhabitant);
  return {
    field,
    status,
    label: t(`Standing.${status}`),
    title: t("Village.status", { name: parent.name }),
    options: changeable && optionsOf(STATUSES, "Standing", status),
  };
}

function inhabitantView(inhabitant: Inhabitant) {
  const { uuid, name, img, visible } = inhabitant.parent;
  const isReadable = inhabitant instanceof TownsfolkData && inhabitant.parent.testUserPermission(game.user, "OBSERVER");
  return {
    uuid,
    name,
    img,
    visible,
    players: playersOf(inhabitant.parent)
      .map(({ name }) => name)
      .join(", "),
    known: isReadable && plainText(inhabitant.notes).split("\n")[0],
    standing: standingView(inhabitant, uuid),
    unknown: game.user.isGM && inhabitant instanceof TownsfolkData && !isKnownToAll(inhabitant),
  };
}

export function villageView() {
  const everyone = [...villagers(), ...townsfolk()];
  const count = (status: Status): number => everyone.filter((inhabitant) => inhabitant.status === status).length;
  return {
    gm: game.user.isGM,
    block: readTable().block,
    tally: STATUSES.map((status) => ({ label: t(`Standing.${status}`), count: count(status) })),
    villagers: villagers().map(inhabitantView),
    townsfolk: townsfolk().map(inhabitantView),
  };
}
