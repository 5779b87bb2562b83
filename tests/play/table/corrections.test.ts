import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, lastMessage, lastNotice, refusal, scene, textOf } from "./scene.ts";

const nameOf = ({ parent, id }, path) => `${parent ? `items.${id}.` : ""}system.${path}`;

describe.each(GENERATIONS)("overrides on V%i", (generation) => {
  test("each sets its value, is noted for the player, and can be undone there", async () => {
    const { gm, player, villager, trust, hero, bolt, sheet, enter, click } = await scene(generation);
    for (const [actor, target, path, from, to] of [
      [villager, villager, "fear", 2, 5],
      [villager, villager, "reserve", 3, 0],
      [villager, trust, "tokens", 1, 4],
      [villager, trust, "state", "intact", "lost"],
      [hero, hero, "xp", 0, 7],
      [hero, hero, "pf.value", 10, 3],
      [hero, hero, `spent.${bolt.id}`, 0, 1],
    ]) {
      const value = () => player.window.foundry.utils.getProperty(player.window.fromUuidSync(target.uuid).system, path);
      await enter(await sheet(gm, actor, "gm"), nameOf(target, path), String(to));
      const note = lastMessage(gm);
      expect(value()).toBe(to);
      expect(textOf(player.card(note))).toMatch(new RegExp(`${actor.name}.*${from}.*${to}`, "i"));
      expect(player.card(note).querySelector("[data-action=undo]")).toBeNull();
      await click(gm.card(note), "undo");
      expect(value()).toBe(from);
    }
  });

  test("one on an NPC is for the GMs' eyes, and one made with no player there is not noted", async () => {
    const { gm, player, npc, hero, sheet, enter, rest } = await scene(generation);
    await enter(await sheet(gm, npc, "gm"), nameOf(npc, "pf.value"), "4");
    expect([npc.system.pf.value, player.card(lastMessage(gm))]).toEqual([4, null]);
    expect(textOf(gm.card(lastMessage(gm)))).toContain("Thug");
    player.close();
    await rest();
    await enter(await sheet(gm, hero, "gm"), nameOf(hero, "xp"), "2");
    expect([hero.system.xp, gm.game.messages.size]).toEqual([2, 1]);
  });

  test("a player has no GM pane, and an assistant has", async () => {
    const { table, player, hero, sheet, enter } = await scene(generation);
    expect((await sheet(player, hero)).querySelector("[data-arg=gm]")).toBeNull();
    await enter(await sheet(await table.join("Assistant"), hero, "gm"), nameOf(hero, "xp"), "2");
    expect(hero.system.xp).toBe(2);
  });

  test("neither an override nor its undo leaves two slips fading", async () => {
    const { gm, villager, trust, faith, sheet, enter, field, click } = await scene(generation);
    const pane = await sheet(gm, villager, "gm");
    await enter(pane, nameOf(trust, "state"), "fading");
    expect([...field(pane, nameOf(faith, "state")).options].map(({ value }) => value)).not.toContain("fading");
    await enter(pane, nameOf(trust, "state"), "lost");
    const ended = lastMessage(gm);
    await enter(pane, nameOf(faith, "state"), "fading");
    await click(gm.card(ended), "undo");
    expect([trust.system.state, lastNotice(gm)]).toEqual(["lost", refusal(gm, "undoDepended")]);
  });

  test("a slip set to fading keeps its secret until someone breaks the seal, and then cannot pass for secret", async () => {
    const { gm, player, villager, faith, sheet, enter, click, done } = await scene(generation);
    await done(gm.game.soglia.wulfach.writeContrappasso(faith, "Zanzibar"));
    const pane = await sheet(gm, villager, "gm");
    await enter(pane, nameOf(faith, "state"), "fading");
    const note = lastMessage(gm);
    await click(await sheet(gm, faith), "write");
    expect(faith.system).toMatchObject({ tokens: 0, dice: 7, contrappasso: "" });
    await click(dialogOf(gm), "answer");
    expect(textOf(player.card(lastMessage(gm)))).toContain("Zanzibar");
    await click(gm.card(note), "undo");
    expect([faith.system.state, lastNotice(gm)]).toEqual(["fading", refusal(gm, "undoDepended")]);
    await enter(pane, nameOf(faith, "state"), "intact");
    expect(faith.system).toMatchObject({ tokens: 7, dice: 0, contrappasso: "", sealed: { text: "" } });
    await click(gm.card(lastMessage(gm)), "undo");
    expect(faith.system).toMatchObject({ state: "fading", tokens: 0, dice: 7, contrappasso: "Zanzibar" });
  });

  test("one that the server refuses is put back, and the GM is told", async () => {
    const { table, gm, hero, sheet, enter, field } = await scene(generation);
    const pane = await sheet(gm, hero, "gm");
    table.faults.refuseWrite = () => true;
    await enter(pane, nameOf(hero, "xp"), "9");
    expect([hero.system.xp, field(pane, nameOf(hero, "xp")).value]).toEqual([0, "0"]);
    expect(lastNotice(gm)).toBe(refusal(gm, "writeFailed"));
  });
});
