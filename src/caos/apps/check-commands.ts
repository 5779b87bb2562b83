// `/check` and `/attack`, for the chat, journal links and the hotbar.

import type { ChatCommand } from "../../core/apps/game-windows.ts";
import { checkFor } from "../commands/check-options.ts";
import { attackIn, checkIn } from "../commands/words.ts";
import { askAttack, attack } from "./check-dialogs.ts";
import { withCopy } from "./copies.ts";
import { targetedBy, targetsFor } from "./targets.ts";

/** With a characteristic or a power, and one target, the attack is declared. Otherwise the dialog asks for the rest. */
function attackFromWords(actor: Actor, words: string): Promise<unknown> {
  const { target: named, ...options } = attackIn(words, actor, targetsFor(actor));
  const [target, ...others] = named ? [named] : targetedBy(actor);
  const { stat, power = "", bonus } = options;
  if (stat && target && !others.length) return attack(actor, target, options);
  return askAttack(actor, {
    ...(stat && { stat, power }),
    ...(named && { target: named.uuid }),
    bonus: bonus ? String(bonus) : "",
  });
}

export const CHECK_COMMANDS: ChatCommand[] = [
  {
    names: ["check", "prova"],
    link: "Check",
    run: (actor, words) => withCopy(actor, (copy) => checkFor(copy, checkIn(words, copy))),
  },
  {
    names: ["attack", "attacco", "attacca"],
    link: "Attack",
    run: (actor, words) => withCopy(actor, (copy) => attackFromWords(copy, words)),
  },
];
