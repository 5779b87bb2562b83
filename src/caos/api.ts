import { translated } from "../core/foundry/i18n.ts";
import { type ActorReference, uuidOf } from "../core/foundry/people.ts";
import { messageWith } from "../core/referee/record.ts";
import { dealMissingCards, spendXp, startDay } from "./commands/characters.ts";
import { askChecksOf, attackFor, checkFor } from "./commands/check-options.ts";
import { repairDeck } from "./commands/deck.ts";
import { listDeck, readDeck } from "./data/deck.ts";

export const caosApi = {
  check: translated(checkFor),
  attack: translated(attackFor),
  askChecks: translated(askChecksOf),
  deck: listDeck,
  newDay: translated(async (options?: { awake?: ({ id: string } | null)[] } | null) => {
    const awake = [options?.awake ?? []].flat().map((hero) => hero?.id ?? "");
    return messageWith(await startDay({ from: readDeck().day, awake }));
  }),
  dealMissing: translated(async (actor: ActorReference) =>
    messageWith(await dealMissingCards({ actor: uuidOf(actor) })),
  ),
  spendXp: translated(async (actor: ActorReference, amount: number, text: string) =>
    messageWith(await spendXp({ actor: uuidOf(actor), amount, text })),
  ),
  repairDeck: translated(async () => void (await repairDeck({}))),
};
