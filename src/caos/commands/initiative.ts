import * as v from "valibot";
import { isShown } from "../../core/foundry/games.ts";
import { idInput } from "../../core/foundry/input.ts";
import { documentAt, owns, requireGM } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { characterOf } from "../data/character.ts";
import { wildValueInput } from "../data/check-moves.ts";
import { isJoker, valueOf } from "../rules/cards.ts";
import { dealInitiative, type Fighter, pickInitiativeJoker } from "../rules/initiative.ts";
import { cardSource, postDeal, realCardsInput } from "./day.ts";
import { deckInPlay } from "./deck.ts";

/** The card that a combatant drew, their AGI at the time, and the total. A reset or a typed total takes the card away. */
export function drawnBy({ initiative, flags }: Combatant): { card: string | null; agi: number; total: number | null } {
  const { card = null, agi = 0 } = flags.soglia ?? {};
  const value = (initiative ?? NaN) - agi;
  const stands = card && (isJoker(card) ? v.is(wildValueInput, value) : value === valueOf(card));
  return { card: stands ? card : null, agi, total: initiative };
}

export function combatantAt(uuid: string): Combatant | null {
  const found: unknown = documentAt(uuid);
  return found instanceof Combatant ? found : null;
}

/** A combatant keeps the name that its token had, until the fight next changes. */
export function combatantName({ _source: stored, token, name }: Combatant): string {
  return (stored.name ? name : (token?.name ?? name)) ?? "";
}

export function isHiddenCombatant({ hidden, token }: Combatant): boolean {
  return hidden || Boolean(token?.hidden);
}

/** C4 */
export function mayPickJoker(combatant: Combatant): boolean {
  return combatant.isOwner && isJoker(drawnBy(combatant).card);
}

function ownedCombatant(combat: string, id: string, user: User): Combatant {
  const combatant = game.combats.get(combat)?.combatants.get(id) ?? refuse("combatantGone");
  return owns(user, combatant.actor) ? combatant : refuse("notYours");
}

function fighterOf(combatant: Combatant): Fighter {
  const { uuid, actor } = combatant;
  return {
    uuid,
    name: combatantName(combatant),
    agi: characterOf(actor)?.agi.value ?? 0,
    hidden: isHiddenCombatant(combatant),
  };
}

/** C21: each combatant draws once per fight, and only a GM has NPCs share a card. */
function groupsToDraw(combat: string, groups: string[][], user: User): Combatant[][] {
  const seen = new Set<string>();
  const isNew = (id: string): boolean => !seen.has(id) && Boolean(seen.add(id));
  const asked = groups.map((ids) => ids.filter(isNew).map((id) => ownedCombatant(combat, id, user)));
  const sharing = asked.filter(({ length }) => length > 1).flat();
  if (sharing.length) requireGM(user);
  if (sharing.some(({ actor }) => actor?.type === "hero")) refuse("groupOfNpcs");
  return asked.map((group) => group.filter(({ initiative }) => initiative === null)).filter(({ length }) => length);
}

/** Each of the `groups` draws one card. */
export const drawInitiative = command(
  "initiative",
  v.object({ combat: idInput, groups: v.array(v.array(idInput)), cards: realCardsInput }),
  async (input, call) => {
    if (!isShown("caos")) refuse("noInitiative");
    const groups = groupsToDraw(input.combat, input.groups, call.user).map((group) => group.map(fighterOf));
    if (!groups.length) refuse("initiativeDrawn");
    const source = cardSource(input.cards, call.user);
    const deck = await deckInPlay(call);
    return postDeal(call, { reason: "initiative", day: deck.day }, dealInitiative(deck, groups, source), source);
  },
);

/** The combatant, and those who were dealt the same card with them. */
function groupOf(combatant: Combatant): Combatant[] {
  const { group } = combatant.flags.soglia ?? {};
  const shares = (other: Combatant): boolean =>
    Boolean(group) && other.flags.soglia?.group === group && drawnBy(other).card === drawnBy(combatant).card;
  return combatant.parent?.combatants.filter((other) => other === combatant || shares(other)) ?? [];
}

export const pickJokerForInitiative = command(
  "initiativeJoker",
  v.object({ combat: idInput, combatant: idInput, value: wildValueInput }),
  (input, call) => {
    const combatant = ownedCombatant(input.combat, input.combatant, call.user);
    const { name, hidden } = fighterOf(combatant);
    const effects = groupOf(combatant).map((member) =>
      pickInitiativeJoker({ uuid: member.uuid, ...drawnBy(member) }, input.value),
    );
    const note = {
      game: "caos",
      kind: hidden ? "hiddenJoker" : "joker",
      details: { name: hidden ? "" : name, value: input.value },
      gmOnly: hidden,
    } as const;
    return postNote(call, note, effects);
  },
);
