// How the world looks to a check: its characters, the deck, and who sits where.

import type { Card } from "../../core/chat/card.ts";
import { actorAt, owns } from "../../core/people.ts";
import { characterAt } from "../data/character.ts";
import { addsDaily } from "../data/settings.ts";
import { readDeck } from "../deck/state.ts";
import type { Check, Scene } from "../rules/check.ts";
import type { Seat } from "../rules/moves.ts";

export function sceneFor(message: string, actor: string, target?: string): Scene {
  return { message, actor: characterAt(actor), target: characterAt(target), deck: readDeck(), addDaily: addsDaily() };
}

export function sceneOf({ id, state }: { id: string; state: Check }): Scene {
  return sceneFor(id, state.actor, state.attack?.target);
}

export function seatOf({ state: check, requester }: Card<Check>, user: User): Seat {
  return {
    gm: user.isGM,
    owner: owns(user, actorAt(check.actor)),
    target: owns(user, actorAt(check.attack?.target ?? "")),
    requester: user.id === requester,
  };
}
