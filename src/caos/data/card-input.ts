import * as v from "valibot";
import { DETAIL_WORDS } from "../../core/foundry/i18n.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { cardMeant } from "../rules/card-words.ts";
import { CARDS } from "../rules/cards.ts";
import { faceOf } from "./faces.ts";

for (const detail of ["playingCard", "otherCard"]) DETAIL_WORDS.set(detail, (card) => faceOf(card).label);

/** A card's code in any case, in which C is always Clubs, or else the card as people type it. */
function codeOf(typed: string): string {
  return CARDS.find((card) => card.toLowerCase() === typed.trim().toLowerCase()) ?? cardMeant(typed);
}

/** A real card in a request. */
export const cardInput = v.pipe(v.string(), v.maxLength(LIMITS.label), v.transform(codeOf));
