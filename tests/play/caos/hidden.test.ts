import { describe, expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, chances, counted, faces, text } from "./screen.ts";

/** Whatever would tell of the cards used here: name, code, theme, event, verdict or reward. */
const TELLING =
  /Jack|\bJH\b|J♥|9 of|\b9[CS]\b|9[♣♠]|joker|"wild"|colours|Chaos|rescue|Epic|Success|succeeds|Hit!|Defended|Hiccups|Secret/i;

/** Who may see a draw that Ada's player asks for. */
const MODES = [
  ["gm", ["gm", "ada"]],
  ["blind", ["gm"]],
  ["self", ["ada"]],
];

function setMode(seat, generation, mode) {
  const [key, value] = generation >= 14 ? ["messageMode", mode] : ["rollMode", `${mode}roll`];
  return seat.done(seat.game.settings.set("core", key, value));
}

/** The log, the bar, the panel, the live region, notifications, the chronicle and what an export would hold. */
function everything(seat) {
  const elements = seat.document.querySelectorAll("[data-message-id], .soglia-app, .soglia-live");
  const pages = seat.game.journal.contents.map((journal) => JSON.stringify(journal));
  const contents = seat.game.messages.contents.map(({ content }) => content);
  return [...[...elements].map(({ outerHTML }) => outerHTML), ...seat.told(), ...pages, ...contents].join("\n");
}

async function hiddenCity(generation, mode, seers) {
  const city = await openCity(generation);
  const seats = ["gm", "ada", "bo"];
  for (const name of seats) await city[name].panel();
  await setMode(city.ada, generation, mode);
  const others = seats.filter((name) => !seers.includes(name)).map((name) => city[name]);
  const expectSecret = () =>
    expect(others.map((seat) => everything(seat).match(TELLING)?.[0])).toEqual(others.map(() => undefined));
  return { ...city, others, expectSecret, seers: seers.map((name) => city[name]), revealer: city[seers[0]] };
}

