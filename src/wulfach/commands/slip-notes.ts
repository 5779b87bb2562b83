// W13, W16: a slip is reworded or deleted through Foundry, from any field or macro. Whoever does it then tells the table.

import * as v from "valibot";
import { notifyOnError } from "../../core/foundry/i18n.ts";
import { textInput, uuidInput } from "../../core/foundry/input.ts";
import { playersOf, requireGM } from "../../core/foundry/people.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { command } from "../../core/referee/commands.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { InnocenceData } from "../data/innocence.ts";
import { ownedVillager } from "../data/villager.ts";
import { isAlive } from "../rules/village.ts";
import { hasWeight, SLIP_STATES } from "../rules/villager.ts";
import { slipAt } from "./contrappasso.ts";

const nameInput = textInput({ max: LIMITS.line });

const tellReworded = command(
  "tellReworded",
  v.object({ slip: uuidInput }),
  async (input, call) => {
    const { parent: item, isReworded, wording, sealed } = slipAt(input.slip);
    const villager = ownedVillager(item.actor?.uuid ?? "", call.user);
    const writer = game.users.get(sealed.author)?.name;
    if (!isReworded || !writer || !isAlive(villager)) return undefined;
    const details = { name: villager.parent.name, was: wording, slip: item.name, writer };
    return postNote(call, { game: "wulfach", kind: "reworded", details, gmOnly: !item.actor?.hasPlayerOwner });
  },
  { anyTime: true },
);

const tellDeleted = command(
  "tellDeleted",
  v.object({ actor: uuidInput, slip: nameInput, state: v.picklist(SLIP_STATES) }),
  ({ actor, slip, state }, call) => {
    requireGM(call.user);
    const { parent } = ownedVillager(actor, call.user);
    const details = { name: parent.name, slip, user: call.user.name ?? "" };
    const told = { terms: { state: `SlipState.${state}` }, gmOnly: !playersOf(parent).length };
    return postNote(call, { game: "wulfach", kind: "slipDeleted", details, ...told });
  },
  { anyTime: true },
);

export function watchSlips(): void {
  Hooks.on("updateItem", ({ system, uuid }, changed, _options, userId) => {
    if (userId === game.user.id && "name" in changed && system instanceof InnocenceData && system.isReworded)
      void notifyOnError(() => tellReworded({ slip: uuid }));
  });
  Hooks.on("deleteItem", ({ system, actor, name, pack }, _options, userId) => {
    if (userId === game.user.id && actor && !pack && system instanceof InnocenceData && hasWeight(system))
      void notifyOnError(() => tellDeleted({ actor: actor.uuid, slip: name, state: system.state }));
  });
}
