import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { rigCards, run } from "../../support/stage.ts";
import { lastMessage, lastNotice, refusal, said, scene, textOf } from "./scene.ts";

const refused = (promise, cause) => expect(promise).rejects.toMatchObject({ cause });

describe.each(GENERATIONS)("undo on V%i", (generation) => {
  test("a player takes back their own push and placing, and later changes stay", async () => {
    const { gm, player, villager, trust, faith, act, move, click, done } = await scene(generation);
    const message = await act(3, [6, 1]);
    await move(player, message, "push", { die: 1 });
    await click(player.card(message), "undo");
    expect(message.system).toMatchObject({ total: 0, dice: [{ value: 6 }, { value: 1, pushed: false }] });
    expect(textOf(gm.card(message))).toContain(said(gm, "Card.undoneBy", { name: "Player 1" }));

    await move(player, message, "push", { die: 0 });
    await move(player, message, "place", {
      innocences: { [faith.id]: 1, [trust.id]: message.system.award - 2 },
      reserve: 1,
    });
    expect([faith.system.state, villager.system.innocence]).toEqual(["consolidated", 2]);
    await done(villager.update({ system: { reserve: villager.system.reserve + 10, fear: 9 } }));
    await click(player.card(message), "undo");
    expect([message.system.phase, faith.system.state, faith.system.tokens]).toEqual(["placing", "intact", 7]);
    expect(villager.system).toMatchObject({ innocence: 1, reserve: 13, fear: 9 });
  });

  test("a GM takes back giving up and either choice on a tie, which the player cannot", async () => {
    const { gm, player, act, move, click } = await scene(generation);
    const message = await act(4, [4, 1]);
    for (const [type, phase] of [
      ["giveUp", "climbing"],
      ["keepTie", "tied"],
      ["concedeTie", "tied"],
    ]) {
      if (message.system.phase !== phase) await move(player, message, "push", { die: 0 });
      await move(player, message, type);
      expect(player.card(message).querySelector("[data-action=undo]")).toBeNull();
      await refused(move(player, message, "undo"), "undoNotYours");
      await click(gm.card(message), "undo");
      expect(message.system).toMatchObject({ phase, outcome: null });
    }
  });

  test("a player cannot take back a push that someone else made", async () => {
    const { table, gm, player, act, move } = await scene(generation);
    const message = await act(9, [4, 1]);
    await move(player, message, "push", { die: 0 });
    await refused(move(await table.join("Player 2"), message, "undo"), "undoNotYours");
    await move(gm, message, "push", { die: 1 });
    await refused(move(player, message, "undo"), "undoNotYours");
  });

  test("an extra die comes back with the same face, and a flip is final", async () => {
    const { gm, player, faith, act, move, pushAll, click } = await scene(generation);
    const message = await act(20, [1, 1, 5, 2]);
    await pushAll(message);
    await move(player, message, "sacrifice", { innocence: faith.id });
    await move(player, message, "rollExtra");
    await click(gm.card(message), "undo");
    expect([message.system.dice.length, faith.system.dice]).toEqual([2, 7]);
    await click(gm.card(message), "undo");
    expect([faith.system.state, lastNotice(gm)]).toEqual(["fading", refusal(gm, "undoFlip")]);
    await move(player, message, "rollExtra");
    expect([message.system.dice[2].value, message.rolls.length]).toEqual([5, 3]);
  });

  test("an act's roll, tokens since spent and an act before an open one stay", async () => {
    const { gm, player, villager, trust, act, move, done } = await scene(generation);
    const first = await act(3, [6, 1]);
    await refused(move(gm, first, "undo"), "undoRoll");
    await move(player, first, "push", { die: 0 });
    await move(player, first, "place", { innocences: { [trust.id]: first.system.award - 1 }, reserve: 1 });
    const second = await act(9, [1, 1]);
    await refused(move(gm, first, "undo"), "undoLaterAct");
    await move(player, second, "giveUp");
    await done(player.game.soglia.wulfach.ransom(villager, 4));
    await refused(move(gm, first, "undo"), "undoDepended");
    await move(gm, lastMessage(gm), "undo");
    await move(gm, first, "undo");
    expect([villager.system.reserve, trust.system.tokens]).toEqual([3, 1]);
  });

  test("a check keeps its card, and reopens its threshold and its effects", async () => {
    const { gm, player, hero, bolt, check, move, click } = await scene(generation);
    const message = await check("JH", { power: bolt.id });
    const effects = () => [hero.system.xp, hero.system.pp.value, bolt.system.spent];
    expect(effects()).toEqual([1, 8, 1]);
    const deck = gm.game.soglia.caos.deck();
    await refused(move(player, message, "undo"), "undoNotYours");
    await click(gm.card(message), "undo");
    expect(message.system).toMatchObject({ card: "JH", phase: "waiting", threshold: null, success: null });
    expect(effects()).toEqual([0, 10, 0]);
    await refused(move(gm, message, "undo"), "undoNothing");
    await move(gm, message, "threshold", { threshold: 99 });
    expect([message.system.card, message.system.success, gm.game.soglia.caos.deck()]).toEqual(["JH", false, deck]);
  });

  test("a joker's choice, a reveal and a withdrawal are taken back", async () => {
    const { gm, player, check, move } = await scene(generation);
    const joker = await check("joker-red");
    await move(player, joker, "wild", { value: 13, suit: "S" });
    const blind = await check("9H", { mode: "blind" });
    await move(gm, blind, "reveal");
    const declared = await check("2H", { threshold: undefined });
    await move(player, declared, "withdraw");
    for (const message of [joker, blind, declared]) await move(gm, message, "undo");
    expect([joker.system.phase, joker.system.card, declared.system.phase]).toEqual(["wild", "joker-red", "waiting"]);
    expect(player.card(blind).innerHTML).not.toContain("9H");
  });

  test("an attack is taken back a step at a time, and keeps its defence card", async () => {
    const { gm, player, npc, check, move } = await scene(generation);
    const message = await check("KH", { target: npc, threshold: undefined, bonus: 9 }, "attack");
    await move(player, message, "draw");
    run(gm, rigCards, ["2C"]);
    await move(gm, message, "defend");
    await move(gm, message, "extraDamage", { amount: 2 });
    await move(gm, message, "damage");
    expect(npc.system.pf.value).toBeLessThan(10);
    for (let steps = 3; steps; steps--) await move(gm, message, "undo");
    expect(npc.system.pf.value).toBe(10);
    expect(message.system.attack).toMatchObject({ stage: "defence", extra: 0, guard: { card: "2C" } });
  });

  test("a deal, a New Day and a check from before it stay", async () => {
    const { gm, hero, check, move, done } = await scene(generation);
    const message = await check("5H");
    await refused(move(gm, await done(gm.game.soglia.caos.dealMissing(hero)), "undo"), "undoDeal");
    await refused(move(gm, await done(gm.game.soglia.caos.newDay()), "undo"), "undoNewDay");
    await refused(move(gm, message, "undo"), "undoEarlierDay");
  });

  test("a note with effects is taken back once, and one without has no button", async () => {
    const { gm, hero, move, click, done } = await scene(generation);
    const { wulfach, caos } = gm.game.soglia;
    await done(hero.update({ "system.xp": 5 }));
    const notes = [await done(wulfach.turnBlock()), await done(caos.spendXp(hero, 3, "Training"))];
    for (const note of notes) await click(gm.card(note), "undo");
    expect([wulfach.table().block, hero.system.xp]).toEqual(["day", 5]);
    const conflict = await done(wulfach.conflict("life"));
    for (const note of [...notes, conflict]) {
      expect(gm.card(note).querySelector("[data-action=undo]")).toBeNull();
      await refused(move(gm, note, "undo"), "undoNothing");
    }
  });
});
