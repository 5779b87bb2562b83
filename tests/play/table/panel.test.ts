import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { said, scene, textOf } from "./scene.ts";

describe.each(GENERATIONS)("the table panel on V%i", (generation) => {
  test("a GM follows slips, missing contrappassi and open acts as they change", async () => {
    const { gm, trust, faith, panel, act, move, done } = await scene(generation);
    const shown = await panel(gm);
    const toWrite = () =>
      [...shown.querySelectorAll("[data-action=write]")]
        .filter((button) => textOf(button) === said(gm, "Back.write"))
        .map(({ dataset }) => dataset.arg);
    expect(shown.innerHTML).toContain(said(gm, "Slip.progress", { tokens: 7, goal: 8 }));
    expect(toWrite()).toEqual([trust.uuid, faith.uuid]);
    await done(gm.game.soglia.wulfach.writeContrappasso(trust, "Doubt"));
    expect(toWrite()).toEqual([faith.uuid]);
    await move(gm, await act(9, [4, 2]), "push", { die: 0 });
    expect(textOf(shown)).toContain(said(gm, "Panel.openAct", { total: 4, threshold: 9 }));
  });

  test("a GM follows PF, daily cards, uses and the deck", async () => {
    const { gm, hero, bolt, panel, done } = await scene(generation);
    const shown = await panel(gm);
    await done(gm.game.soglia.caos.newDay());
    await done(hero.update({ system: { pf: { value: 4 }, spent: { [bolt.id]: 1 } } }));
    const { pile, daily } = gm.game.soglia.caos.deck();
    const { value: left, max } = bolt.system.uses;
    for (const text of ["4/10", said(gm, "Power.uses", { left, max }), `${pile.length} cards`])
      expect(textOf(shown)).toContain(text);
    expect(daily).toHaveLength(4);
    for (const code of daily) expect(shown.innerHTML).toContain(`${code}.svg`);
  });

  test("a change in one game draws only that game's part again", async () => {
    const { gm, hero, panel, done } = await scene(generation);
    const shown = await panel(gm);
    const parts = ["wulfach", "caos"].map((id) => shown.querySelector(`[data-application-part=${id}]`));
    await done(hero.update({ "system.pf.value": 4 }));
    expect(parts.map((part) => part?.isConnected)).toEqual([true, false]);
    for (const games of ["wulfach", "both"]) await done(gm.game.settings.set("soglia", "game", games));
    expect(shown.querySelectorAll("[data-application-part]")).toHaveLength(3);
  });

  test("a player sees the villagers only while holding a role, and the heroes always", async () => {
    const { table, gm, panel, done } = await scene(generation);
    const other = await table.join("Player 2");
    const shown = await panel(other);
    expect(shown.querySelector("[data-action=call]")).toBeNull();
    await done(gm.game.soglia.wulfach.assignRole("werewolf", other.game.user));
    expect(shown.querySelector("[data-action=call]")).not.toBeNull();
    expect(textOf(shown)).toContain("Lampo");
  });

  test("it says whom the table waits for, and keeps a hidden draw to itself", async () => {
    const { table, gm, player, panel, act, check, move, rest } = await scene(generation);
    const [ours, theirs, others] = [await panel(gm), await panel(player), await panel(await table.join("Player 2"))];
    expect(textOf(ours)).toContain(said(gm, "Panel.nobody"));
    const climbing = said(gm, "Waiting.climbing", { name: "Agnese" });
    const message = await act(9, [4, 2]);
    expect(textOf(ours)).toMatch(new RegExp(`Player 1\\W+${climbing}`));
    expect(textOf(theirs)).toMatch(new RegExp(`${said(gm, "Stage.yourMove")}\\W+${climbing}`));
    await move(player, message, "giveUp");
    await check("joker-red", { mode: "gm" });
    expect(textOf(others)).toContain(said(gm, "Panel.nobody"));
    await act(9, [4, 2]);
    player.close();
    await rest();
    expect(textOf(ours)).toContain(`Player 1 ${said(gm, "Panel.away")}`);
  });

  test("the bar opens it, and its buttons open each game's rules in the reader's language", async () => {
    const { table, click } = await scene(generation);
    const { document, game, window } = await table.join("Player 2", { lang: "it" });
    await click(document.querySelector("#soglia-bar"), "panel");
    for (const id of ["wulfach", "caos"]) await click(document.querySelector("#soglia-panel"), "rules", id);
    const journals = [...window.foundry.applications.instances.values()].flatMap((app) => app.document ?? []);
    expect(journals.map(({ name }) => name)).toEqual(
      ["Wulfach", "Caos City"].map((name) => expect.stringContaining(name)),
    );
    expect(journals.map(({ pack }) => pack)).toEqual([`soglia.rules-${game.i18n.lang}`, "soglia.rules-it"]);
  });
});
