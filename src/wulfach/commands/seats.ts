// How the world looks to an act: its character, the table's settings, and who sits where.

import { actorAt, gms, owns, playersOf, plays } from "../../core/foundry/people.ts";
import { readTable, ruleSettings } from "../data/settings.ts";
import { villagerData } from "../data/villager.ts";
import type { Act } from "../rules/act.ts";
import type { ActContext, ActSeat } from "../rules/moves.ts";
import type { ActCard } from "./act-card.ts";

export function contextOf(act: Act): ActContext {
  return { villager: villagerData(actorAt(act.actor))?.villager ?? null, settings: ruleSettings() };
}

/** W2: an open act follows its role to a new holder. Gives a user's id, or "". */
export function holderOf(act: Act): string {
  return act.phase === "done" ? act.opponent : readTable()[act.role];
}

/** W2: the GMs stand in for a role holder who is absent or was never assigned. */
export function opponentsOf(act: Act): User[] {
  const holder = game.users.get(holderOf(act));
  return holder?.active ? [holder] : [...(holder ? [holder] : []), ...gms()];
}

/** The players of the character or, if it has none, whoever started the act. */
export function actingIn({ state, requester }: Pick<ActCard, "state" | "requester">): User[] {
  const players = playersOf(actorAt(state.actor));
  return players.length ? players : game.users.filter((user) => user.id === requester);
}

export function seatOf({ state, requester }: ActCard, user: User): ActSeat {
  const actor = actorAt(state.actor);
  return {
    owner: owns(user, actor),
    gm: user.isGM,
    // A GM who starts an act for someone speaks for the character only while its players are away.
    player: plays(user, actor) || (user.id === requester && !playersOf(actor).some(({ active }) => active)),
    opponent: opponentsOf(state).includes(user),
  };
}
