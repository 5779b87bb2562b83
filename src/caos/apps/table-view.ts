// Caos City's part of the table panel. It is drawn for up to fifty characters, so nothing here scans once for each.

import { t } from "../../core/foundry/i18n.ts";
import { partyOf, playersOf } from "../../core/foundry/people.ts";
import { combatantName, drawnBy, isHiddenCombatant, mayPickJoker } from "../commands/initiative.ts";
import { characterOf, lastingName } from "../data/character.ts";
import { npcsInPlay } from "../data/copies.ts";
import { readDeck } from "../data/deck.ts";
import { type Face, faceOf } from "../data/faces.ts";
import { isOut } from "../rules/character.ts";
import { dailyCard, type Deck } from "../rules/deck.ts";
import { byInitiative } from "../rules/initiative.ts";
import { characterView, flagsOfCharacter } from "./character-view.ts";
import { dayButton } from "./day-dialogs.ts";
import { deckView } from "./deck-view.ts";
import { undrawnIn } from "./initiative-dialog.ts";

/** A hidden combatant's card is face down for everyone but a GM. */
export function initiativeFace(combatant: Combatant): Face | null {
  const { card } = drawnBy(combatant);
  return card ? faceOf(game.user.isGM || !isHiddenCombatant(combatant) ? card : null) : null;
}

function fightView(combat: Combat) {
  const known = combat.turns.filter((turn) => game.user.isGM || turn.isOwner || !isHiddenCombatant(turn));
  return {
    round: combat.started && t("Combat.round", { round: combat.round }),
    mayDraw: undrawnIn(combat).length > 0,
    turns: known.map((combatant) => ({
      name: combatantName(combatant),
      face: initiativeFace(combatant),
      total: combatant.initiative,
      current: combatant === combat.combatant && combat.started,
      fallen: combatant.isDefeated,
      wild: mayPickJoker(combatant) && combatant.uuid,
    })),
  };
}

type Sheet = ReturnType<typeof characterView>;

function openSheetView({ stats, powers }: Sheet) {
  return {
    stats: stats.map(({ key, short, slot, value, max, changed }) => ({
      ...{ key, short, changed, face: slot && slot.face },
      score: `${value}/${max}`,
    })),
    powers: powers.map(({ slot, name, uses }) => ({ face: slot && slot.face, name, uses })),
  };
}

/** What the whole table knows of a hero: their PF, and the cards that everyone saw being dealt. */
function closedSheetView({ stats, powers }: Sheet) {
  const slots = [...stats, ...powers.map(({ slot }) => ({ slot, short: t("Check.power") }))];
  const [pf] = stats;
  return {
    pf: `${pf?.value}/${pf?.max}`,
    hand: slots.flatMap(({ slot, short }) => (slot && slot.face ? [{ face: slot.face, short }] : [])),
  };
}

/** C8: by the daily card on AGI. */
function partyView(deck: Deck) {
  const heroes = partyOf("hero").flatMap((actor) => {
    const hero = characterOf(actor);
    const total = hero && dailyCard(deck, hero.id, "agi")?.value;
    return hero ? [{ actor, hero, total: total ?? null, agi: hero.agi.value }] : [];
  });
  const order = heroes.sort(byInitiative);
  const first = game.combat?.started ? undefined : order.find(({ hero, total }) => total && !isOut(hero));
  return order.map(({ actor, hero }) => {
    const { uuid, name, img, visible } = actor;
    const sheet = characterView(hero, deck);
    const players = playersOf(actor).map((user) => user.name);
    const isOpen = actor.testUserPermission(game.user, "OBSERVER");
    return {
      ...{ uuid, name, img, visible, flags: sheet.flags, players: players.join(", "), first: actor === first?.actor },
      ...(isOpen ? openSheetView(sheet) : closedSheetView(sheet)),
    };
  });
}

function enemiesView() {
  return npcsInPlay().flatMap((actor) => {
    const npc = characterOf(actor);
    if (!npc) return [];
    const { value, max } = npc.pf;
    const shown = { uuid: actor.uuid, name: lastingName(actor), img: actor.img, flags: flagsOfCharacter(npc) };
    return [{ ...shown, pf: `${value}/${max}`, share: Math.min(100, (100 * value) / (max || 1)) }];
  });
}

export function panelView() {
  const deck = readDeck();
  const { combat, user } = game;
  return {
    ...deckView(deck),
    dayButton: dayButton(deck),
    fight: combat?.turns.length ? fightView(combat) : null,
    party: partyView(deck),
    enemies: user.isGM && enemiesView(),
  };
}
