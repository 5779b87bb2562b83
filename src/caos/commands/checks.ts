// The ways into a check or an attack.

import * as v from "valibot";
import { idInput, uuidInput } from "../../core/foundry/input.ts";
import { ownedActor, requireGM } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { type Opening, post } from "../../core/referee/record.ts";
import type { Call } from "../../core/referee/referee.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { bonusInputs, thresholdInput } from "../data/check-moves.ts";
import { random } from "../data/deck.ts";
import { STATS } from "../rules/character.ts";
import { type Check, declare, drawCheck, MODES } from "../rules/check.ts";
import { checkCard } from "./check-card.ts";
import { deckInPlay } from "./deck.ts";
import { contextFor } from "./seats.ts";

/** More than the deck could ever serve. */
const MAX_ASKED = 50;

const common = { stat: v.picklist(STATS), mode: v.picklist(MODES), ...bonusInputs };
const single = v.object({
  actor: uuidInput,
  threshold: v.nullish(thresholdInput),
  power: v.optional(idInput),
  target: v.optional(uuidInput),
  ...common,
});

function declared(input: v.InferOutput<typeof single>, { id, user }: Call): Opening<Check> {
  const actor = ownedActor(input.actor, user, "hero", "npc");
  const context = contextFor(id, actor.uuid, input.target);
  if (input.target !== undefined && !context.target) refuse("targetGone");
  const { bonus = 0, label = "", threshold = null } = input;
  const state = declare({ ...input, bonus, label, threshold }, context, user.isGM);
  return { state, speaker: { actor, name: state.name } };
}

/** A check with a threshold is drawn at once. An attack waits, so that the GM can change the defence. */
export const startCheck = command("check", single, async (input, call) => {
  // Declared first, so that a refused request does not even make the deck.
  const opening = declared(input, call);
  await deckInPlay(call);
  if (opening.state.attack || opening.state.threshold === null) return post(call, checkCard, opening);
  return post(call, checkCard, { ...opening, ...drawCheck(opening.state, contextFor(call.id, input.actor), random) });
});

/** One card for each hero, in one write. */
export const askForChecks = command(
  "askChecks",
  v.object({ actors: v.pipe(v.array(uuidInput), v.maxLength(MAX_ASKED)), threshold: thresholdInput, ...common }),
  async ({ actors, ...input }, call) => {
    requireGM(call.user);
    if (!actors.length) refuse("nobodyChosen");
    const openings = [...new Set(actors)].map((actor) => declared({ ...input, actor }, call));
    await deckInPlay(call);
    return post(call, checkCard, ...openings);
  },
);
