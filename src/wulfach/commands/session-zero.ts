// Making villagers, and dealing their slips round.

import * as v from "valibot";
import { textInput } from "../../core/foundry/input.ts";
import { idsOf, playersOf, plays, requireGM } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { type InnocenceData, innocencesOf } from "../data/innocence.ts";
import { isSessionZero } from "../data/settings.ts";
import { villagerOf, villagers } from "../data/village.ts";
import { dealBacks } from "../rules/dealing.ts";
import { isAlive } from "../rules/village.ts";
import { leadsTable } from "./table.ts";

/** A player may not create an actor, so the referee does it for them. */
export const makeVillager = command(
  "makeVillager",
  v.object({ name: textInput({ max: LIMITS.label, required: true }) }),
  async ({ name }, call) => {
    const { id, user } = call;
    // It takes the request's id, so that a repeat makes no second one.
    if (!game.actors.has(id)) {
      if (!isSessionZero()) refuse("notNow");
      if (villagerOf(user)) refuse("hasVillager");
      const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
      const ownership = { default: LIMITED, [user.id ?? ""]: OWNER };
      call.confirm();
      await Actor.implementation.create({ _id: id, type: "villager", name, ownership }, { keepId: true });
    }
    const actor = game.actors.get(id) ?? refuse("writeFailed");
    if (!user.character && actor.testUserPermission(user, "OWNER")) await user.update({ character: id });
    return undefined;
  },
  { anyTime: true },
);

/** The slips of living player characters that could still be sacrificed. */
export function slipsInPlay(): InnocenceData[] {
  const played = villagers().filter((villager) => isAlive(villager) && playersOf(villager.parent).length > 0);
  return played.flatMap(({ parent }) => innocencesOf(parent)).filter(({ state }) => state === "intact");
}

export function blankSlips(): InnocenceData[] {
  return slipsInPlay().filter(({ lacksBack }) => lacksBack);
}

/** Whoever plays a villager, and any other player who holds a role or is connected. */
export function playersAtTable(): User[] {
  const played = villagers();
  return game.users.filter(
    (user) => played.some(({ parent }) => plays(user, parent)) || (!user.isGM && (user.active || leadsTable(user))),
  );
}

const requestDeal = command("dealBacks", v.object({}), async (_input, call) => {
  requireGM(call.user);
  const blank = blankSlips().map(({ parent }) => ({ uuid: parent.uuid, players: idsOf(playersOf(parent.actor)) }));
  // If the slips do not come out even, those who have sealed fewest get one more.
  const authors = slipsInPlay().flatMap(({ isSealed, sealed }) => (isSealed ? [sealed.author] : []));
  const sealedBy = (id: string): number => authors.filter((author) => author === id).length;
  const writers = idsOf(playersAtTable()).sort((a, b) => sealedBy(a) - sealedBy(b));
  // A GM writes only what no player can.
  const dealt = { ...dealBacks(blank, idsOf([call.user])), ...dealBacks(blank, writers) };
  const effects = Object.entries(dealt).map(([target, set]) => ({ target, path: "system.writer", set }));
  return effects.length ? postNote(call, { game: "wulfach", kind: "dealt" }, effects) : undefined;
});

/** W13: gives the id of each blank slip's writer, by the slip's UUID. */
export async function dealContrappassi(): Promise<Record<string, string>> {
  await requestDeal({});
  return Object.fromEntries(blankSlips().flatMap(({ parent, writer }) => (writer ? [[parent.uuid, writer]] : [])));
}
