// Checks and attacks on the stage.

import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity } from "./city.ts";
import { buttons, faces, text } from "./screen.ts";

const stage = (seat) => seat.document.querySelector("#soglia-stage");

describe.each(GENERATIONS)("Caos City's scene on V%i", (generation) => {
  test("C23 with a token targeted, a defended attack takes four clicks from Attack to damage", async () => {
    const { gm, ada, bo, rig, place } = await openCity(generation);
    const [thug] = await place("Thug");
    ada.target(ada.game.scenes.current.tokens.get(thug.id));
    rig("KH", "9S");
    await ada.click(await ada.sheet("Ada"), "attack");
    await ada.click(ada.dialog(), "answer");
    await ada.click(stage(ada), "draw");
    await gm.fill(stage(gm), "extra", "2");
    await gm.click(stage(gm), "defend");
    expect(thug.actor.system.pf.value).toBe(12 - (13 + 2 - 9));
    expect(faces(stage(bo))).toEqual(["King of Hearts", "9 of Spades"]);
    expect(text(stage(bo))).toMatch(/Thug loses 6 PF.*Hit! 21 against 20.*Defended! 23 against 21/);
    expect([gm, bo].map((seat) => text(stage(seat)).includes("PF 6/12"))).toEqual([true, false]);
  });

  test("Hidden things: a hidden attacker has no name and no portrait on the stage", async () => {
    const { gm, ada, place } = await openCity(generation);
    const [thug] = await place("Thug");
    await gm.done(thug.update({ hidden: true }));
    await gm.attack(thug.actor, "Ada");
    expect(text(stage(ada))).toContain("Someone");
    expect(stage(ada).innerHTML).not.toMatch(/Thug|npc\.svg/);
  });

  test("C13 a group check is one view with everyone's result, and each hero waits on it for their player", async () => {
    const { gm, ada, bo, rig } = await openCity(generation);
    const heroes = [gm.actor("Ada"), gm.actor("Bo")];
    await gm.caos("askChecks", heroes, { stat: "agi", threshold: 16, action: "The roof gives way" });
    expect(text(bo.bar())).toContain("Your move");
    rig("10H", "2C");
    for (const seat of [ada, bo]) await seat.click(stage(seat), "draw");
    expect(text(stage(gm))).toMatch(/Hard 16 Successes: 1 of 2 The roof gives way.*Ada.*Success!.*Bo.*Failure/);
  });

  test("C13 in a group the GM can set one hero's bonus, and the tally counts only those who drew", async () => {
    const { gm, ada, bo, rig } = await openCity(generation);
    await gm.caos("askChecks", [gm.actor("Ada"), gm.actor("Bo")], { stat: "agi", threshold: 12 });
    await gm.fill(stage(gm), "bonus", "-4");
    await gm.click(stage(gm), "threshold");
    expect(bo.game.messages.contents.slice(-2).map(({ system }) => system.bonus)).toEqual([-4, 0]);
    rig("10H");
    await ada.click(stage(ada), "draw");
    await bo.click(stage(bo), "withdraw");
    expect(text(stage(gm))).toContain("Successes: 1 of 1");
  });

  test("Hidden things: a player's own blind check names their hero and power, and not the card", async () => {
    const { table, ada, power, draw } = await openCity(generation);
    const message = await draw("9H", { mode: "blind", power });
    await table.advance(200);
    expect(text(ada.shown(message))).toContain("Ada · Rewind · Agility");
    expect(ada.shown(message).innerHTML).not.toContain("9H");
  });

  test("Hidden things: an asked player learns the characteristic and that they drew, and not the GM's words", async () => {
    const { table, gm, ada, join, rig } = await openCity(generation);
    const listener = await join("Player 3", { record: true });
    const terms = { stat: "pp", threshold: 17, mode: "blind", action: "Notice the marker" };
    await gm.caos("askChecks", [gm.actor("Ada")], terms);
    await table.advance(500);
    expect([gm.last().system.action, buttons(stage(ada))]).toEqual([terms.action, expect.arrayContaining(["draw"])]);
    rig("9H");
    await ada.move(ada.last(), "draw");
    for (const view of [stage(ada), ada.shown(ada.last())]) {
      expect(text(view)).toMatch(/Patience.*The card has been drawn/);
      expect(view.innerHTML).not.toMatch(/marker|9H|>17</);
    }
    expect(listener.frames.join()).toMatch(/askChecks/);
    expect(listener.frames.join()).not.toMatch(/marker/);
  });

  test("a GM abandons a hit, which deals no damage and leaves no button", async () => {
    const { gm, ada, rig } = await openCity(generation);
    rig("KH");
    const message = await gm.move(await gm.attack("Thug", "Ada"), "draw");
    await gm.move(message, "abandon");
    expect([ada.actor("Ada").system.pf.value, buttons(ada.shown(message))]).toEqual([20, []]);
    expect(text(ada.bar())).not.toContain("Your move");
  });
});
