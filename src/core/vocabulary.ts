// Foundry gives a client its own language alone, yet a link that one user wrote must work for every reader.

import en from "../../lang/en.json";
import it from "../../lang/it.json";
import { t } from "./i18n.ts";

/** The string at `SOGLIA.<key>` in the user's language, and then in each of ours. */
export function namesOf(key: string): string[] {
  return [t(key), ...[en, it].map((strings) => String(foundry.utils.getProperty(strings, `SOGLIA.${key}`)))];
}
