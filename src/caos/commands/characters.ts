// The day, and what else changes a character outside a check.

import * as v from "valibot";
import { idInput, textInput, uuidInput, wholeInput } from "../../core/foundry/input.ts";
import { actorAt, keepersOf, ownedActor, playersOf, requireGM } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { postNote } from "../../core/referee/note.ts";
import { post } from "../../core/referee/record.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { addEffect } from "../../core/rules/steps.ts";
import { characterOf } from "../data/character.ts";
import { wildValueInput } from "../data/check-moves.ts";
import { random, readDeck } from "../data/deck.ts";
import { JOKERS } from "../rules/cards.ts";
import { type Character, recover } from "../rules/character.ts";
import { dealMissing, newDay, pickDailyJoker } from "../rules/deals.ts";
import { isHeldBy } from "../rules/deck.ts";
import { nameOf } from "./check-text.ts";
import { dealCard } from "./deal-card.ts";
import { deckInPlay } from "./deck.ts";

export function livingHeroes(): Character[] {
  return game.actors.contents.flatMap((actor) => characterOf(actor) ?? []).filter(({ hero, dead }) => hero && !dead);
}

/** C18: daily cards are for player characters. Where no hero has a player, they all count as such. */
export function isSpare({ uuid }: Character): boolean {
  const isPlayed = (actor: Actor | null): boolean => actor?.type === "hero" && playersOf(actor).length > 0;
  return !isPlayed(actorAt(uuid)) && game.actors.some(isPlayed);
}

function ownedCharacter(actor: string, user: User, type = "hero"): Character {
  return characterOf(ownedActor(actor, user, type)) ?? refuse("wrongActor");
}

/** Names the day that it ends, so that two GMs who click at once start one day. */
export const startDay = command(
  "newDay",
  v.object({ from: wholeInput({ min: 0, max: 1e6 }), awake: v.array(idInput) }),
  async ({ from, awake }, call) => {
    requireGM(call.user);
    const deck = await deckInPlay(call);
    if (from !== deck.day) refuse("stale");
    const heroes = livingHeroes();
    const sleepers = heroes.filter(({ id }) => !awake.includes(id));
    const leftOut = heroes.filter((hero) => !sleepers.includes(hero));
    const { hands, effects } = newDay(deck, sleepers, random, leftOut.filter(isSpare));
    const names = leftOut.filter((hero) => !isSpare(hero)).map(({ name }) => name);
    return post(call, dealCard, { state: { reason: "day", day: deck.day + 1, hands, awake: names }, effects });
  },
);

export const dealMissingCards = command("dealMissing", v.object({ actor: uuidInput }), async ({ actor }, call) => {
  const hero = ownedCharacter(actor, call.user);
  if (hero.dead) refuse("nothingMissing");
  const deck = await deckInPlay(call);
  const { hands, effects } = dealMissing(deck, hero, random);
  return post(call, dealCard, { state: { reason: "missing", day: deck.day, hands, awake: [] }, effects });
});

/** C4 */
export const pickJoker = command(
  "dailyJoker",
  v.object({ actor: uuidInput, joker: v.picklist(JOKERS), value: wildValueInput }),
  async (input, call) => {
    const hero = ownedCharacter(input.actor, call.user);
    const deck = await deckInPlay(call);
    if (!isHeldBy(deck.places[input.joker], hero.id)) refuse("noJoker");
    const details = { name: nameOf(hero), value: input.value };
    return postNote(call, { game: "caos", kind: "joker", details }, [pickDailyJoker(deck, input.joker, input.value)]);
  },
);

/** C12 */
export const spendXp = command(
  "spendXp",
  v.object({
    actor: uuidInput,
    amount: wholeInput({ min: 1, max: LIMITS.tally }),
    text: textInput({ max: LIMITS.line, required: true }),
  }),
  ({ actor, amount, text }, call) => {
    const hero = ownedCharacter(actor, call.user);
    if (amount > hero.xp) refuse("xpShort", { count: hero.xp });
    const note = { game: "caos", kind: "xp", details: { name: nameOf(hero), amount }, text } as const;
    return postNote(call, note, addEffect(hero.uuid, "system.xp", hero.xp, -amount, LIMITS.tally));
  },
);

/** C9: not even a GM decides this for a hero who has a player. */
export const setDead = command("death", v.object({ actor: uuidInput, dead: v.boolean() }), ({ actor, dead }, call) => {
  const hero = ownedCharacter(actor, call.user);
  if (!keepersOf(actorAt(actor)).includes(call.user)) refuse("playerDecides");
  if (dead === hero.dead || (dead && hero.pf.value > 0)) refuse("notNow");
  const note = {
    game: "caos",
    kind: dead ? "death" : "return",
    details: { name: nameOf(hero) },
    chronicleDay: readDeck().day,
  } as const;
  return postNote(call, note, [{ target: hero.uuid, path: "system.dead", set: dead, was: hero.dead }]);
});

/** C18 */
export const recoverNpc = command("recover", v.object({ actor: uuidInput }), ({ actor }, call) => {
  requireGM(call.user);
  const npc = ownedCharacter(actor, call.user, "npc");
  return postNote(call, { game: "caos", kind: "recover", details: { name: nameOf(npc) }, gmOnly: true }, recover(npc));
});
