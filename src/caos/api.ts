import { keyFor, requiredKey, translated } from "../core/foundry/i18n.ts";
import { type ActorReference, uuidOf } from "../core/foundry/people.ts";
import { messageWith } from "../core/referee/steps/record.ts";
import { refuse } from "../core/rules/refusal.ts";
import { fold } from "../core/rules/text.ts";
import { showPower } from "./commands/characters.ts";
import { askChecksOf, attackFor, checkFor } from "./commands/check-options.ts";
import { dealFirstDay, dealMissingCards, startDay, turnCard } from "./commands/day.ts";
import { repairDeck } from "./commands/deck.ts";
import { awardXp, harmCharacters, healCharacters } from "./commands/events.ts";
import { buyAdvance, spendXp } from "./commands/growth.ts";
import { drawInitiative } from "./commands/initiative.ts";
import { characterAt } from "./data/character.ts";
import { listDeck, readDeck } from "./data/deck.ts";
import { houseRules, saveHouseRules } from "./data/settings.ts";
import { STATS } from "./rules/character.ts";

type Awake = ({ id: string } | null)[];
type RealCards = { cards?: string[] | null } | null;

function idsOfAwake(awake: Awake | null | undefined): string[] {
  return [awake ?? []].flat().map((hero) => hero?.id ?? "");
}

function forActors(event: typeof harmCharacters) {
  return translated(async (actors: ActorReference | Iterable<ActorReference>, amount: number, text?: string | null) => {
    const listed = isIterable(actors) ? [...actors] : [actors];
    return messageWith(await event({ actors: listed.map(uuidOf), amount, text: text ?? undefined }));
  });
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** A power as a macro gives it: the item, its id or its name. */
type PowerReference = string | { id: string } | null;

function powerId(actor: ActorReference, power: PowerReference | undefined): string {
  const wanted = typeof power === "string" ? power : (power?.id ?? "");
  const { powers } = characterAt(uuidOf(actor)) ?? refuse("wrongActor");
  return powers.find(({ id, name }) => id === wanted || fold(name) === fold(wanted))?.id ?? refuse("noSuchPower");
}

async function advanceFor(
  actor: ActorReference,
  options?: { stat?: string | null; power?: PowerReference; price?: number | null } | null,
): Promise<ChatMessage> {
  const { stat, power, price } = options ?? {};
  if (Boolean(stat) === Boolean(power)) refuse("advanceUsage");
  const raised = stat
    ? (keyFor(stat, STATS, "StatShort") ?? requiredKey(stat, STATS, "Stat", "stat"))
    : powerId(actor, power);
  return messageWith(await buyAdvance({ actor: uuidOf(actor), raised, price: price ?? undefined }));
}

/** Each entry draws one card, and a list within the list shares it. */
async function initiativeFor(
  entries: (Combatant | Combatant[] | null)[] | null,
  options?: RealCards,
): Promise<ChatMessage> {
  const groups = [...(entries ?? [])].map((entry) => [entry].flat().map((one) => one ?? refuse("combatantGone")));
  const combat = groups[0]?.[0]?.parent?.id ?? refuse("nobodyNamed");
  const ids = groups.map((group) => group.map(({ id }) => id ?? ""));
  return messageWith(await drawInitiative({ combat, groups: ids, cards: options?.cards ?? undefined }));
}

export const caosApi = {
  check: translated(checkFor),
  attack: translated(attackFor),
  askChecks: translated(askChecksOf),
  deck: listDeck,
  newDay: translated(async (options?: RealCards & { awake?: Awake }) => {
    const night = { awake: idsOfAwake(options?.awake), cards: options?.cards ?? undefined };
    return messageWith(await startDay({ from: readDeck().day, ...night }));
  }),
  dealFirstDay: translated(async (options?: RealCards & { without?: Awake }) =>
    messageWith(await dealFirstDay({ awake: idsOfAwake(options?.without), cards: options?.cards ?? undefined })),
  ),
  dealMissing: translated(async (actor: ActorReference, options?: RealCards) =>
    messageWith(await dealMissingCards({ actor: uuidOf(actor), cards: options?.cards ?? undefined })),
  ),
  dealInitiative: translated(initiativeFor),
  turnCard: translated(async (options?: { card?: string | null } | null) =>
    messageWith(await turnCard({ card: options?.card ?? undefined })),
  ),
  harm: forActors(harmCharacters),
  heal: forActors(healCharacters),
  awardXp: forActors(awardXp),
  advance: translated(advanceFor),
  spendXp: translated(async (actor: ActorReference, amount: number, text: string) =>
    messageWith(await spendXp({ actor: uuidOf(actor), amount, text })),
  ),
  showPower: translated(async (actor: ActorReference, power: PowerReference) =>
    messageWith(await showPower({ actor: uuidOf(actor), power: powerId(actor, power) })),
  ),
  houseRules,
  setHouseRules: translated(saveHouseRules),
  repairDeck: translated(async () => void (await repairDeck({}))),
};
