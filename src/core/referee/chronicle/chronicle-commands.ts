// Adding a card to the chronicle, and taking one out.

import * as v from "valibot";
import { notifyOnError } from "../../foundry/i18n.ts";
import { idInput } from "../../foundry/input.ts";
import { type Reason, refuse } from "../../rules/refusal.ts";
import { isHiddenCard, trustedCard } from "../cards/cards.ts";
import { fileCard, filedAs } from "./chronicle-pages.ts";
import { chapterOf, isInChronicle, recordOf, writeChronicle } from "./chronicle.ts";
import { command } from "../commands.ts";

/** Anyone may add a card, unless a GM took it out. A player may take out their own, or one that they added. */
export function whyNotChoose(card: string, wanted: boolean, user: User): Reason | null {
  const filed = filedAs(card);
  if (user.isGM) return null;
  if (wanted) return filed?.choice === "out" && game.users.get(filed.chosenBy)?.isGM ? "takenOutByGM" : null;
  return filed?.requester === user.id || filed?.chosenBy === user.id ? null : "gmOnly";
}

export const chooseForChronicle = command(
  "chronicle",
  v.object({ card: idInput, wanted: v.boolean() }),
  async ({ card: id, wanted }, call) => {
    const message = game.messages.get(id);
    const card = message && (trustedCard(message) ?? refuse("notACard"));
    if (wanted && card && isHiddenCard(card)) refuse("chronicleHidden");
    if (isInChronicle(id) === wanted) return undefined;
    const closed = whyNotChoose(id, wanted, call.user);
    if (closed) refuse(closed);

    const choice = { choice: wanted ? "in" : "out", chosenBy: call.user.id ?? "" } as const;
    const record = card ? recordOf(card, choice) : { ...(filedAs(id) ?? refuse("cardGone")), ...choice };
    if (wanted && !record.state) refuse("nothingToTell");
    call.confirm();
    await fileCard(id, record, card && chapterOf(card));
    return isInChronicle(id) === wanted ? undefined : refuse("writeFailed");
  },
  { anyTime: true },
);

const refile = command(
  "refile",
  v.object({ card: idInput }),
  async (input, call) => {
    const card = trustedCard(game.messages.get(input.card));
    call.confirm();
    if (card) await writeChronicle(card);
    return undefined;
  },
  { waits: false },
);

/** Foundry's own "Make private" and "Reveal to everyone" change who sees a card, and make no step. */
export function followWhispers(): void {
  Hooks.on("updateChatMessage", ({ id }, changed, _options, userId) => {
    const isByHand = userId === game.user.id && "whisper" in changed && !("system" in changed);
    if (isByHand && id && filedAs(id)) void notifyOnError(() => refile({ card: id }));
  });
}
