import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity } from "./city.ts";
import { faces, text } from "./screen.ts";

const order = (seat) => [...seat.game.combat.turns].map(({ name, initiative }) => `${name} ${initiative}`);
const tracker = (seat) => [...seat.document.querySelectorAll("[data-combatant-id]")].flatMap(faces);
const thugs = (count) => Array(count).fill("Thug");

describe.each(GENERATIONS)("initiative on V%i", (generation) => {
  test("C21 one, the NPCs, then all: card + AGI with no daily card, and each card in the tracker", async () => {
    const { gm, ada, bo, rig, enlist } = await openCity(generation);
    rig("2H", "3H", "4H", "5H");
    await ada.caos("dealMissing", ada.actor("Ada"));
    const [mine] = await enlist(["Ada", "Bo", "Thug"]);
    rig("JC", "AS", "2D");
    await ada.done(ada.game.combat.rollInitiative([mine.id]));
    expect(tracker(bo)).toEqual(["Jack of Clubs"]);
    await gm.done(gm.game.combat.rollNPC());
    expect(order(bo)).toEqual(["Thug 20", "Ada 19", "Bo null"]);
    await gm.done(gm.game.combat.rollAll());
    expect(order(bo)).toEqual(["Thug 20", "Ada 19", "Bo 10"]);
    expect(tracker(bo)).toEqual(["Ace of Spades", "Jack of Clubs", "2 of Diamonds"]);
    expect([bo.deck().aces, bo.actor("Ada").system.xp]).toEqual([["AS"], 0]);
  });

  test("C21 a tie goes to the higher AGI, and a hero's Ace brings no Epic Moment", async () => {
    const { gm, bo, rig, enlist } = await openCity(generation);
    await enlist([...thugs(3), "Ada", "Bo"]);
    rig("9H", "9D", "9C", "7S", "AH");
    await gm.done(gm.game.combat.rollAll());
    expect(order(bo)).toEqual(["Bo 22", "Ada 15", "Thug 15", "Thug 15", "Thug 15"]);
    expect(text(bo.shown(bo.last()))).toMatch(/Bo.*22.*Ada.*15.*Thug/);
    expect(bo.spotlight()).toBeNull();
  });

  test("C21 it is drawn once per fight, by the owner, through Combatant#rollInitiative too", async () => {
    const { gm, ada, bo, rig, enlist } = await openCity(generation);
    const [{ id }] = await enlist(["Ada"]);
    const roll = (seat) => seat.done(seat.game.combat.combatants.get(id).rollInitiative());
    rig("5H");
    for (const seat of [bo, ada, ada]) await roll(seat);
    expect([bo.told(), ada.told()]).toEqual([[expect.stringMatching(/someone else/)], [expect.stringMatching(/once/)]]);
    await gm.done(gm.game.combat.startCombat());
    await gm.done(gm.game.combat.nextRound());
    expect([order(bo), bo.deck().discard]).toEqual([["Ada 13"], ["5H"]]);
  });

  test("C21 a click lays a card face down at once, which turns over, or goes away if refused", async () => {
    const { gm, ada, rig, enlist } = await openCity(generation);
    const [mine, theirs] = await enlist(["Ada", "Bo"]);
    const roll = ({ id }) => ada.game.combat.rollInitiative([id]);
    const refused = roll(theirs);
    expect(tracker(ada)).toEqual(["A card face down"]);
    await ada.done(refused);
    expect(tracker(ada)).toEqual([]);
    rig("5H");
    const clicks = Promise.all([roll(mine), roll(mine)]);
    expect([tracker(ada), tracker(gm)]).toEqual([["A card face down"], []]);
    await ada.done(clicks);
    expect([tracker(ada), ada.told().length]).toEqual([["5 of Hearts"], 1]);
  });

  test("C21 a reset takes the cards out of the tracker, and a total typed afterwards brings none back", async () => {
    const { gm, bo, rig, enlist } = await openCity(generation);
    const [{ id }] = await enlist(["Ada", "Bo"]);
    rig("5H", "6H", "KD");
    await gm.done(gm.game.combat.rollAll());
    await gm.done(gm.game.combat.resetAll());
    expect(tracker(bo)).toEqual([]);
    await gm.done(gm.game.combat.setInitiative(id, 3));
    await gm.done(gm.game.combat.rollAll());
    expect([order(bo), tracker(bo)]).toEqual([["Bo 21", "Ada 3"], ["King of Diamonds"]]);
  });

  test("C21 a late joiner draws alone, and the turn stays with whoever has it", async () => {
    const { gm, bo, rig, enlist } = await openCity(generation);
    await enlist(["Ada", "Thug"]);
    rig("5H", "2H", "KD");
    await gm.done(gm.game.combat.rollAll());
    await gm.done(gm.game.combat.startCombat());
    await gm.done(gm.game.combat.nextTurn());
    await enlist(["Bo"]);
    await bo.done(bo.game.combat.rollAll());
    expect([order(bo), bo.game.combat.combatant.name]).toEqual([["Bo 21", "Ada 13", "Thug 8"], "Thug"]);
  });

  test.each([6, 20])("C21 %i combatants take three writes and one message", async (count) => {
    const { gm, draw, place, enlist, cost } = await openCity(generation);
    await draw("5H");
    await enlist(await place("Ada", "Bo", ...thugs(count - 2)));
    expect(await cost(() => gm.game.combat.rollAll())).toEqual({ writes: 3, messages: 1 });
    expect(new Set(tracker(gm)).size).toBe(count);
  });

  test("C7 with more combatants than cards nothing is dealt, and the GM is told", async () => {
    const { gm, enlist, cost } = await openCity(generation);
    await gm.caos("newDay");
    await enlist(thugs(48));
    expect(await cost(() => gm.game.combat.rollAll())).toEqual({ writes: 0, messages: 0 });
    expect(gm.told()).toEqual([expect.stringMatching(/Nothing was dealt.*48.*47/)]);
  });

  test("Empty or missing deck: with two cards left for five, only the discards return", async () => {
    const { gm, ada, rig, enlist } = await openCity(generation);
    rig("2H", "3H", "4H", "5H");
    await ada.caos("dealMissing", ada.actor("Ada"));
    await enlist(thugs(48));
    rig("AH", "AD", "AC", "AS");
    await gm.done(gm.game.combat.rollAll());
    await gm.done(gm.game.combat.delete());
    const before = gm.deck();
    await enlist(thugs(5));
    await gm.done(gm.game.combat.rollAll());
    const after = gm.deck();
    expect([before.pile.length, new Set(tracker(gm)).size, after.discard.length]).toEqual([2, 5, 5]);
    expect(after).toMatchObject({
      aces: before.aces,
      daily: before.daily,
      discard: expect.arrayContaining(before.pile),
    });
  });

  test("C24 from round 4 the GM alone is nudged, and the fight goes on", async () => {
    const { gm, ada, enlist } = await openCity(generation);
    await enlist(["Ada"]);
    for (let round = 1; round <= 3; round++) await gm.done(gm.game.combat.nextRound());
    expect(gm.told()).toEqual([]);
    await gm.done(gm.game.combat.nextRound());
    expect(text(gm.bar())).toContain("Round 4");
    expect(text(ada.bar())).not.toContain("Round 4");
    await gm.done(gm.game.combat.nextRound());
    expect([gm.told().map((told) => told.slice(0, 7)), ada.told()]).toEqual([["Round 4", "Round 5"], []]);
    await gm.done(gm.game.combat.delete());
    expect(text(gm.bar())).not.toContain("Round");
  });

  test("Hidden things: a hidden combatant is named nowhere for players, as fighter, attacker or target", async () => {
    const { gm, ada, rig, place, enlist } = await openCity(generation);
    const [token] = await place("Thug");
    await enlist([token], { hidden: true });
    rig("5H", "6H", "7H", "9H", "2C");
    await gm.done(gm.game.combat.rollNPC());
    expect(ada.card(gm.last())).toBeNull();
    await enlist(["Ada"]);
    await gm.done(gm.game.combat.resetAll());
    await gm.done(gm.game.combat.rollAll());
    const message = await gm.attack(token.actor, "Ada");
    await gm.move(message, "draw");
    await gm.attack("Bo", token.actor);
    await ada.click(await ada.sheet("Ada"), "attack");
    await ada.panel();
    expect(text(ada.shown(message))).toContain("Hit!");
    const pane = ada.game.messages.contents.map((each) => ada.card(each)?.outerHTML + JSON.stringify(each));
    expect(
      [...pane, ...[...ada.document.querySelectorAll(".soglia-app, .soglia-live")].map(text)].join(),
    ).not.toContain("Thug");
  });
});
