// Damage must reach the copy that was meant.

import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal, REWIND, scores } from "./city.ts";
import { buttons, chances, counted, text } from "./screen.ts";

const field = (seat, name) => seat.dialog().querySelector(`[name="${name}"]`);
const listed = (seat) => [...field(seat, "target").options].map(text);
const aim = (seat, token, options) => seat.target(seat.game.scenes.current.tokens.get(token.id), true, options);
const down = (gm, actor, more) => gm.done(gm.actor(actor).update({ system: { pf: { value: 0 }, ...more } }));

describe.each(GENERATIONS)("targets and copies on V%i", (generation) => {
  test("a copy keeps its name in the list and on the card, whoever is targeted or has gone", async () => {
    const { gm, ada, place } = await openCity(generation);
    const [first, second, third] = await place("Thug", "Thug", "Thug");
    aim(ada, third);
    await gm.done(first.delete());
    await ada.click(await ada.sheet("Ada"), "attack");
    const option = [...field(ada, "target").options].find((option) => text(option) === "Thug (2)");
    await ada.fill(ada.dialog(), "target", option.value);
    await ada.click(ada.dialog(), "answer");
    expect(ada.last().system.attack).toMatchObject({ target: second.actor.uuid, name: "Thug (2)" });
  });

  test("with several targets it asks, and a target changed while the dialog is open counts", async () => {
    const { table, ada, place } = await openCity(generation);
    const [first, second, third] = await place("Thug", "Thug", "Thug");
    aim(ada, first);
    aim(ada, second, { releaseOthers: false });
    expect(await refusal(ada.caos("attack", ada.actor("Ada"), { stat: "agi" }))).toBe("severalTargets");
    await ada.click(await ada.sheet("Ada"), "attack");
    expect([field(ada, "target").value, listed(ada)[0], buttons(ada.dialog())]).toEqual([
      "",
      "Which of your targets?",
      expect.not.arrayContaining(["answer"]),
    ]);
    aim(ada, third);
    await table.advance(50);
    await ada.click(ada.dialog(), "answer");
    expect(ada.last().system.attack.target).toBe(third.actor.uuid);
  });

  test("with no target nobody is chosen, enemies come first, and the fallen are marked", async () => {
    const { gm, ada, add, place } = await openCity(generation);
    await add({ name: "Cy", type: "hero", player: "Player 2" });
    const [, , fallen] = await place("Bo", "Cy", "Thug", "Thug");
    await down(gm, "Bo", { dead: true });
    await down(gm, fallen.actor);
    await ada.click(await ada.sheet("Ada"), "attack");
    expect(listed(ada)).toEqual(["Choose a target…", "Thug (2)", "Cy", "Bo · dead", "Thug · out of the scene"]);
    expect(field(ada, "target").value).toBe("");
  });

  test("C9 someone out of the scene checks, attacks and defends only through a GM", async () => {
    const { gm, ada, rig } = await openCity(generation);
    await down(gm, "Ada");
    expect(await refusal(ada.check("Ada", { threshold: 8 }))).toBe("outOfScene");
    expect(await refusal(ada.attack("Ada", "Bo"))).toBe("outOfScene");
    const own = await gm.attack("Ada", "Bo");
    await expect(ada.move(own, "draw")).rejects.toThrow("Ada is out of the scene");
    expect(text(gm.shown(own))).toContain("up to the GM");
    rig("2H", "KH", "3H");
    await gm.move(own, "draw");
    const blow = await gm.move(await gm.attack("Thug", "Ada"), "draw");
    expect([buttons(ada.shown(blow)), await refusal(ada.move(blow, "defend"))]).toEqual([["damage"], "outOfScene"]);
    expect((await gm.move(blow, "defend")).system.attack.guard.card).toBe("3H");
  });

  test("C9 the dead never defend, and a Jack revealed after their death brings nothing", async () => {
    const { gm, rig, draw } = await openCity(generation);
    const blind = await draw("JH", { mode: "blind" });
    await down(gm, "Ada", { dead: true });
    rig("KH");
    const blow = await gm.move(await gm.attack("Thug", "Ada"), "draw");
    expect(await refusal(gm.move(blow, "defend"))).toBe("heroDead");
    await gm.move(blind, "reveal");
    expect(gm.actor("Ada").system.xp).toBe(0);
  });

  test("a power used from the Thug's own sheet asks which copy, and only that one pays", async () => {
    const { gm, rig, place } = await openCity(generation);
    const [{ id }] = await gm.done(gm.actor("Thug").createEmbeddedDocuments("Item", [REWIND]));
    const copies = await place("Thug", "Thug");
    await gm.click(await gm.sheet("Thug"), "power", id);
    await gm.click(gm.dialog(), "answer", copies[1].actor.uuid);
    rig("9D");
    await gm.click(gm.dialog(), "answer", 8);
    const actors = [gm.actor("Thug"), ...copies.map(({ actor }) => actor)];
    expect(actors.map(({ items }) => items.get(id).system.uses.value)).toEqual([3, 3, 2]);
  });

  test("a power attacks from its Use button, and the next attack starts from that choice", async () => {
    const { gm, ada, power, place } = await openCity(generation);
    await gm.done(
      gm
        .actor("Ada")
        .items.get(power)
        .update({ system: { stat: "pp", notes: "<p>Time slips.</p>" } }),
    );
    aim(ada, (await place("Thug"))[0]);
    await ada.click(await ada.sheet("Ada"), "power", power);
    await ada.fill(ada.dialog(), "action", "I <b>rewind</b> his punch");
    await ada.click(ada.dialog(), "answer", "attack");
    expect(ada.last().system).toMatchObject({ stat: "pp", power: { id: power }, attack: { name: "Thug" } });
    expect(text(gm.shown(ada.last()))).toMatch(/I <b>rewind<\/b> his punch.*Rewind: Time slips\./);
    await ada.click(await ada.sheet("Ada"), "attack");
    expect([field(ada, "stat").value, field(ada, "power").value]).toEqual(["pp", power]);
  });

  test("choosing a power selects its characteristic, and the odds follow a power that runs out", async () => {
    const { gm, ada, power, rig } = await openCity(generation);
    rig("2H", "3H", "4H", "KH");
    await ada.caos("dealMissing", ada.actor("Ada"));
    await ada.click(await ada.sheet("Ada"), "check", "pp");
    await ada.fill(ada.dialog(), "power", power);
    expect([field(ada, "stat").value, chances(ada.dialog())]).toEqual(["agi", counted(gm.deck().pile, 8 + 13)]);
    await gm.done(gm.actor("Ada").update({ [`system.spent.${power}`]: 3 }));
    expect(chances(ada.dialog())).toEqual([...counted(gm.deck().pile, 8 + 4).slice(0, 4), undefined]);
  });

  test("C23 a power defends with its use and its side effect, which says what it really took", async () => {
    const { gm, ada, power, rig } = await openCity(generation);
    await gm.done(gm.actor("Ada").update({ system: scores(2, 7, 8) }));
    await gm.done(
      gm
        .actor("Ada")
        .items.get(power)
        .update({ "system.loss": { pf: 5, agi: 0 } }),
    );
    rig("6H", "KS");
    const blow = await gm.move(await gm.attack("Thug", "Ada"), "draw");
    await ada.fill(ada.shown(blow), "power", power);
    await ada.click(ada.shown(blow), "defend");
    expect(blow.system.attack).toMatchObject({ stage: "settled", guard: { success: true, power: { name: "Rewind" } } });
    expect(text(gm.shown(blow))).toMatch(/Hiccups for an hour −2 PF It takes Ada out of the scene/);
    expect(ada.actor("Ada").system).toMatchObject({ pf: { value: 0 }, spent: { [power]: 1 } });
    await gm.move(await gm.move(blow, "undo"), "undo");
    expect(ada.actor("Ada").system).toMatchObject({ pf: { value: 2 }, spent: { [power]: 0 } });
  });

  test("Attack goes to the hotbar, where it opens the dialog on the targeted token", async () => {
    const { table, ada, place } = await openCity(generation);
    const [thug] = await place("Thug");
    const slot = () => ada.document.querySelector('#hotbar [data-slot="1"]');
    const dataTransfer = { types: [], setData: (_, json) => ada.drop(slot(), JSON.parse(json)) };
    const drag = Object.assign(new ada.window.Event("dragstart", { bubbles: true }), { dataTransfer });
    (await ada.sheet("Ada")).querySelector('[data-action="attack"]').dispatchEvent(drag);
    await table.advance(200);
    aim(ada, thug);
    slot().click();
    await table.advance(200);
    expect(field(ada, "target").value).toBe(thug.actor.uuid);
  });

  test("/attack and /attacco take a power, a target and a bonus, and ask for what is missing", async () => {
    const { ada, power, place } = await openCity(generation);
    const [first, second] = await place("Thug", "Thug");
    const say = (line) => ada.done(ada.game.soglia.command(line));
    await say("/attacco thug (2) REWIND +1");
    expect(ada.last().system).toMatchObject({ bonus: 1, power: { id: power }, attack: { target: second.actor.uuid } });
    aim(ada, first);
    await say("/attack pp");
    expect(ada.last().system).toMatchObject({ stat: "pp", power: null, attack: { target: first.actor.uuid } });
    await say("/attack");
    expect([field(ada, "stat").value, field(ada, "target").value]).toEqual(["pp", first.actor.uuid]);
    await say("/attack agi Nobody");
    await say("/check aBcD1234aBcD1234");
    expect(ada.told()).toEqual([
      expect.stringContaining("is called “nobody”"),
      expect.stringContaining("has been deleted"),
    ]);
  });
});
