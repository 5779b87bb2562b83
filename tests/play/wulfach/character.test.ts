import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "./village.ts";

describe.each(GENERATIONS)("a villager on V%i", (generation) => {
  test("W1 starts with 4 in each score, takes 0 to 30 from the sheet, and never rolls less than one die", async () => {
    const { village, owner } = await openVillage(generation);
    const fresh = await village.add({ name: "Nina" });
    expect(fresh.system).toMatchObject({ fear: 4, lycanthropy: 4, innocence: 4, reserve: 0, qualities: [] });

    const sheet = await owner.sheet();
    for (const [typed, stored] of [
      [" 7 ", 7],
      ["99", 30],
      ["many", 30],
      ["2.5", 30],
      ["-3", 27],
      ["-40", 0],
    ]) {
      await owner.type(sheet, "system.fear", typed, "change");
      expect(owner.actor.system.fear).toBe(stored);
      expect(sheet.querySelector('[name="system.fear"]').value).toBe(String(stored));
    }
    expect(owner.warnings).toEqual(["many", "2.5"].map((text) => owner.t("Refusal.notANumber", { text })));

    await owner.type(sheet, "system.lycanthropy", "0", "change");
    const { system } = await owner.act([9], [3]);
    expect([system.d20s, system.dice]).toEqual([[9], [{ value: 3, pushed: false }]]);
  });

  test("W1 qualities are added, changed and removed on the sheet, and are prompts with no bonus", async () => {
    const { owner, other } = await openVillage(generation);
    const sheet = await owner.sheet();
    for (const [index, text] of [
      [0, "Pious"],
      [1, " Shy "],
      [2, "<b>Bold</b>"],
      [0, ""],
      [0, "Stubborn"],
    ])
      await owner.type(sheet, `system.qualities.${index}`, text, "change");
    expect(owner.actor.system.qualities).toEqual(["Stubborn", "<b>Bold</b>"]);

    const message = await owner.act([9, 1], [3, 4]);
    expect(message.system.dice).toHaveLength(2);
    const prompts = textsOf(other.card(), `[aria-label="${other.t("Villager.FIELDS.qualities.label")}"] li`);
    expect(prompts).toEqual(["Stubborn", "<b>Bold</b>"]);
  });

  test("W12 slips show their four states, and are made and deleted on the sheet", async () => {
    const slips = {
      Faith: { tokens: 3 },
      Hope: { state: "consolidated", tokens: 8 },
      Trust: { state: "fading", dice: 2, contrappasso: "Suspicion" },
      Mercy: { state: "lost", contrappasso: "Cruelty" },
    };
    const { owner } = await openVillage(generation, { slips });
    const sheet = await owner.sheet();
    const shown = [...sheet.querySelectorAll("[data-item-id]")];
    expect(shown.map(({ dataset }) => dataset.state)).toEqual(["intact", "consolidated", "fading", "lost"]);
    for (const slip of shown) expect(slip.textContent).toContain(owner.t(`SlipState.${slip.dataset.state}`));
    expect(shown[0].querySelector(`[aria-label="${owner.t("Slip.progress", { tokens: 3, goal: 8 })}"]`)).not.toBeNull();
    expect(shown[2].textContent).toContain(owner.t("Slip.diceLeft.other", { count: 2 }));
    expect(shown[3].textContent).toContain("Cruelty");

    await owner.type(sheet, "newSlip", " Calm\n", "change");
    expect(sheet.querySelector("[name=newSlip]").value).toBe("");
    const made = owner.slip("Calm");
    expect(made.system).toMatchObject({ state: "intact", tokens: 0, dice: 0, contrappasso: "" });
    await owner.type(await owner.sheet(made), "name", "Patience", "change");
    expect(sheet.querySelector(`[data-item-id="${made.id}"]`).textContent).toContain("Patience");
    await owner.click(sheet, "deleteItem", made.id);
    expect(owner.actor.items.size).toBe(5);
    await owner.answer();
    expect(owner.actor.items.size).toBe(4);
  });

  test("W13 a slip dragged from a compendium or another character arrives intact, empty and blank", async () => {
    const { village, table, gm, owner, other } = await openVillage(generation);
    const [packed] = await owner.do(owner.game.packs.get("soglia.innocences-en").getDocuments());
    owner.client.drop((await owner.sheet()).querySelector(".s-blank"), packed.toDragData());
    await table.advance(50);

    const items = [
      { type: "innocence", name: "Faith", system: { tokens: 5, notes: "<p>From her mother.</p>" } },
      { type: "innocence", name: "Trust", system: { state: "fading", dice: 2, contrappasso: "Suspicion" } },
    ];
    const nina = await village.add({ name: "Nina", items });
    await other.do(other.api.writeContrappasso(nina.items.getName("Faith"), "Doubt"));
    const sheet = await gm.sheet();
    for (const item of nina.items) gm.client.drop(sheet.querySelector(".s-blank"), item.toDragData());
    await table.advance(50);

    expect(owner.actor.items.map(({ name }) => name).sort()).toEqual([packed.name, "Faith", "Trust"].sort());
    for (const { system } of owner.actor.items)
      expect(system).toMatchObject({ state: "intact", tokens: 0, dice: 0, contrappasso: "", sealed: { text: "" } });
    expect(owner.slip("Faith").system.notes).toBe("<p>From her mother.</p>");
    expect(nina.items.getName("Faith").system).toMatchObject({ tokens: 5, isSealed: true });
  });

  test("takes no power, and nothing from someone who only observes it", async () => {
    const { table, gm, owner, other } = await openVillage(generation);
    await gm.do(gm.actor.update({ "ownership.default": 2 }));
    const { writes } = table;
    for (const [seat, pack] of [
      [owner, "powers"],
      [other, "innocences"],
    ]) {
      const [item] = await seat.do(seat.game.packs.get(`soglia.${pack}-en`).getDocuments());
      seat.client.drop((await seat.sheet()).querySelector(".soglia"), item.toDragData());
      await table.advance(50);
      if (seat === owner) expect(owner.warnings).toEqual([owner.t("Refusal.wrongItem", { name: item.name })]);
    }
    expect(table.writes).toBe(writes);
    expect((await other.sheet()).querySelector(button("intent"))).toBeNull();
  });
});