describe.each(BOTH_GENERATIONS)("hidden draws on V%i", (generation) => {
  test("Hidden things: in public mode everyone sees the card, in the log, the discards and the live region", async () => {
    const { bo, draw } = await hiddenCity(generation, "public", []);
    const message = await draw("JH");
    expect(faces(bo.shown(message))).toEqual(["Jack of Hearts"]);
    expect(faces(await bo.panel())).toContain("Jack of Hearts");
    for (const said of [message.content, text(bo.document.querySelector(".soglia-live"))])
      expect(said).toMatch(TELLING);
  });

  describe.each(MODES)("in %s mode", (mode, names) => {
    test("Hidden things: a check stays hidden through threshold, draw, undo and reload, until our button", async () => {
      const { table, gm, ada, bo, power, rig, seers, others, revealer, expectSecret } = await hiddenCity(
        generation,
        mode,
        names,
      );
      const message = await ada.check("Ada", { power });
      await gm.click(gm.shown(message), "threshold", 12);
      rig("JH");
      await ada.click(ada.shown(message), "draw");
      expectSecret();
      await gm.move(message, "undo");
      expectSecret();
      await gm.click(gm.shown(message), "threshold", 8);
      await bo.reload();
      await table.advance(100);
      for (const seat of seers) expect(faces(seat.shown(message))).toEqual(["Jack of Hearts"]);
      for (const seat of others) expect(faces(await seat.panel())).toContain("A card face down");
      expectSecret();
      const rewards = () => [bo.actor("Ada").system.xp, bo.actor("Ada").system.agi.value];
      expect(rewards()).toEqual(mode === "blind" ? [0, 8] : [1, 6]);

      await revealer.click(revealer.shown(message), "reveal");
      for (const seat of others) expect(faces(seat.shown(message))).toEqual(["Jack of Hearts"]);
      expect(faces(await bo.panel())).toContain("Jack of Hearts");
      expect(rewards()).toEqual([1, 6]);
    });

    test("Hidden things: a joker, its pick and its canon stay hidden, until the whisper is cleared", async () => {
      const { gm, ada, bo, draw, revealer, expectSecret } = await hiddenCity(generation, mode, names);
      const message = await draw("joker-red");
      expectSecret();
      const chooser = mode === "blind" ? gm : ada;
      await chooser.fill(chooser.shown(message), "value", "11");
      await chooser.click(chooser.shown(message), "wild");
      expectSecret();
      await revealer.move(message, { type: "canon", text: "Secret door" });
      expectSecret();

      await gm.done(gm.game.messages.get(message.id).update({ whisper: [], blind: false }));
      expect(text(bo.shown(message))).toMatch(/Joker as Jack.*Secret door/);
      expect(JSON.stringify(bo.game.journal.contents)).toContain("Secret door");
      expect([message.system.revealed, bo.actor("Ada").system.xp]).toEqual([true, 1]);
    });

    test("Hidden things: an Ace stays among the unseen, and lights only the screens that may see it", async () => {
      const { bo, draw, seers, others, revealer, expectSecret } = await hiddenCity(generation, mode, names);
      const message = await draw("AS");
      expect(text(await bo.panel())).toContain("4 Aces not yet seen");
      for (const seat of seers) expect(seat.spotlight()).not.toBeNull();
      expectSecret();
      await revealer.move(message, "reveal");
      for (const seat of others) expect(text(seat.spotlight())).toContain("Ada directs");
    });

    test("Hidden things: the target of an attack gets their buttons and no card, through defence and damage", async () => {
      const { ada, bo, rig, revealer, expectSecret } = await hiddenCity(generation, mode, names);
      const message = await ada.attack("Ada", "Bo", { bonus: 1 });
      expect(bo.card(message)).toBeNull();
      rig("JH", "9S");
      await ada.click(ada.shown(message), "draw");
      expect([buttons(bo.shown(message)), faces(bo.shown(message))]).toEqual([
        ["defend", "damage"],
        ["A card face down"],
      ]);
      expect(text(bo.shown(message)).match(/\d+/g)).toEqual(["11"]);
      expectSecret();
      await bo.fill(bo.shown(message), "bonus", "3");
      await bo.click(bo.shown(message), "defend");
      expectSecret();
      expect(text(bo.shown(message))).toMatch(/Bo loses 2/);
      await revealer.move(message, "reveal");
      expect(faces(bo.shown(message))).toEqual(["Jack of Hearts", "9 of Spades"]);
      expect(bo.actor("Bo").system.pf.value).toBe(18);
    });
  });

  test("Hidden things: the odds treat a face-down card as unseen, for everyone", async () => {
    const { gm, bo, draw } = await hiddenCity(generation, "gm", []);
    for (const card of ["KH", "KD", "KC", "KS"]) await draw(card);
    for (const seat of [gm, bo]) await seat.click(await seat.sheet("Bo"), "tab", "play");
    for (const seat of [gm, bo]) await seat.click(await seat.sheet("Bo"), "check", "agi");
    expect(chances(gm.dialog())).toEqual(counted(gm.deck().pile, 8));
    // Heroic: 14 of the 54 cards are enough.
    expect([chances(bo.dialog())[3], chances(gm.dialog())[3]]).toEqual(["26%", "26%"]);
  });

  test("Hidden things: a GM's blind request lets the hero draw, and shows them neither threshold nor card", async () => {
    const { gm, ada, rig, expectSecret } = await hiddenCity(generation, "public", ["gm"]);
    await setMode(gm, generation, "blind");
    await gm.caos("askChecks", [gm.actor("Ada")], { stat: "pp", threshold: 16 });
    const message = gm.last();
    expect(text(ada.shown(message))).not.toMatch(/\d/);
    rig("9C");
    await ada.click(ada.shown(message), "draw");
    expect(message.system.success).toBe(true);
    expect(text(ada.shown(message))).toMatch(/Patience.*The card has been drawn/);
    expectSecret();
  });

  test("Hidden things: a draw that a GM asks for in self mode is not the player's to reveal", async () => {
    const { gm, ada, rig } = await openCity(generation);
    await gm.caos("askChecks", [gm.actor("Ada")], { stat: "agi", threshold: 16, mode: "self" });
    const message = ada.last();
    expect(buttons(ada.shown(message))).not.toContain("reveal");
    rig("9C");
    await ada.move(message, "draw");
    expect(await refusal(ada.move(message, "reveal"))).toBe("gmOnly");
  });

  test("Hidden things: a bonus that the drawer cannot see is not theirs to replace", async () => {
    const { gm, ada, rig } = await openCity(generation);
    await gm.caos("askChecks", [gm.actor("Ada")], { stat: "agi", threshold: 16, bonus: -5, mode: "blind" });
    const message = ada.last();
    expect(ada.shown(message).querySelector("[name=bonus]")).toBeNull();
    expect(await refusal(ada.move(message, { type: "draw", bonus: 1 }))).toBe("hiddenBonus");
    rig("9C");
    await ada.click(ada.shown(message), "draw");
    expect(gm.last().system).toMatchObject({ bonus: -5, total: 12, success: false });
  });

  test("Hidden things: an NPC whose linked token is hidden is neither named nor offered as a target", async () => {
    const { gm, ada, place } = await openCity(generation);
    await gm.done(gm.actor("Thug").update({ "prototypeToken.actorLink": true }));
    const [token] = await place("Thug");
    await gm.done(token.update({ hidden: true }));
    await gm.attack("Thug", "Ada");
    await ada.click(await ada.sheet("Ada"), "attack");
    expect(text(ada.dialog())).toContain("Bo");
    expect(everything(ada)).not.toContain("Thug");
    await gm.done(token.update({ hidden: false }));
    expect((await gm.attack("Thug", "Ada")).speaker.alias).toBe("Thug");
  });
});
