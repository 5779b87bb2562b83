import { describe, expect, test } from "vitest";
import { CARDS } from "../../../src/caos/rules/cards.ts";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, faces, text } from "./screen.ts";

/** Day 2, with Ada's daily cards, a spent Ace and a discard. */
async function midday(generation) {
  const city = await openCity(generation);
  const { gm, ada, rig, draw } = city;
  await gm.caos("newDay", { awake: gm.game.actors.contents });
  rig("2H", "3H", "4H", "AH");
  await ada.caos("dealMissing", ada.actor("Ada"));
  for (const card of ["AS", "9D"]) await draw(card);
  const deck = () => gm.game.cards.get("SogliaCaosDeck00");
  async function expectWhole() {
    expect((await draw("7C")).system.card).toBe("7C");
    const places = city.bo.deck();
    expect(Object.values(places).flat().sort()).toEqual(CARDS.toSorted());
    expect([deck().cards.size, deck().availableCards.length]).toEqual([54, places.pile.length]);
  }
  return { ...city, deck, expectWhole, before: gm.deck() };
}

describe.each(GENERATIONS)("the deck on V%i", (generation) => {
  test.each(["recall", "shuffle"])(
    "Deck integrity: Foundry's %s returns only the discards, for a GM",
    async (command) => {
      const { gm, ada, deck, before, expectWhole } = await midday(generation);
      await ada.done(ada.game.cards.contents[0][command]());
      expect([ada.deck(), ada.told()]).toEqual([before, ["Only a GM can do that."]]);
      await gm.done(deck()[command]());
      expect(ada.deck()).toMatchObject({ discard: [], aces: ["AS"], daily: before.daily });
      await expectWhole();
    },
  );

  test("Deck integrity: Foundry's deal, pass and draw are refused both ways, and work on other decks", async () => {
    const { gm, create, deck, before, expectWhole } = await midday(generation);
    const hand = await create("Cards", { name: "Hand", type: "hand" });
    const other = await create("Cards", { name: "Tarot", type: "deck", cards: [{ name: "Sun" }, { name: "Moon" }] });
    await gm.done(other.deal([hand], 1));
    const [card] = deck().availableCards;
    const commands = [
      () => deck().deal([hand], 2),
      () => card.pass(hand),
      () => deck().drawnCards[0].recall(),
      async () => deck()._drawCards(1),
      () => hand.draw(deck(), 1),
      () => hand.cards.contents[0].pass(deck()),
      () => other.deal([deck()], 1),
    ];
    for (const command of commands) await expect(command()).rejects.toThrow("Soglia draws from this deck by itself");
    expect([hand.cards.size, gm.deck()]).toEqual([1, before]);
    await expectWhole();
  });

  test("Deck integrity: deleting a power, a hero, a combat or the log loses no card and frees no Ace", async () => {
    const { gm, bo, add, power, rig, enlist, deck } = await midday(generation);
    await enlist(["Thug"]);
    rig("KC");
    await gm.done(gm.game.combat.rollAll());
    const hero = gm.actor("Ada");
    for (const doomed of [gm.game.combat, hero.items.get(power), hero, ...gm.game.messages])
      await gm.done(doomed.delete());
    expect(bo.deck()).toMatchObject({ daily: [], aces: ["AH", "AS"], discard: ["2H", "3H", "4H", "9D", "KC"] });
    await add({ name: "Cy", type: "hero" });
    await gm.caos("newDay");
    expect(Object.values(bo.deck()).map(({ length }) => length)).toEqual([48, 0, 0, 6]);
    expect(deck().availableCards).toHaveLength(48);
  });

  test.each([false, true])(
    "Empty or missing deck: a deleted one is repaired as it was, though the log was trimmed (reload: %s)",
    async (reload) => {
      const { table, gm, ada, deck, before, expectWhole } = await midday(generation);
      const waiting = await gm.move(await ada.check("Ada"), { type: "threshold", threshold: 8 });
      for (const message of gm.game.messages.contents.slice(0, -1)) await gm.done(message.delete());
      await gm.done(deck().delete());
      if (reload) for (const seat of [gm, ada]) await seat.reload();
      await table.advance(3000);
      const tries = [
        () => ada.check("Ada", { threshold: 8 }),
        () => ada.move(waiting, "draw"),
        () => gm.caos("newDay"),
      ];
      for (const attempt of tries) expect(await refusal(attempt())).toBe("deckMissing");
      expect(text(await ada.panel())).toContain("The deck has been deleted");
      expect(text(ada.bar())).toMatch(/Day 2.*48 cards/);
      expect(await refusal(ada.caos("repairDeck"))).toBe("gmOnly");
      await gm.click(gm.bar(), "repair");
      expect([ada.deck(), buttons(gm.bar()).includes("repair")]).toEqual([before, false]);
      expect(faces(await ada.sheet("Ada"))).toHaveLength(4);
      await expectWhole();
      expect(text(ada.bar())).toMatch(/Day 2.*47 cards/);
    },
  );

  test("Empty or missing deck: a copy is called ordinary, and neither it nor its deletion touches play", async () => {
    const { gm, create, deck, before, expectWhole } = await midday(generation);
    const copy = await create("Cards", { ...deck().toObject(), _id: undefined });
    expect(gm.told()).toEqual([expect.stringContaining("ordinary deck")]);
    await gm.done(copy.shuffle({ chatNotification: false }));
    await gm.done(copy.delete());
    expect(gm.deck()).toEqual(before);
    await expectWhole();
  });

  test("Empty or missing deck: deleted, added and changed cards are reported, and one click restores them", async () => {
    const { gm, deck, before, expectWhole } = await midday(generation);
    const [first, second, third] = deck().cards.contents;
    await gm.done(first.delete());
    await gm.done(second.update({ value: 99 }));
    await gm.done(deck().createEmbeddedDocuments("Card", [{ name: "Fifth Ace" }, third.toObject()]));
    const panel = await gm.panel();
    expect(text(panel)).toContain("have been edited");
    await gm.click(panel, "repair");
    expect(text(panel)).not.toContain("have been edited");
    expect(gm.deck()).toEqual(before);
    await expectWhole();
  });

  test("C7 with every card on a sheet a check draws nothing, spends nothing and says why", async () => {
    const { gm, ada, add, power, cost } = await openCity(generation);
    const items = Array(44).fill({ type: "power", name: "Trick" });
    await add({ name: "Hoarder", type: "hero", items });
    await gm.caos("newDay");
    const check = () => expect(ada.check("Ada", { threshold: 8, power })).rejects.toThrow(/Nothing was dealt.*1.*0/);
    expect(await cost(check)).toEqual({ writes: 0, messages: 0 });
  });
});
