// Wulfach's part of the table panel and the first-run screen.

import { t } from "../../core/foundry/i18n.ts";
import { partyOf, playersOf } from "../../core/foundry/people.ts";
import { openActOf, openActs } from "../commands/act-card.ts";
import { leadsTable } from "../commands/table.ts";
import { type InnocenceData, innocencesOf } from "../data/innocence.ts";
import { readTable } from "../data/settings.ts";
import { villagerData } from "../data/villager.ts";
import type { Act } from "../rules/act.ts";
import { PAIRINGS } from "../rules/intents.ts";
import { opposingRole, type Role, ROLES } from "../rules/table.ts";
import { backsToWrite, barView } from "./bar-view.ts";
import { slipView } from "./slip-view.ts";

export function roleView(role: Role, holder: string) {
  const users = game.users.map(({ id, name }) => ({ value: id, label: name, selected: id === holder }));
  return {
    field: role,
    label: t(`Role.${role}`),
    holder: game.users.get(holder)?.name ?? t("Role.unassigned"),
    opposes: role === opposingRole(readTable(), []),
    options: [{ value: "", label: t("Role.unassigned") }, ...users],
  };
}

function memberView(actor: Actor, open: Act | undefined) {
  const data = villagerData(actor);
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    visible: actor.visible,
    players: playersOf(actor)
      .map(({ name }) => name)
      .join(", "),
    scores: [...PAIRINGS, "reserve" as const].map((key) => ({ label: t(`Score.${key}`), value: data?.[key] })),
    slips: innocencesOf(actor).map(slipView),
    act: open && t("Panel.openAct", { total: open.total, threshold: open.threshold }),
  };
}

function backView({ parent }: InnocenceData) {
  return { uuid: parent.uuid, name: parent.name, owner: parent.actor?.name };
}

/** W13: an author may replace a back, and may not be allowed to open the sheet that it is on. */
function backsSealedByMe(): InnocenceData[] {
  const slips = partyOf("villager").flatMap(innocencesOf);
  return slips.filter(
    (slip) =>
      slip.state === "intact" && slip.isSealed && slip.sealed.author === game.user.id && !slip.whyNotWrite(game.user),
  );
}

export function panelView() {
  const leader = leadsTable(game.user);
  const acts = leader ? openActs() : [];
  return {
    ...barView(),
    gm: game.user.isGM,
    leader,
    roles: ROLES.map((role) => roleView(role, readTable()[role])),
    party: leader && partyOf("villager").map((actor) => memberView(actor, openActOf(actor.uuid, acts)?.state)),
    backs: !leader && backsToWrite().map(backView),
    sealedByMe: backsSealedByMe().map(backView),
  };
}
