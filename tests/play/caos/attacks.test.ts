import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal, REWIND, scores } from "./city.ts";
import { buttons, counted, faces, sums, text } from "./screen.ts";

const targets = (dialog) => [...dialog.querySelector('[name="target"]').options];

/** Ada hits with a 9, for a total of 17 against a defence of 12. */
async function hit({ gm, ada, rig }, target, card = "9H") {
  const message = await ada.attack("Ada", target);
  await gm.move(message, { type: "threshold", threshold: 12 });
  rig(card);
  return ada.move(message, "draw");
}

describe.each(GENERATIONS)("attacks on V%i", (generation) => {
  test("C22 an attack takes Foundry's target, shows its chance, and a miss does no damage", async () => {
    const { gm, ada, rig, place } = await openCity(generation);
    const [, token] = await place("Bo", "Thug");
    ada.target(ada.game.scenes.current.tokens.get(token.id));
    await ada.click(await ada.sheet("Ada"), "attack");
    expect(text(ada.dialog())).toMatch(/Chance to hit ?26%/);
    await ada.click(ada.dialog(), "answer");
    const message = ada.last();
    expect(message.system).toMatchObject({ threshold: 20, attack: { target: token.actor.uuid } });
    expect(text(ada.shown(message))).toContain("26%");
    rig("JH");
    await ada.click(ada.shown(message), "draw");
    expect(text(gm.shown(message))).toContain("Miss");
    expect([buttons(gm.shown(message)), token.actor.system.pf.value]).toEqual([["undo"], 12]);
  });

  test("Tokens: with no token and no target, a picker offers the others, each with their own defence", async () => {
    const { gm, ada } = await openCity(generation);
    await ada.click(await ada.sheet("Ada"), "attack");
    expect(targets(ada.dialog()).map(text)).toEqual(["Choose a target…", "Bo"]);
    await gm.fill(await gm.sheet("Bo"), "system.defence", "16");
    await gm.click(await gm.sheet("Thug"), "attack");
    expect(targets(gm.dialog()).map(text)).toEqual(["Choose a target…", "Ada", "Bo"]);
    await gm.fill(gm.dialog(), "target", gm.actor("Bo").uuid);
    expect(text(gm.dialog())).toContain(counted(gm.deck().pile, 6 + 8)[2]);
    await gm.click(gm.dialog(), "answer");
    expect(gm.last().system).toMatchObject({ threshold: 16, attack: { name: "Bo" } });
  });

  test("C22 the GM changes the defence for one attack, and adds to the damage", async () => {
    const { gm, ada, bo, rig } = await openCity(generation);
    const message = await ada.attack("Ada", "Bo");
    await gm.fill(gm.shown(message), "threshold", "10");
    await gm.click(gm.shown(message), "threshold");
    rig("4H");
    await ada.click(ada.shown(message), "draw");
    expect(await refusal(ada.move(message, { type: "extraDamage", amount: 9 }))).toBe("gmOnly");
    await gm.fill(gm.shown(message), "extra", "3");
    await gm.click(gm.shown(message), "extraDamage");
    expect(text(bo.shown(message))).toContain("Damage: 7");
    await bo.click(bo.shown(message), "damage");
    expect(bo.actor("Bo").system).toMatchObject({ pf: { value: 13 }, defence: null });
    expect((await ada.attack("Ada", "Bo")).system.threshold).toBe(20);
  });

  test("Someone else's card: the target defends on the attacker's card, and that one click also takes the damage", async () => {
    const city = await openCity(generation);
    const { ada, bo, rig } = city;
    const message = await hit(city, "Bo");
    expect([buttons(ada.shown(message)), buttons(bo.shown(message))]).toEqual([[], ["defend", "damage"]]);
    for (const type of ["defend", "damage"]) expect(await refusal(ada.move(message, type))).toBe("notYours");
    await bo.fill(bo.shown(message), "bonus", "3");
    rig("6S");
    await bo.click(bo.shown(message), "defend");
    expect(sums(ada.shown(message)).slice(-5)).toEqual([
      "6 of Spades 6",
      "Agility +8",
      "Bonus +3",
      "Total 17",
      "Attack 17",
    ]);
    expect(text(ada.shown(message))).toContain("Bo loses 3 PF");
    expect(await refusal(bo.move(message, "damage"))).toBe("notNow");
    expect([ada.actor("Bo").system.pf.value, ada.game.messages.size]).toEqual([17, 1]);
  });

  test("C23 a failed defence takes it all, an attacking Ace allows none, and a defending Ace cancels it", async () => {
    const city = await openCity(generation);
    const { ada, bo, rig } = city;
    const taken = async (message, guard) => {
      rig(guard);
      if (guard) await bo.move(message, "defend");
      return (await bo.move(message, "damage")).system.attack.dealt;
    };
    expect(await taken(await hit(city, "Bo", "5H"), "4S")).toBe(5);
    expect(await taken(await hit(city, "Bo", "KH"), "AS")).toBe(0);
    expect(text(ada.spotlight())).toContain("Bo directs");
    const ace = await hit(city, "Bo", "AH");
    expect(buttons(bo.shown(ace))).toEqual(["damage"]);
    expect([await taken(ace), faces(bo.shown(ace))]).toEqual([14, ["Ace of Hearts"]]);
  });

  test("C11 one hit takes a glass character out of the scene, and the GM can undo it", async () => {
    const city = await openCity(generation);
    const { gm, ada, add } = city;
    const glass = await add({ name: "Wisp", type: "npc", system: scores(30, 4, 8) });
    const message = await gm.move(await hit(city, "Wisp"), "damage");
    expect(text(ada.shown(message))).toMatch(/Wisp loses 30 PF.*glass/);
    expect(glass.system.pf.value).toBe(0);
    await gm.click(gm.shown(message), "undo");
    expect(glass.system.pf.value).toBe(30);
  });

  test("Tokens: damage to one of three unlinked copies changes only that copy", async () => {
    const { gm, ada, rig, place } = await openCity(generation);
    const [hero, ...copies] = await place("Ada", "Thug", "Thug", "Thug");
    expect([hero, copies[0]].map(({ actorLink, bar1 }) => [actorLink, bar1.attribute])).toEqual([
      [true, "pf"],
      [false, "pf"],
    ]);
    await ada.click(await ada.sheet("Ada"), "attack");
    const second = targets(ada.dialog()).find((option) => text(option) === "Thug (2)");
    await ada.fill(ada.dialog(), "target", second.value);
    await ada.fill(ada.dialog(), "bonus", "5");
    await ada.click(ada.dialog(), "answer");
    rig("9H");
    await gm.move(await ada.move(ada.last(), "draw"), "damage");
    await ada.reload();
    const seen = copies.map(({ id }) => ada.game.scenes.current.tokens.get(id).actor);
    expect([...seen, ada.actor("Thug")].map(({ system }) => system.pf.value)).toEqual([12, 3, 12, 12]);
  });

  test("Tokens: an unlinked copy spends its own uses, and a card whose target is deleted says so", async () => {
    const city = await openCity(generation);
    const { gm, ada, rig, place } = city;
    const [{ id: power }] = await gm.done(gm.actor("Thug").createEmbeddedDocuments("Item", [REWIND]));
    const copies = await place("Thug", "Thug");
    rig("9D");
    await gm.check(copies[0].actor, { threshold: 8, power });
    expect(copies.map(({ actor }) => [actor.items.get(power).system.uses.value, actor.system.agi.value])).toEqual([
      [2, 4],
      [3, 6],
    ]);
    const message = await hit(city, copies[1].actor);
    await gm.done(copies[1].delete());
    expect(text(ada.shown(message))).toContain("target is not in this world");
    expect(await refusal(gm.move(message, "damage"))).toBe("targetGone");
  });

  test("damage applied after dawn can be undone, and a defending Ace has one Epic Moment", async () => {
    const { table, gm, ada, rig } = await openCity(generation);
    const hit = async () => {
      const message = await gm.attack("Thug", "Ada", { bonus: 20 });
      rig("9C");
      return gm.move(message, "draw");
    };
    const late = await hit();
    rig("2H", "3H", "4H", "5H", "6H", "7H", "8H");
    await gm.caos("newDay");
    await gm.move(late, "damage");
    expect(gm.actor("Ada").system.pf.value).toBe(11);
    await gm.move(late, "undo");
    expect(gm.actor("Ada").system.pf.value).toBe(20);

    const parried = await hit();
    rig("AS");
    await ada.move(parried, "defend");
    expect(text(ada.shown(parried))).toContain("Ada directs!");
    await table.advance(30_000);
    await gm.move(parried, "undo");
    await ada.move(parried, "defend");
    expect([parried.system.attack.guard.card, text(ada.shown(parried)).includes("directs!")]).toEqual(["AS", false]);
  });
});
