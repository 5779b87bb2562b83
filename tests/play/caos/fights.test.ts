import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, faces, text } from "./screen.ts";

const names = (tokens) => [...tokens].map(({ name }) => name);
const order = (seat) => [...seat.game.combat.turns].map(({ name, initiative }) => `${name} ${initiative}`);
const tracker = (seat) => [...seat.document.querySelectorAll("[data-combatant-id]")].flatMap(faces);

describe.each(GENERATIONS)("fights on V%i", (generation) => {
  test("Tokens: each copy has one lasting name in the tracker, its sheet's title, the panel and the cards", async () => {
    const { gm, ada, place, enlist, rig } = await openCity(generation);
    const tokens = await place("Thug", "Thug", "Thug", "Ada", "Ada");
    expect(names(tokens)).toEqual(["Thug", "Thug (2)", "Thug (3)", "Ada", "Ada"]);
    await gm.done(tokens[1].delete());
    const [, , third] = tokens;
    expect(names([third, ...(await place("Thug"))])).toEqual(["Thug (3)", "Thug (4)"]);
    await enlist([third]);
    rig("5H");
    await gm.done(gm.game.combat.rollAll());
    expect([order(ada), text(ada.shown(ada.last()))]).toEqual([["Thug (3) 11"], expect.stringContaining("Thug (3)")]);
    expect(text((await gm.sheet(third.actor)).querySelector(".window-title"))).toContain("Thug (3)");
    expect(text(ada.shown(await gm.attack("Ada", third.actor)))).toContain("Thug (3)");
    await gm.done(third.update({ name: "Lefty" }));
    expect([order(ada), text(await gm.panel())]).toEqual([["Lefty 11"], expect.stringContaining("Lefty 12/12 PF")]);
  });

  test("Tokens: copies that come with a scene, or share a name from before, are told apart too", async () => {
    const { gm, table, create } = await openCity(generation);
    const token = (await gm.actor("Thug").getTokenDocument()).toObject();
    const scene = await create("Scene", { name: "Bank", tokens: [token, token] });
    expect(names(scene.tokens)).toEqual(["Thug", "Thug (2)"]);
    await gm.done(scene.tokens.contents[1].update({ name: "Thug" }));
    await gm.reload();
    await table.advance(2000);
    expect(names(gm.game.scenes.get(scene.id).tokens)).toEqual(["Thug", "Thug (2)"]);
  });

  test("C21 copies start in one group, which shares a card and a line, in three writes", async () => {
    const { gm, ada, draw, rig, place, enlist, cost } = await openCity(generation);
    await draw("2C");
    await enlist(await place("Ada", "Thug", "Thug", "Thug", "Bo"));
    await gm.click(await gm.panel(), "initiative");
    await gm.fill(gm.dialog(), gm.game.combat.combatants.contents[4].id, "later");
    rig("5H", "9D");
    expect(await cost(() => gm.click(gm.dialog(), "answer"))).toEqual({ writes: 3, messages: 1 });
    expect(order(ada).sort()).toEqual(["Ada 13", "Bo null", "Thug (2) 15", "Thug (3) 15", "Thug 15"]);
    expect(faces(ada.shown(ada.last()))).toEqual(["9 of Diamonds", "5 of Hearts"]);
    expect(ada.deck().discard).toEqual(["5H", "9D", "2C"]);
  });

  test("C21 the tracker offers a GM the groups, and lists copies that tie by their numbers", async () => {
    const { gm, ada, rig, place, enlist } = await openCity(generation);
    await enlist((await place(...Array(11).fill("Thug"))).reverse());
    const offer = (seat) => seat.document.querySelector(".soglia-groups");
    expect(offer(ada)).toBeNull();
    await gm.done(offer(gm).click());
    rig("9D");
    await gm.click(gm.dialog(), "answer");
    const numbered = ["Thug", ...[2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((number) => `Thug (${number})`)];
    expect([names(ada.game.combat.turns), offer(gm)]).toEqual([numbered, null]);
    expect(text(ada.shown(ada.last()))).toContain(numbered.join(", "));
  });

  test("C22 a signed number changes the defence that stands, and a plain one replaces it", async () => {
    const { gm, ada } = await openCity(generation);
    const message = await ada.attack("Ada", "Bo");
    const defences = [];
    for (const typed of ["+2", "-4", "9", "−30"]) {
      await gm.fill(gm.shown(message), "threshold", typed);
      await gm.click(gm.shown(message), "threshold");
      defences.push(message.system.threshold);
    }
    expect(defences).toEqual([22, 18, 9, 0]);
  });

  test("Lost typing: canon goes with the joker, and a GM is told of extra damage that came too late", async () => {
    const { gm, ada, bo, rig, table } = await openCity(generation);
    const message = await ada.attack("Ada", "Bo");
    rig("joker-red");
    await ada.move(message, "draw");
    await ada.fill(ada.shown(message), "canon", "The tram arrives.");
    await ada.click(ada.shown(message), "wild");
    await table.advance(200);
    expect(message.system).toMatchObject({ canon: "The tram arrives.", success: true });
    await gm.fill(gm.shown(message), "extra", "2");
    await bo.move(bo.game.messages.get(message.id), "damage");
    expect(gm.told().at(-1)).toContain("before you set the extra");
  });

  test("/attack takes the start of one target's name, and says when none or several match", async () => {
    const { ada, place } = await openCity(generation);
    await place("Thug", "Thug");
    for (const words of ["agi thu", "nobody", "agi b"]) await ada.done(ada.game.soglia.command(`/attack ${words}`));
    expect(ada.told()).toEqual([expect.stringMatching(/Thug, Thug \(2\)/), expect.stringContaining("“nobody”")]);
    expect(ada.last().system.attack.name).toBe("Bo");
  });

  test("C21 C4 only a GM groups, and only NPCs; a group's joker is picked once, from the chat card", async () => {
    const { gm, ada, rig, place, enlist } = await openCity(generation);
    const [hero, ...thugs] = await enlist(await place("Ada", "Thug", "Thug"));
    expect(await refusal(gm.caos("dealInitiative", [[hero, thugs[0]]]))).toBe("groupOfNpcs");
    expect(await refusal(ada.caos("dealInitiative", [thugs]))).toBe("notYours");
    rig("joker-red", "joker-black");
    const message = await gm.caos("dealInitiative", [thugs, hero]);
    await gm.click(gm.shown(message).querySelectorAll("li")[3], "initiativeJoker");
    await gm.fill(gm.dialog(), "value", "4");
    await gm.click(gm.dialog(), "answer");
    await ada.click(await ada.panel(), "initiativeJoker");
    await ada.fill(ada.dialog(), "value", "3");
    await ada.click(ada.dialog(), "answer");
    expect(order(ada).sort()).toEqual(["Ada 11", "Thug (2) 10", "Thug 10"]);
  });

  test("Hidden things: a hidden combatant's initiative card is face down, in the tracker and the deck", async () => {
    const { gm, ada, rig, place, enlist } = await openCity(generation);
    const [token] = await place("Thug");
    const [thug] = await enlist([token]);
    await gm.done(token.update({ hidden: true }));
    expect(await refusal(gm.caos("dealInitiative", [thug], { cards: ["7H"] }))).toBe("realCardUnseen");
    rig("7H");
    await gm.done(gm.game.combat.rollAll());
    expect([tracker(gm), tracker(ada)]).toEqual([["7 of Hearts"], ["A card face down"]]);
    expect(ada.deck()).toMatchObject({ discard: [], pile: expect.arrayContaining(["7H"]) });
    expect(faces(await ada.panel())).not.toContain("7 of Hearts");
    expect(text(await ada.panel())).not.toContain("Thug");
  });

  test("Hidden things: a hidden NPC stays unnamed whichever scene the GM views", async () => {
    const { gm, ada, place, create } = await openCity(generation);
    await gm.done(gm.actor("Thug").update({ "prototypeToken.actorLink": true }));
    const [token] = await place("Thug");
    await gm.done(token.update({ hidden: true }));
    const lair = await create("Scene", { name: "Lair", tokens: [{ ...token.toObject(), hidden: false }] });
    await gm.done(lair.view());
    const told = async () => text(ada.shown(await gm.caos("harm", gm.actor("Thug"), 1)));
    expect(await told()).toContain("Someone loses 1 PF.");
    await gm.done(token.update({ hidden: false }));
    expect(await told()).toContain("Thug loses 1 PF.");
  });

  test("C8 players see the party by daily AGI card, with PF and cards, and only the GM sees the enemies", async () => {
    const { gm, ada, rig, place } = await openCity(generation);
    rig("2H", "3H", "4H", "5H", "6H", "7H", "KH");
    await gm.caos("dealFirstDay");
    const [thug] = await place("Thug");
    await gm.caos("harm", [gm.actor("Bo"), thug.actor], 3);
    const members = [...(await ada.panel()).querySelectorAll(".caos .s-member")];
    expect(members.map(text)).toEqual([
      expect.stringMatching(/^Bo.*Speaks first.*17\/20/),
      expect.stringMatching(/^Ada.*Rewind/),
    ]);
    expect(faces(members[0])).toEqual(["6 of Hearts", "7 of Hearts", "King of Hearts"]);
    expect(text(await ada.panel())).not.toContain("Thug");
    expect(buttons(await ada.panel())).not.toContain("harm");
    expect(text(await gm.panel())).toMatch(/Enemies Thug 9\/12 PF/);
  });
});
