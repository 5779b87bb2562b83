// Harm, healing and awards of XP: events of the story outside a check, for one character or several.

import * as v from "valibot";
import { textInput, uuidInput, wholeInput } from "../../core/foundry/input.ts";
import { ownedActor, requireGM } from "../../core/foundry/people.ts";
import type { Call } from "../../core/referee/call.ts";
import { command } from "../../core/referee/commands.ts";
import { type NoteState, postNote } from "../../core/referee/cards/note.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { characterOf } from "../data/character.ts";
import { copiesOf } from "../data/copies.ts";
import { readDeck } from "../data/deck.ts";
import type { Character } from "../rules/character.ts";
import { award } from "../rules/growth.ts";
import { harm, heal, type Shares } from "../rules/wounds.ts";
import { speakerFor } from "./characters.ts";

/** Far more than a table has in play. */
const MAX_CHARACTERS = 200;

const eventFields = {
  actors: v.pipe(v.array(uuidInput), v.maxLength(MAX_CHARACTERS)),
  amount: wholeInput({ min: 1, max: LIMITS.tally }),
  text: v.optional(textInput({ max: LIMITS.line }), ""),
};

function charactersNamed(uuids: string[], user: User, ...types: string[]): Character[] {
  if (!uuids.length) refuse("nobodyNamed");
  return [...new Set(uuids)].map((uuid) => {
    const actor = ownedActor(uuid, user, ...types);
    // Each copy that is still unhurt would follow it.
    if (copiesOf(actor).length) refuse("hasCopies", { name: actor.name });
    return characterOf(actor) ?? refuse("wrongActor");
  });
}

interface StoryEvent extends Shares {
  kind: "harm" | "heal" | "award";
  text: string;
  fallen?: Character[];
}

/** Each sentence about one character has another that lists several. */
const LISTING = { harm: "harmMany", fall: "fallMany", heal: "healMany", award: "awardMany" };

function postEvent(call: Call, { kind, text, shares, effects, fallen = [] }: StoryEvent): Promise<string> {
  const [first, ...others] = shares;
  const listed = ({ name }: Character): string => name || "???";
  const sign = kind === "harm" ? "−" : "+";
  const name = first?.character.name ?? "";
  const note: Partial<NoteState> = {
    details: {
      name,
      amount: first?.amount ?? 0,
      list: shares.map(({ character, amount }) => `${listed(character)} ${sign}${amount}`).join(", "),
      fallen: fallen.map(listed).join(", "),
    },
    terms: name ? {} : { name: "Check.someone" },
    text,
    chronicleDay: readDeck().day,
  };
  const single = fallen.length ? "fall" : kind;
  const form = others.length ? LISTING[single] : single;
  const speaker = others.length ? undefined : speakerFor(first?.character);
  return postNote(call, { ...note, game: "caos", kind: form }, effects, speaker);
}

/** C25 */
export const harmCharacters = command("harm", v.object(eventFields), ({ actors, amount, text }, call) =>
  postEvent(call, { kind: "harm", text, ...harm(charactersNamed(actors, call.user, "hero", "npc"), amount) }),
);

/** C25 */
export const healCharacters = command("heal", v.object(eventFields), ({ actors, amount, text }, call) => {
  requireGM(call.user);
  return postEvent(call, { kind: "heal", text, ...heal(charactersNamed(actors, call.user, "hero", "npc"), amount) });
});

/** C12 */
export const awardXp = command("awardXp", v.object(eventFields), ({ actors, amount, text }, call) => {
  requireGM(call.user);
  return postEvent(call, { kind: "award", text, ...award(charactersNamed(actors, call.user, "hero"), amount) });
});
