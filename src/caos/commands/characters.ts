import * as v from "valibot";
import { idInput, uuidInput } from "../../core/foundry/input.ts";
import { actorAt, keepersOf, ownedActor, playersOf, requireGM } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { type NoteState, postNote } from "../../core/referee/cards/note.ts";
import type { Opening } from "../../core/referee/steps/record.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { characterOf } from "../data/character.ts";
import { readDeck } from "../data/deck.ts";
import { type Character, recover } from "../rules/character.ts";
import { lossText, nameOf } from "./check-text.ts";

export function livingHeroes(): Character[] {
  return game.actors.contents.flatMap((actor) => characterOf(actor) ?? []).filter(({ hero, dead }) => hero && !dead);
}

/** C18: daily cards are for player characters. Where no hero has a player, they all count as such. */
export function isSpare({ uuid }: Character): boolean {
  const isPlayed = (actor: Actor | null): boolean => actor?.type === "hero" && playersOf(actor).length > 0;
  return !isPlayed(actorAt(uuid)) && game.actors.some(isPlayed);
}

export function ownedCharacter(actor: string, user: User, type = "hero"): Character {
  return characterOf(ownedActor(actor, user, type)) ?? refuse("wrongActor");
}

/** Makes a note that character's own, unless they are hidden. */
export function speakerFor(character: Character | undefined): Opening<NoteState>["speaker"] {
  const actor = actorAt(character?.uuid ?? "");
  return actor && character?.name ? { actor, name: character.name } : undefined;
}

/** C16 */
export const showPower = command(
  "showPower",
  v.object({ actor: uuidInput, power: idInput }),
  (input, call) => {
    const character = characterOf(ownedActor(input.actor, call.user, "hero", "npc")) ?? refuse("wrongActor");
    const power = character.powers.find(({ id }) => id === input.power) ?? refuse("noSuchPower");
    const price = [power.sideEffect, lossText(power)].filter(Boolean).join(" ");
    const note: Partial<NoteState> = {
      details: { power: power.name, cost: power.cost, sideEffect: price || "–" },
      terms: { rank: `PowerRank.${power.rank}`, stat: `Stat.${power.stat}` },
      text: power.description.slice(0, LIMITS.line),
    };
    return postNote(call, { ...note, game: "caos", kind: "power" }, [], speakerFor(character));
  },
  { anyTime: true },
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
  return postNote(
    call,
    note,
    [{ target: hero.uuid, path: "system.dead", set: dead, was: hero.dead }],
    speakerFor(hero),
  );
});

/** C18 */
export const recoverNpc = command("recover", v.object({ actor: uuidInput }), ({ actor }, call) => {
  requireGM(call.user);
  const npc = ownedCharacter(actor, call.user, "npc");
  return postNote(call, { game: "caos", kind: "recover", details: { name: nameOf(npc) }, gmOnly: true }, recover(npc));
});
