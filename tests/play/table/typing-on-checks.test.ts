import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { scene } from "./scene.ts";

describe.each(GENERATIONS)("what is on a check's card counts, on V%i", (generation) => {
  async function attacking() {
    const table = await scene(generation, { latency: 150 });
    return { ...table, attack: await table.check("5H", { target: table.npc }, "attack") };
  }

  test("a defence that the GM types before Draw, and extra damage before Take", async () => {
    const { gm, npc, attack, type, click } = await attacking();
    type(gm.card(attack), "threshold", "9");
    await click(gm.card(attack), "draw");
    expect(attack.system).toMatchObject({ threshold: 9, total: 15, success: true });
    type(gm.card(attack), "extra", "2");
    await click(gm.card(attack), "damage");
    expect(npc.system.pf.value).toBe(10 - 5 - 2);
  });

  test("a penalty that the GM sets alone, which takes the place of the bonus that the player was typing", async () => {
    const { gm, player, attack, type, click, field } = await attacking();
    type(player.card(attack), "bonus", "+1");
    type(gm.card(attack), "bonus", "−4");
    type(gm.card(attack), "label", "Dark");
    await click(gm.card(attack), "threshold");
    expect([attack.system.threshold, field(player.card(attack), "bonus").value, gm.notifications]).toEqual([
      20,
      "-4",
      [],
    ]);
    await click(player.card(attack), "draw");
    expect(attack.system).toMatchObject({ bonus: -4, label: "Dark", total: 11 });
  });

  test("a threshold that is typed and sent with Enter, and not the first difficulty", async () => {
    const { gm, check, type, rest } = await scene(generation);
    const declared = await check("5H", { threshold: undefined });
    const enterKey = new gm.window.KeyboardEvent("keydown", { key: "Enter", bubbles: true });
    type(gm.card(declared), "threshold", "14").dispatchEvent(enterKey);
    await rest();
    expect(declared.system.threshold).toBe(14);
  });

  test("a player's bonus, when the GM has changed only the defence", async () => {
    const { gm, player, attack, type, click } = await attacking();
    type(player.card(attack), "bonus", "+1");
    type(gm.card(attack), "threshold", "16");
    await click(gm.card(attack), "threshold");
    await click(player.card(attack), "draw");
    expect(attack.system).toMatchObject({ bonus: 1, total: 16, success: true });
  });
});
