import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { text } from "./screen.ts";

const row = (page, index) => [...page.querySelectorAll("tbody tr")[index].querySelectorAll("td")].map(text);

describe.each(GENERATIONS)("house rules on V%i", (generation) => {
  test("C14 C19 the page's odds follow what is typed, and nothing changes until it is saved", async () => {
    const { gm, ada } = await openCity(generation);
    await gm.click(await gm.panel(), "houseRules");
    const page = gm.document.querySelector("#soglia-house-rules");
    expect(row(page, 1)).toEqual(["100%", "100%", "95%", "80%", "50%"]);
    await gm.click(page, "preset", "leftOut");
    expect([row(page, 1), text(page)]).toEqual([
      ["100%", "85%", "56%", "26%", "7%"],
      expect.stringContaining("hits 85%"),
    ]);
    await gm.click(page, "preset", "raised");
    expect(row(page, 1).slice(0, 2)).toEqual(["95%", "80%"]);
    expect(page.querySelector('[aria-pressed="true"]').dataset.arg).toBe("raised");
    await gm.fill(page, "powerCard", "better");
    expect(parseInt(row(page, 4)[2])).toBeGreaterThan(parseInt(row(page, 1)[2]));
    await gm.fill(page, "hard", "19");
    await gm.click(page, "saveRules");
    expect(gm.told()).toEqual(["Hard must be higher than the threshold before it."]);
    expect((await ada.caos("houseRules")).thresholds.easy).toBe(8);
    for (const [name, value] of Object.entries({ hard: "23", defence: " 18", price: "4" }))
      await gm.fill(page, name, value);
    await gm.click(page, "saveRules");
    expect(await ada.caos("houseRules")).toEqual({
      thresholds: { easy: 16, medium: 20, hard: 23, heroic: 28, impossible: 33 },
      ...{ defence: 18, addDaily: true, powerCard: "better", price: 4 },
    });
    expect((await ada.sheet("Ada")).querySelector('[name="system.defence"]').placeholder).toBe("18");
  });

  test("C19 the stored addDaily setting still counts, and a spoilt setting reads as the defaults", async () => {
    const { gm, ada } = await openCity(generation);
    await gm.done(gm.game.settings.set("soglia", "addDaily", false));
    await gm.done(gm.game.settings.set("soglia", "houseRules", { thresholds: { easy: "x", hard: 17 }, price: -1 }));
    const rules = { addDaily: false, price: null, thresholds: { easy: 8, hard: 17 } };
    expect(await ada.caos("houseRules")).toMatchObject(rules);
    expect(await refusal(ada.caos("setHouseRules", { price: 1 }))).toBe("gmOnly");
    expect(await refusal(gm.caos("setHouseRules", { defence: 1.5 }))).toBe("invalid");
  });

  test("only a Caos City world takes its look throughout, and a Wulfach world lists no house rules", async () => {
    const { gm } = await openCity(generation);
    const shown = async (id) => {
      await gm.done(gm.game.settings.set("soglia", "game", id));
      return [gm.document.body.matches(".soglia-caos-only"), gm.game.settings.menus.has("soglia.houseRulesPage")];
    };
    expect([await shown("caos"), await shown("wulfach"), await shown("both")]).toEqual([
      [true, true],
      [false, false],
      [false, true],
    ]);
  });
});
