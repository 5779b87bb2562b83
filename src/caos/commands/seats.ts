// How the world looks to a check: its characters, the deck, and who sits where.

import { actorAt, owns } from "../../core/foundry/people.ts";
import { characterAt } from "../data/character.ts";
import { readDeck } from "../data/deck.ts";
import { houseRules } from "../data/settings.ts";
import type { Check, CheckContext } from "../rules/check.ts";
import type { CheckSeat } from "../rules/seats.ts";
import type { CheckCard } from "./check-card.ts";

export function contextFor(message: string, actor: string, target?: string): CheckContext {
  return { message, actor: characterAt(actor), target: characterAt(target), deck: readDeck(), rules: houseRules() };
}

export function contextOf({ id, state }: { id: string; state: Check }): CheckContext {
  return contextFor(id, state.actor, state.attack?.target);
}

export function seatOf({ state: check, requester }: CheckCard, user: User): CheckSeat {
  return {
    gm: user.isGM,
    owner: owns(user, actorAt(check.actor)),
    target: owns(user, actorAt(check.attack?.target ?? "")),
    requester: user.id === requester,
  };
}
