import { plural, t } from "../../core/foundry/i18n.ts";
import { blankSlips, playersAtTable } from "../commands/session-zero.ts";
import { leadsTable } from "../commands/table.ts";
import { innocencesOf } from "../data/innocence.ts";
import { readTable } from "../data/settings.ts";
import { villagerOf } from "../data/village.ts";
import type { VillagerData } from "../data/villager.ts";
import { ROLES } from "../rules/table.ts";
import { backsOwedBy, backsView } from "./backs-view.ts";
import { rolesView } from "./table-view.ts";

export const STEPS = ["roles", "villager", "qualities", "innocences", "backs"] as const;
export type ZeroStep = (typeof STEPS)[number];

/** What a player still has to do. Someone who holds a role need not play a villager. */
function progressOf(user: User, villager: VillagerData | undefined): string {
  if (!villager && !leadsTable(user)) return "villager";
  if (villager && !villager.qualities.length) return "qualities";
  if (villager && innocencesOf(villager.parent).every(({ isUnwritten }) => isUnwritten)) return "innocences";
  return blankSlips().some(({ dealtTo }) => !dealtTo) ? "deal" : "ready";
}

function playerView(user: User) {
  const villager = villagerOf(user);
  const progress = progressOf(user, villager);
  const roles = ROLES.filter((role) => readTable()[role] === user.id);
  const owed = progress === "ready" ? backsOwedBy(user).length : 0;
  const counts = villager && { qualities: villager.qualities.length, slips: innocencesOf(villager.parent).length };
  return {
    name: user.name,
    away: !user.active,
    parts: [...(villager ? [villager.parent.name] : []), ...roles.map((role) => t(`Role.${role}`))],
    counts: counts && t("Zero.counts", counts),
    ready: progress === "ready" && !owed,
    progress: owed ? plural("Back.toWrite", owed) : t(`Zero.progress.${progress}`),
  };
}

export function playersView() {
  return playersAtTable().map(playerView);
}

export function sessionZeroView(step: ZeroStep) {
  const index = STEPS.indexOf(step);
  return {
    ...rolesView(),
    ...backsView(),
    at: { [step]: true },
    steps: STEPS.map((id, place) => ({ id, number: place + 1, label: t(`Zero.step.${id}`), current: id === step })),
    heading: t(`Zero.heading.${step}`),
    text: t(`Zero.text.${step}`),
    prompts: t(`Zero.prompts.${step}`).split("\n"),
    previous: STEPS[index - 1],
    next: STEPS[index + 1],
    block: readTable().block,
    players: playersView(),
    undealt: blankSlips().some(({ dealtTo }) => !dealtTo),
    hasBlanks: blankSlips().length > 0,
  };
}
