import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, lastMessage, scene, textOf } from "./scene.ts";

const TYPED = `Niccolò D'Amico "Lupo" <b data-x>& [[1d6]] @UUID[Actor.abc]{x} @Check[agi] $& {name}`;
const LIVE = "[data-x], .inline-roll, .content-link, .soglia-link";

/** The page has the text as typed so many times at least, and nothing that was made from it. */
function expectAsTyped(root, times = 1) {
  expect(root.querySelector(LIVE)).toBeNull();
  expect(textOf(root).split(TYPED).length - 1, textOf(root)).toBeGreaterThanOrEqual(times);
  expect(textOf(root).replaceAll(TYPED, "")).not.toContain("Lupo");
}

async function renamed(generation) {
  const set = await scene(generation);
  const { gm, player, villager, hero, npc, trust, bolt, done } = set;
  for (const document of [villager, hero, npc, trust, bolt, gm.game.users.get(player.userId)])
    await done(document.update({ name: TYPED }));
  await done(bolt.update({ "system.sideEffect": TYPED }));
  return set;
}

/** As Foundry would show what is stored, such as in an exported log or with the system's own drawing switched off. */
async function enriched({ window, document }, html) {
  const innerHTML = await window.foundry.applications.ux.TextEditor.implementation.enrichHTML(html);
  return Object.assign(document.createElement("div"), { innerHTML });
}

describe.each(GENERATIONS)("Names as markup on V%i", (generation) => {
  test("on cards, in their stored text and in the chronicle", async () => {
    const { gm, player, villager, hero, npc, trust, bolt, act, check, move, pushAll, done, sheet } =
      await renamed(generation);
    await done(gm.game.soglia.wulfach.writeContrappasso(trust, TYPED));
    const climb = await act(20, [1, 1], TYPED);
    await pushAll(climb);
    await move(player, climb, "say", { text: TYPED });
    await move(player, climb, "sacrifice", { innocence: trust.id });
    const attack = await check(
      "AS",
      { target: npc, power: bolt.id, threshold: undefined, bonus: 1, label: TYPED },
      "attack",
    );
    await move(player, attack, "draw");
    await move(player, attack, "canon", { text: TYPED });
    await done(player.game.soglia.wulfach.ransom(villager, 1, TYPED));
    await done(player.game.soglia.caos.dealMissing(hero));
    for (const message of gm.game.messages) {
      expectAsTyped(player.card(message), message === climb || message === attack ? 5 : 1);
      const stored = await enriched(player, message.content);
      if (message.type !== "deal") expectAsTyped(stored);
    }
    expectAsTyped(await sheet(player, gm.game.journal.contents[0]), 8);
    expectAsTyped(player.document.body);
  });

  test("on sheets, the panel, dialogs and notifications", async () => {
    const { gm, player, villager, hero, trust, bolt, act, sheet, panel, click, field, done, enter } =
      await renamed(generation);
    for (const document of [villager, hero, trust, bolt]) {
      const shown = await sheet(player, document);
      expectAsTyped(shown);
      expect(field(shown, "name").value).toBe(TYPED);
    }
    await enter(await sheet(player, villager), "system.qualities.0", TYPED);
    expect(field(await sheet(gm, villager), "system.qualities.0").value).toBe(TYPED);
    await click(await sheet(player, hero), "deleteItem", bolt.id);
    expectAsTyped(dialogOf(player));
    await click(dialogOf(player), "cancel");
    await click(await sheet(gm, hero), "attack");
    expectAsTyped(dialogOf(gm), 3);
    await act(9, [4, 2]);
    expectAsTyped(await panel(gm), 6);
    await done(player.game.soglia.command("/act lie"));
    expectAsTyped(player.window.ui.notifications.element);
  });

  test("in a hotbar macro", async () => {
    const { gm, player, hero, bolt, rest } = await renamed(generation);
    const slot = () => player.document.querySelector<any>("#hotbar [data-slot]");
    player.drop(slot(), bolt.toDragData());
    await rest();
    slot().click();
    await rest();
    expect(player.game.macros.contents[0].name).toBe(`${TYPED}: ${TYPED}`);
    expect(lastMessage(gm).system).toMatchObject({ actor: hero.uuid, power: { name: TYPED } });
  });
});
