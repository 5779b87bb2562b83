// Foundry gives a client its own language alone, yet a link that one user wrote must work for every reader.

import { t } from "./i18n.ts";

/** The words of commands, from each file in `lang/`. The build fills this in. */
declare const VOCABULARY: object[];

/** The string at `SOGLIA.<key>` in the user's language, and then in each of ours. */
export function namesOf(key: string): string[] {
  return [t(key), ...VOCABULARY.map((words) => String(foundry.utils.getProperty(words, key)))];
}
