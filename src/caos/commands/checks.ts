// The ways into a check or an attack.

import * as v from "valibot";
import { type Opening, post } from "../../core/chat/record.ts";
import { id, uuid } from "../../core/input.ts";
import { ownedActor, requireGM } from "../../core/people.ts";
import { command } from "../../core/referee/commands.ts";
import type { Call } from "../../core/referee/referee.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { checkCard } from "../chat/check-card.ts";
import { bonusEntries, threshold } from "../chat/check-schema.ts";
import { sceneFor } from "../chat/seats.ts";
import { random } from "../deck/state.ts";
import { deckInPlay } from "../deck/upkeep.ts";
import { STATS } from "../rules/character.ts";
import { attempt, type Check, declare, MODES } from "../rules/check.ts";

/** More than the deck could ever serve. */
const MAX_ASKED = 50;

const common = { stat: v.picklist(STATS), mode: v.picklist(MODES), ...bonusEntries };
const single = v.object({
  actor: uuid,
  threshold: v.nullish(threshold),
  power: v.optional(id),
  target: v.optional(uuid),
  ...common,
});

function declared(input: v.InferOutput<typeof single>, { id, user }: Call): Opening<Check> {
  const actor = ownedActor(input.actor, user, "hero", "npc");
  const scene = sceneFor(id, actor.uuid, input.target);
  if (input.target !== undefined && !scene.target) refuse("targetGone");
  const { bonus = 0, label = "", threshold = null } = input;
  const state = declare({ ...input, bonus, label, threshold }, scene, user.isGM);
  return { state, speaker: { actor, name: state.name } };
}

/** A check with a threshold is drawn at once. An attack waits, so that the GM can change the defence. */
export const startCheck = command("check", single, async (input, call) => {
  // Declared first, so that a refused request does not even make the deck.
  const opening = declared(input, call);
  await deckInPlay(call);
  if (opening.state.attack || opening.state.threshold === null) return post(call, checkCard, opening);
  return post(call, checkCard, { ...opening, ...attempt(opening.state, sceneFor(call.id, input.actor), random) });
});

/** One card for each hero, in one write. */
export const askForChecks = command(
  "askChecks",
  v.object({ actors: v.pipe(v.array(uuid), v.maxLength(MAX_ASKED)), threshold, ...common }),
  async ({ actors, ...input }, call) => {
    requireGM(call.user);
    if (!actors.length) refuse("nobodyChosen");
    const openings = [...new Set(actors)].map((actor) => declared({ ...input, actor }, call));
    await deckInPlay(call);
    return post(call, checkCard, ...openings);
  },
);
