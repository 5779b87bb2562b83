import * as v from "valibot";
import { isShown } from "../../core/foundry/games.ts";
import { idInput } from "../../core/foundry/input.ts";
import { owns } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { postNote } from "../../core/referee/note.ts";
import { post } from "../../core/referee/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { characterOf } from "../data/character.ts";
import { wildValueInput } from "../data/check-moves.ts";
import { random } from "../data/deck.ts";
import { isJoker, valueOf } from "../rules/cards.ts";
import { dealInitiative, type Fighter, pickInitiativeJoker } from "../rules/deals.ts";
import { dealCard } from "./deal-card.ts";
import { deckInPlay } from "./deck.ts";

/** The card that a combatant drew, their AGI at the time, and the total. A reset or a typed total takes the card away. */
export function drawnBy({ initiative, flags }: Combatant): { card: string | null; agi: number; total: number | null } {
  const { card = null, agi = 0 } = flags.soglia ?? {};
  const value = (initiative ?? NaN) - agi;
  const stands = card && (isJoker(card) ? v.is(wildValueInput, value) : value === valueOf(card));
  return { card: stands ? card : null, agi, total: initiative };
}

function ownedCombatant(combat: string, id: string, user: User): Combatant {
  const combatant = game.combats.get(combat)?.combatants.get(id) ?? refuse("combatantGone");
  return owns(user, combatant.actor) ? combatant : refuse("notYours");
}

function fighterOf({ uuid, name, actor, hidden, token }: Combatant): Fighter {
  return { uuid, name: name ?? "", agi: characterOf(actor)?.agi.value ?? 0, hidden: hidden || Boolean(token?.hidden) };
}

export const drawInitiative = command(
  "initiative",
  v.object({ combat: idInput, combatants: v.array(idInput) }),
  async (input, call) => {
    if (!isShown("caos")) refuse("noInitiative");
    const asked = [...new Set(input.combatants)].map((id) => ownedCombatant(input.combat, id, call.user));
    // C21: once per fight.
    const fighters = asked.filter(({ initiative }) => initiative === null).map(fighterOf);
    if (!fighters.length) refuse("initiativeDrawn");
    const deck = await deckInPlay(call);
    const { hands, effects } = dealInitiative(deck, fighters, random);
    return post(call, dealCard, { state: { reason: "initiative", day: deck.day, hands, awake: [] }, effects });
  },
);

export const pickJokerForInitiative = command(
  "initiativeJoker",
  v.object({ combat: idInput, combatant: idInput, value: wildValueInput }),
  (input, call) => {
    const combatant = ownedCombatant(input.combat, input.combatant, call.user);
    const { uuid, name, hidden } = fighterOf(combatant);
    const effect = pickInitiativeJoker({ uuid, ...drawnBy(combatant) }, input.value);
    const note = {
      game: "caos",
      kind: hidden ? "hiddenJoker" : "joker",
      details: { name: hidden ? "" : name, value: input.value },
      gmOnly: hidden,
    } as const;
    return postNote(call, note, [effect]);
  },
);
