import { refuse } from "../../core/rules/refusal.ts";
import type { Changed, Effect } from "../../core/rules/steps.ts";
import type { Block } from "./table.ts";
import type { Status } from "./village.ts";

/** W18 */
export const TRIGGERS = ["life", "stake", "npcLife", "npcStake"] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Party {
  actor: string;
  name: string;
  /** The status that the conflict's end gave them, if it changed theirs. */
  status: Status | null;
}

/** W19: the procedure is not published, so a conflict only records what the table says. */
export interface Conflict {
  trigger: Trigger;
  /** What is at stake. */
  text: string;
  parties: Party[];
  phase: "open" | "done";
  ending: string;
  day: number;
  block: Block;
}

/** `statuses` is by the UUID of a party. */
export type Settle = { type: "settle"; text: string; statuses: Record<string, Status> };

/** W19, W20: `current` gives a party's status now, or nothing for one who has been deleted. */
export function settle(
  conflict: Conflict,
  { text, statuses }: Settle,
  current: (actor: string) => Status | undefined,
): Changed<Conflict> {
  if (conflict.phase === "done") refuse("notNow");
  const isParty = (uuid: string): boolean => conflict.parties.some(({ actor }) => actor === uuid);
  if (!Object.keys(statuses).every(isParty)) refuse("invalid", { field: "statuses" });
  const effects: Effect[] = [];
  const parties = conflict.parties.map((party) => {
    const [was, status] = [current(party.actor), statuses[party.actor]];
    if (!was || !status || status === was) return party;
    effects.push({ target: party.actor, path: "system.status", set: status, was });
    return { ...party, status };
  });
  return { state: { ...conflict, phase: "done", ending: text, parties }, effects };
}

export function reopened(conflict: Conflict): Conflict {
  const parties = conflict.parties.map((party) => ({ ...party, status: null }));
  return { ...conflict, phase: "open", ending: "", parties };
}
