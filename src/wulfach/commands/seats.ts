// How the world looks to an act: its character, the table's settings, and who sits where.

import { actorAt, gms, owns, playersOf, plays } from "../../core/foundry/people.ts";
import { ruleSettings } from "../data/settings.ts";
import { villagerData } from "../data/villager.ts";
import type { Act } from "../rules/act.ts";
import type { ActContext, ActSeat } from "../rules/moves.ts";
import type { ActCard } from "./act-card.ts";

export function contextOf(act: Act): ActContext {
  return { villager: villagerData(actorAt(act.actor))?.villager ?? null, settings: ruleSettings() };
}

/** W2: the GMs stand in for a role holder who is absent or was never assigned. */
export function opponentsOf(act: Act): User[] {
  const holder = game.users.get(act.opponent);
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
    // A GM who starts an act for someone speaks for the character only while its players are away.
    player: plays(user, actor) || (user.id === requester && !playersOf(actor).some(({ active }) => active)),
    opponent: opponentsOf(state).includes(user),
  };
}
