// Wulfach's part of the table panel and the first-run screen.

import { t } from "../../core/foundry/i18n.ts";
import { playersOf } from "../../core/foundry/people.ts";
import { openActOf, openActs } from "../commands/act-card.ts";
import { blankSlips } from "../commands/session-zero.ts";
import { leadsTable } from "../commands/table.ts";
import { innocencesOf } from "../data/innocence.ts";
import { readTable, ruleSettings } from "../data/settings.ts";
import { villagers } from "../data/village.ts";
import { PAIRINGS } from "../rules/intents.ts";
import { opposingRole, type Role, ROLES } from "../rules/table.ts";
import { isAlive } from "../rules/village.ts";
import { hasWeight } from "../rules/villager.ts";
import { backsView } from "./backs-view.ts";
import { blockView } from "./bar-view.ts";
import { slipLine } from "./slip-view.ts";

/** In a larger party, only the living whom someone plays are shown in full. */
const FULL_PARTY = 12;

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

export function rolesView() {
  return { gm: game.user.isGM, roles: ROLES.map((role) => roleView(role, readTable()[role])) };
}

/** Everyone sees the slips, as they would on a table. Scores are for those who lead, or who can read the sheet. */
function partyView() {
  const leader = leadsTable(game.user);
  const acts = openActs();
  const goal = ruleSettings().consolidateAt;
  const labels = [...PAIRINGS, "reserve" as const].map((key) => ({ key, label: t(`Score.${key}`) }));
  const party = villagers();
  return party.map((villager) => {
    const { parent: actor, status } = villager;
    const { uuid, name, img, visible } = actor;
    const open = openActOf(uuid, acts);
    const players = playersOf(actor).map(({ name }) => name);
    const inFull = party.length <= FULL_PARTY || (players.length > 0 && isAlive(villager));
    const showsScores = inFull && (leader || actor.testUserPermission(game.user, "OBSERVER"));
    const written = inFull ? innocencesOf(actor).filter((slip) => !slip.isUnwritten || hasWeight(slip)) : [];
    return {
      uuid,
      name,
      img,
      visible,
      status,
      standing: status !== "living" && t(`Standing.${status}`),
      players: players.join(", "),
      scores: showsScores && labels.map(({ key, label }) => ({ label, value: villager[key] })),
      slips: written.map((slip) => slipLine(slip, goal)),
      act: open && {
        id: open.id,
        label: t("Panel.openAct", { total: open.state.total, threshold: open.state.threshold }),
      },
      call: leader && isAlive(villager) && t("Call.button"),
    };
  });
}

export function panelView() {
  return {
    ...blockView(),
    ...rolesView(),
    ...backsView(),
    party: partyView(),
    dealable: game.user.isGM && blankSlips().some(({ dealtTo }) => !dealtTo),
  };
}
