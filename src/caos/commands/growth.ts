import * as v from "valibot";
import { idInput, textInput, uuidInput, wholeInput } from "../../core/foundry/input.ts";
import { command } from "../../core/referee/commands.ts";
import { type NoteState, postNote } from "../../core/referee/cards/note.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { readDeck } from "../data/deck.ts";
import { houseRules, priceInput } from "../data/settings.ts";
import { STATS } from "../rules/character.ts";
import { advance, changeXp } from "../rules/growth.ts";
import { ownedCharacter, speakerFor } from "./characters.ts";
import { nameOf } from "./check-text.ts";

/** C12: for anything that the table agrees on, other than a point. */
export const spendXp = command(
  "spendXp",
  v.object({
    actor: uuidInput,
    amount: wholeInput({ min: 1, max: LIMITS.tally }),
    text: textInput({ max: LIMITS.line, required: true }),
  }),
  ({ actor, amount, text }, call) => {
    const hero = ownedCharacter(actor, call.user);
    const note = { game: "caos", kind: "xp", details: { name: nameOf(hero), amount }, text } as const;
    return postNote(call, note, changeXp(hero, -amount));
  },
);

/** C12 */
export const buyAdvance = command(
  "advance",
  v.object({ actor: uuidInput, raised: v.union([v.picklist(STATS), idInput]), price: v.optional(priceInput) }),
  ({ actor, raised, price: agreed }, call) => {
    const hero = ownedCharacter(actor, call.user);
    const price = agreed ?? houseRules().price ?? refuse("priceNeeded");
    const { day } = readDeck();
    const { bought, effects } = advance(hero, { id: call.id, raised, price, day });
    const note: Partial<NoteState> = {
      details: { name: nameOf(hero), raised: bought.name, to: bought.to, price },
      terms: bought.name ? {} : { raised: `Stat.${raised}` },
      chronicleDay: day,
    };
    return postNote(call, { ...note, game: "caos", kind: "advance" }, effects, speakerFor(hero));
  },
);
