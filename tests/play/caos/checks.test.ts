import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, chances, counted, faces, sums, text } from "./screen.ts";

describe.each(GENERATIONS)("checks on V%i", (generation) => {
  test("C13 the player declares, the GM picks the threshold on the card, and the player draws", async () => {
    const { gm, ada, bo, draw, rig } = await openCity(generation);
    for (const card of ["KH", "KD", "AS"]) await draw(card);
    await ada.click(await ada.sheet("Ada"), "check", "pp");
    await ada.click(ada.dialog(), "answer", "");
    const message = ada.last();
    expect([buttons(ada.shown(message)), buttons(bo.shown(message))]).toEqual([["withdraw"], []]);
    expect(chances(gm.shown(message))).toEqual(counted(gm.deck().pile, 7));

    await gm.fill(gm.shown(message), "bonus", "−2");
    await gm.fill(gm.shown(message), "label", "Rain");
    const odds = counted(gm.deck().pile, 5);
    expect(chances(gm.shown(message))).toEqual(odds);
    await gm.click(gm.shown(message), "threshold", 16);
    expect(text(ada.shown(message))).toContain(odds[2]);
    rig("9C");
    await ada.click(ada.shown(message), "draw");
    expect(sums(bo.shown(message))).toEqual(["9 of Clubs 9", "Patience +7", "Rain −2", "Total 14", "Hard 16"]);
  });

  test("C15 two clicks from the sheet: AGI 8 and the 10 of Spades fail against 20, with a complication", async () => {
    const { ada, bo, rig } = await openCity(generation);
    await ada.click(await ada.sheet("Ada"), "check", "agi");
    rig("10S");
    await ada.click(ada.dialog(), "answer", 20);
    expect(ada.dialog()).toBeNull();
    expect(bo.last().system).toMatchObject({ card: "10S", total: 18, success: false, phase: "done" });
    expect(faces(bo.shown(bo.last()))).toEqual(["10 of Spades"]);
    expect(text(bo.shown(bo.last()))).toContain("complication");
  });

  test("C13 the odds in an open dialog follow the bonus and the cards that others draw", async () => {
    const { gm, bo, draw } = await openCity(generation);
    await bo.click(await bo.sheet("Bo"), "tab", "play");
    await bo.click(await bo.sheet("Bo"), "check", "agi");
    expect(chances(bo.dialog())).toEqual(["100%", "85%", "56%", "26%", undefined]);
    for (const card of ["AH", "KH", "QH"]) await draw(card);
    await bo.fill(bo.dialog(), "bonus", "+1");
    expect(chances(bo.dialog()).slice(0, 4)).toEqual(counted(gm.deck().pile, 9).slice(0, 4));
  });

  test("C13 the GM asks chosen heroes, and each draws on a card of their own", async () => {
    const { gm, ada, bo, add, rig } = await openCity(generation);
    const absent = await add({ name: "Cy", type: "hero" });
    await gm.click(await gm.panel(), "askChecks");
    expect(gm.dialog().querySelector(`[name="${absent.id}"]`).checked).toBe(false);
    await gm.fill(gm.dialog(), "bonus", "3");
    expect(chances(gm.dialog())).toEqual(counted(gm.deck().pile, 11));
    await gm.click(gm.dialog(), "answer", 16);
    const [first, second] = gm.game.messages.contents;
    expect(gm.game.messages.size).toBe(2);
    expect([buttons(ada.shown(first)), buttons(ada.shown(second))]).toEqual([["draw", "withdraw"], []]);
    rig("5D");
    await bo.click(bo.shown(second), "draw");
    expect(sums(ada.shown(second))).toEqual(["5 of Diamonds 5", "Agility +8", "Bonus +3", "Total 16", "Hard 16"]);
    expect([first.system.phase, second.system.success]).toEqual(["waiting", true]);
  });

  test("C2 C3 the card tells the suit's theme, and what a court card brings only on a success", async () => {
    const { bo, draw } = await openCity(generation);
    const read = async (card, threshold) => text(bo.shown(await draw(card, { threshold })));
    expect(await read("JH", 12)).toMatch(/Patience colours.*1 XP/);
    expect(await read("QD", 12)).toMatch(/Strength colours.*elegant/);
    expect(await read("KC", 12)).toMatch(/Cunning colours.*powerful/);
    expect(await read("9S", 12)).toMatch(/Agility colours/);
    expect(await read("9H", 12)).not.toMatch(/complication/);
    for (const card of ["JS", "QS", "KS"]) expect(await read(card, 24)).not.toMatch(/XP|elegant|powerful/);
  });

  test("C2 a Jack's XP is credited once, through reloads, an undo and a new threshold", async () => {
    const { table, gm, ada, draw } = await openCity(generation);
    const message = await draw("JH");
    await gm.reload();
    await table.advance(3000);
    const xp = () => ada.actor("Ada").system.xp;
    expect(xp()).toBe(1);
    await gm.click(gm.shown(message), "undo");
    expect(xp()).toBe(0);
    await gm.click(gm.shown(message), "threshold", 8);
    expect([xp(), message.system.card]).toEqual([1, "JH"]);
  });

  test("C13 undoing a threshold takes back its bonus too", async () => {
    const { gm, ada } = await openCity(generation);
    const message = await ada.check("Ada", { bonus: 1, label: "Rope" });
    await gm.move(message, { type: "threshold", threshold: 16, bonus: -3, label: "Rain" });
    await gm.move(message, "undo");
    expect(message.system).toMatchObject({ threshold: null, bonus: 1, label: "Rope" });
  });

  test("C14 Impossible opens with a power, or when the GM sets it", async () => {
    const { gm, ada, power, rig } = await openCity(generation);
    await ada.click(await ada.sheet("Ada"), "check", "agi");
    const impossible = () => ada.dialog().querySelector('[data-arg="25"]');
    expect(impossible().disabled).toBe(true);
    await ada.fill(ada.dialog(), "threshold", "30");
    await ada.click(ada.dialog(), "answer", "typed");
    expect(ada.told()).toEqual([expect.stringContaining("needs a power")]);
    await ada.fill(ada.dialog(), "power", power);
    rig("2H", "3H");
    await ada.click(ada.dialog(), "answer", 25);
    expect(ada.last().system).toMatchObject({ threshold: 25, success: false });

    const message = await ada.check("Ada");
    await gm.click(gm.shown(message), "threshold", 25);
    await ada.move(message, "draw");
    expect(text(ada.shown(message))).toContain("allowed this without a power");
  });

  test("Card permissions: a player who owns no Cards document draws one card, in two writes", async () => {
    const { ada, draw, cost } = await openCity(generation);
    await draw("5H");
    expect(ada.game.cards.contents.map(({ isOwner }) => isOwner)).toEqual([false]);
    expect(await cost(() => draw("6H"))).toEqual({ writes: 2, messages: 1 });
    expect([ada.deck().discard, ada.told()]).toEqual([["5H", "6H"], []]);
  });

  test("Someone else's card: only the owner draws or withdraws, and only a GM sets the threshold", async () => {
    const { gm, ada, bo } = await openCity(generation);
    const message = await ada.check("Ada");
    expect(await refusal(ada.move(message, { type: "threshold", threshold: 2 }))).toBe("gmOnly");
    await gm.move(message, { type: "threshold", threshold: 12 });
    for (const type of ["draw", "withdraw"]) expect(await refusal(bo.move(message, type))).toBe("notYours");
    await ada.click(ada.shown(message), "withdraw");
    expect([message.system.phase, ada.deck().pile.length]).toEqual(["done", 54]);
  });

  test("C14 C17 a hero who is asked for a check may bring a power to the draw", async () => {
    const { gm, ada, power, rig } = await openCity(generation);
    await gm.caos("askChecks", [gm.actor("Ada")], { stat: "agi", threshold: 12 });
    const message = ada.last();
    await ada.fill(ada.shown(message), "power", power);
    rig("9C");
    await ada.click(ada.shown(message), "draw");
    expect(message.system).toMatchObject({ success: true, power: { name: "Rewind" } });
    expect(ada.actor("Ada").system).toMatchObject({ spent: { [power]: 1 }, agi: { value: 6 } });
    await gm.move(message, "undo");
    expect(ada.actor("Ada").system).toMatchObject({ spent: { [power]: 0 }, agi: { value: 8 } });
    expect(gm.shown(message).querySelector("[data-action=undo]")).toBeNull();
  });

  test("C13 a GM sets a bonus before the threshold, and undo takes it back", async () => {
    const { table, gm, ada } = await openCity(generation);
    const message = await ada.check("Ada", { action: "I pick the lock" });
    expect(await refusal(gm.move(message, "threshold"))).toBe("numberNeeded");
    await gm.fill(gm.shown(message), "bonus", "2");
    gm.shown(message).querySelector('[data-action="threshold"]:not([data-arg])').click();
    await table.advance(50);
    expect(message.system).toMatchObject({ threshold: null, bonus: 2, action: "I pick the lock" });
    await gm.move(message, "undo");
    expect(message.system).toMatchObject({ threshold: null, bonus: 0 });
  });

  test("C13 an asked check says who withdrew it", async () => {
    const { gm, ada } = await openCity(generation);
    await gm.caos("askChecks", [gm.actor("Ada")], { stat: "agi", threshold: 12 });
    expect(text(gm.shown(await ada.move(ada.last(), "withdraw")))).toContain("Withdrawn by Player 1.");
  });

  test("C14 the dialog, the command and the card go by the table's thresholds, and a drawn card keeps its own", async () => {
    const { table, gm, ada, draw, rig } = await openCity(generation);
    const earlier = await draw("5H", { threshold: 20 });
    const thresholds = { easy: 16, medium: 20, hard: 24, heroic: 28, impossible: 33 };
    await gm.done(gm.game.settings.set("soglia", "houseRules", { thresholds }));
    await ada.click(await ada.sheet("Ada"), "check", "agi");
    expect(text(ada.dialog().querySelector('[data-arg="28"]'))).toMatch(/^28 ?Heroic Land a burning helicopter 8%$/);
    expect(await refusal(ada.check("Ada", { threshold: 33 }))).toBe("impossible");
    rig("6H");
    await ada.done(ada.game.soglia.command("/check agi heroic"));
    await ada.reload();
    await table.advance(100);
    expect([earlier, ada.last()].map((message) => sums(ada.shown(message)).at(-1))).toEqual(["Heroic 20", "Heroic 28"]);
  });

  test("C9 a dead hero attempts nothing, not even a check asked for earlier", async () => {
    const { gm, ada } = await openCity(generation);
    await gm.caos("askChecks", [gm.actor("Ada")], { stat: "agi", threshold: 12 });
    await gm.done(gm.actor("Ada").update({ system: { dead: true, pf: { value: 0 } } }));
    expect(await refusal(ada.move(ada.last(), "draw"))).toBe("heroDead");
    expect(await refusal(ada.check("Ada", { threshold: 8 }))).toBe("heroDead");
  });
});
