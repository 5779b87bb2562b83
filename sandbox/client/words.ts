import { type Phrase, translate } from "../common/translate.ts";
import { game } from "./state.ts";

/** The sandbox's own words, in this user's language. They stay out of `game.i18n`, so that a system cannot lean on them. */
export const t = (phrase: Phrase, data?: object): string => translate(game.i18n.lang, phrase, data);
