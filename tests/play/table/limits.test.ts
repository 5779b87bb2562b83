import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, lastNotice, refusal, scene } from "./scene.ts";

const text = (length) => "è".repeat(length);

describe.each(GENERATIONS)("the limits of docs/data.md on V%i", (generation) => {
  test("a sheet saves a text at its limit, and keeps one past it in its field", async () => {
    const { table, gm, villager, bolt, sheet, enter, field, done } = await scene(generation);
    for (const [document, pane, name, limit] of [
      [villager, "play", "name", 200],
      [villager, "play", "system.qualities.0", 200],
      [bolt, undefined, "system.sideEffect", 2000],
    ]) {
      const shown = await sheet(gm, document, pane);
      const writes = table.writes;
      await enter(shown, name, text(limit + 1));
      expect([lastNotice(gm), table.writes]).toEqual([refusal(gm, "tooLong", { limit }), writes]);
      await done(document.sheet.render());
      expect(field(shown, name).value).toBe(text(limit + 1));
      await enter(shown, name, text(limit));
      expect(field(shown, name).defaultValue).toBe(text(limit));
    }
  });

  test("an intent, a line on a card and a text in a dialog stay where they were typed", async () => {
    const { gm, player, villager, trust, act, sheet, type, click, field, panel } = await scene(generation);
    const shown = await sheet(player, villager);
    type(shown, "intent", text(201));
    await click(shown, "pairing", "fear");
    expect([lastNotice(player), field(shown, "intent").value]).toEqual([
      refusal(gm, "tooLong", { limit: 200 }),
      text(201),
    ]);

    const message = await act(9, [4, 2]);
    await click(await panel(gm), "write", trust.uuid);
    for (const [root, action] of [
      [() => gm.card(message), "say"],
      [() => dialogOf(gm), "answer"],
    ]) {
      const { name } = root().querySelector("textarea");
      type(root(), name, text(2001));
      await click(root(), action);
      expect([lastNotice(gm), field(root(), name).value]).toEqual([
        refusal(gm, "tooLong", { limit: 2000 }),
        text(2001),
      ]);
      type(root(), name, text(2000));
      await click(root(), action);
    }
    expect([message.system.lines[0].text, trust.system.isSealed, dialogOf(gm)]).toEqual([text(2000), true, null]);
  });

  test("a request past a limit is refused in the sender's own tab, with no GM needed", async () => {
    const { gm, player, villager, hero, act, check, rest } = await scene(generation);
    const [climb, declared] = [await act(9, [4, 2]), await check("2H", { threshold: undefined })];
    gm.close();
    await rest();
    const { wulfach, caos, move } = player.game.soglia;
    const checking = (key) => (value) => caos.check(hero, { stat: "agi", [key]: value });
    const innocences = (count) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [String(n).padStart(16, "x"), 1]));
    for (const [request, within, past, cause] of [
      [checking("label"), text(200), text(201), "tooLong"],
      [checking("bonus"), 99, 100, "tooHigh"],
      [checking("bonus"), -99, -100, "tooLow"],
      [checking("threshold"), 999, 1000, "tooHigh"],
      [checking("threshold"), 0, NaN, "invalid"],
      [(amount) => move(declared, { type: "extraDamage", amount }), 99, 100, "tooHigh"],
      [(tokens) => wulfach.ransom(villager, tokens), 9999, 10_000, "tooHigh"],
      [(note) => wulfach.conflict("life", note), text(2000), text(2001), "tooLong"],
      [(count) => caos.askChecks(Array(count).fill(hero), { stat: "agi", threshold: 8 }), 50, 51, "tooLong"],
      [(count) => move(climb, { type: "place", innocences: innocences(count), reserve: 0 }), 10, 5000, "tooLarge"],
    ]) {
      await expect(request(within)).rejects.toMatchObject({ cause: "noGM" });
      await expect(request(past)).rejects.toMatchObject({ cause });
    }
  });

  test("an act takes 200 lines, and keeps one more where it was typed", async () => {
    const { gm, player, act, move, done, type, field } = await scene(generation);
    const message = await act(9, [4, 2]);
    await done(message.update({ "system.lines": Array(199).fill({ side: "player", text: "On." }) }));
    type(player.card(message), "line", "My last words");
    await move(gm, message, "say", { text: "The 200th." });
    await expect(move(player, message, "say", { text: "More" })).rejects.toMatchObject({ cause: "tooManyLines" });
    expect(field(player.card(message), "line").value).toBe("My last words");
  });

  test("scores cannot be stored past their limits", async () => {
    const { villager, trust, hero, npc, bolt, done } = await scene(generation);
    for (const [document, path, limit] of [
      [villager, "fear", 30],
      [villager, "reserve", 9999],
      [trust, "tokens", 30],
      [hero, "xp", 9999],
      [hero, "defence", 999],
      [npc, "bonus", 99],
      [bolt, "cost", 50],
    ]) {
      await done(document.update({ [`system.${path}`]: limit + 1 }));
      expect(document.system[path]).toBe(limit);
    }
  });
});
