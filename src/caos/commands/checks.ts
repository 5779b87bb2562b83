// The ways into a check or an attack.

import * as v from "valibot";
import { parseInput, textInput, uuidInput } from "../../core/foundry/input.ts";
import { ownedActor, requireGM } from "../../core/foundry/people.ts";
import { requireByHand } from "../../core/foundry/settings.ts";
import type { Call } from "../../core/referee/call.ts";
import { command } from "../../core/referee/commands.ts";
import { seal } from "../../core/referee/secrets/key-commands.ts";
import { type Opening, post } from "../../core/referee/steps/record.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { unseal } from "../../core/seal/seal.ts";
import { bonusInputs, drawInputs, thresholdInput } from "../data/check-moves.ts";
import { random } from "../data/deck.ts";
import { STATS } from "../rules/character.ts";
import { type Check, declare, drawCheck, type Mode, MODES } from "../rules/check.ts";
import { checkCard } from "./check-card.ts";
import { deckInPlay } from "./deck.ts";
import { contextFor } from "./seats.ts";

/** More than the deck could ever serve. */
const MAX_ASKED = 50;

const actionInput = v.optional(textInput({ max: LIMITS.line }));
const common = {
  stat: v.picklist(STATS),
  mode: v.picklist(MODES),
  action: actionInput,
  sealedAction: v.optional(v.string()),
  ...bonusInputs,
};
const single = v.object({
  actor: uuidInput,
  threshold: v.nullish(thresholdInput),
  ...drawInputs,
  target: v.optional(uuidInput),
  ...common,
});

interface Words {
  mode: Mode;
  action?: string;
  sealedAction?: string;
}

/** Every tab hears a request, so what a hidden check tries travels sealed. */
export async function sealAction<Input extends Words>({
  action,
  ...input
}: Input): Promise<Omit<Input, "action"> & Words> {
  const text = parseInput(v.object({ action: actionInput }), { action }).action;
  if (!text || input.mode === "public") return { ...input, action: text };
  return { ...input, sealedAction: await seal(text, "action", game.user.id) };
}

async function actionOf({ action, sealedAction }: Words, { user }: Call): Promise<string | undefined> {
  return sealedAction ? parseInput(actionInput, await unseal(sealedAction, "action", user.id ?? "")) : action;
}

function declared(input: v.InferOutput<typeof single>, { id, user }: Call): Opening<Check> {
  const actor = ownedActor(input.actor, user, "hero", "npc");
  const context = contextFor(id, actor.uuid, input.target);
  if (input.target !== undefined && !context.target) refuse("targetGone");
  const { bonus = 0, label = "", threshold = null } = input;
  const state = declare({ ...input, bonus, label, threshold }, context, user.isGM);
  return { state, speaker: { actor, name: state.name } };
}

/** A check with a threshold is drawn at once. An attack waits, so that the GM can change the defence, unless its card is real. */
export const startCheck = command("check", single, async (input, call) => {
  // Declared first, so that a refused request does not even make the deck.
  const opening = declared({ ...input, action: await actionOf(input, call) }, call);
  const { attack, threshold } = opening.state;
  if (input.card) requireByHand(call.user);
  if (input.card && threshold === null) refuse("noThreshold");
  await deckInPlay(call);
  if (threshold === null || (attack && !input.card)) return post(call, checkCard, opening);
  const drawn = drawCheck(opening.state, contextFor(call.id, input.actor, input.target), input.card ?? random);
  return post(call, checkCard, { ...opening, ...drawn });
});

/** One card for each hero, in one write. */
export const askForChecks = command(
  "askChecks",
  v.object({ actors: v.pipe(v.array(uuidInput), v.maxLength(MAX_ASKED)), threshold: thresholdInput, ...common }),
  async ({ actors, ...input }, call) => {
    requireGM(call.user);
    if (!actors.length) refuse("nobodyChosen");
    const action = await actionOf(input, call);
    const openings = [...new Set(actors)].map((actor) => declared({ ...input, action, actor }, call));
    await deckInPlay(call);
    return post(call, checkCard, ...openings);
  },
);
