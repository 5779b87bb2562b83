import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "./village.ts";

const slips = { Faith: { tokens: 3 }, Hope: {}, Trust: { state: "fading", dice: 2, contrappasso: "Suspicion" } };
const write = (seat, text, name = "Faith") => seat.do(seat.api.writeContrappasso(seat.slip(name), text));
const correct = async (gm, name, field, value) =>
  gm.type(await gm.sheet(), `items.${gm.slip(name).id}.system.${field}`, value, "change");
const chronicle = (seat) => seat.do(seat.game.soglia.chronicle.html());

describe.each(GENERATIONS)("a slip keeps its weight on V%i", (generation) => {
  test("W16 only a GM deletes a slip that holds tokens or is no longer intact, with a note", async () => {
    const { gm, owner, other } = await openVillage(generation, { slips });
    const offered = [...(await owner.sheet()).querySelectorAll(button("deleteItem"))];
    expect(offered.map(({ dataset }) => dataset.arg)).toEqual([owner.slip("Hope").id]);
    for (const name of Object.keys(slips)) await owner.do(owner.slip(name).delete());
    expect(gm.actor.items.map(({ name }) => name)).toEqual(["Faith", "Trust"]);
    expect(owner.warnings).toEqual([1, 2].map(() => owner.t("Refusal.slipHasWeight")));
    expect(gm.game.messages.size).toBe(0);

    await gm.do(gm.slip("Trust").delete());
    expect(other.card().textContent).toContain("Gamemaster deleted Marta's innocence “Trust” (Fading).");
  });

  test("W13 rewording a sealed slip tells its writer, who keeps or rewrites the back", async () => {
    const { owner, other } = await openVillage(generation, { slips: { Faith: { tokens: 1 } } });
    await write(other, "Doubt");
    const { id, uuid } = owner.slip("Faith");
    const [sheet, panel] = [await owner.sheet(), await other.panel()];
    const reword = (text) => owner.type(sheet, `items.${id}.name`, text, "change");
    await reword("faith.");
    expect([other.game.messages.size, panel.querySelector(button("keepBack"))]).toEqual([0, null]);

    await reword("Charity");
    expect(other.card().textContent).toMatch(/“Faith” to “Charity”.*Player 2/);
    expect(other.bar.textContent).toContain(other.t("Back.toWrite.one", { count: 1 }));
    await other.click(panel, "keepBack", uuid);
    expect(panel.querySelector(button("keepBack"))).toBeNull();

    await reword("Mercy");
    expect(panel.textContent).toContain(other.t("Back.reworded", { was: "Charity" }));
    await other.click(panel, "write", uuid);
    await other.answer({ text: "Cruelty" });
    expect(panel.querySelector(button("keepBack"))).toBeNull();
    await owner.sacrifice(await owner.fallShort(), "Mercy");
    expect(owner.slip("Mercy").system.contrappasso).toBe("Cruelty");
  });

  test("W13 the second of two who write one blank back is warned first, and keeps their text", async () => {
    const { gm, other } = await openVillage(generation, { slips });
    await gm.click(await gm.sheet(), "write", gm.slip("Faith").uuid);
    await write(other, "Doubt");
    await gm.answer({ text: "Despair" });
    expect(gm.warnings).toEqual([gm.t("Refusal.writtenMeanwhile", { name: "Player 2" })]);
    expect(gm.slip("Faith").system.sealed.author).toBe(other.game.user.id);
    expect(gm.dialog.querySelector("[name=text]").value).toBe("Despair");
    await gm.answer();
    expect(gm.slip("Faith").system.sealed.author).toBe(gm.game.user.id);
  });

  test("W13 a back sealed with no GM connected waits, and does not replace one that got there first", async () => {
    const { village, gm, other } = await openVillage(generation, { slips });
    const third = await village.join("Player 3");
    await village.leave(gm);
    for (const seat of [other, third]) {
      const panel = await seat.panel();
      await seat.click(panel, "write", seat.slip("Faith").uuid);
      await seat.answer({ text: "Doubt" });
      expect(panel.textContent).toContain(seat.t("Back.waits"));
    }
    await village.join("Gamemaster");
    const [first, second] =
      other.slip("Faith").system.sealed.author === other.game.user.id ? [other, third] : [third, other];
    expect(first.slip("Faith").system).toMatchObject({ isSealed: true, sealed: { author: first.game.user.id } });
    const warning = second.t("Refusal.alreadyWritten");
    expect([...second.warnings, second.bar.textContent].join()).toContain(warning);
  });

  test.each([
    [
      "Faith",
      "tokens",
      "8",
      { state: "consolidated", tokens: 8 },
      5,
      "It is consolidated. Innocence goes from 4 to 5.",
    ],
    ["Faith", "state", "consolidated", { state: "consolidated", tokens: 8 }, 5, "Its tokens go from 3 to 8."],
    ["Faith", "state", "lost", { state: "lost", tokens: 0 }, 3, "Innocence goes from 4 to 3."],
    ["Trust", "dice", "0", { state: "lost", dice: 0 }, 3, "It is lost."],
  ])("W17 %s with its %s set to %s has the consequences of play", async (name, field, value, slip, innocence, said) => {
    const { gm, owner } = await openVillage(generation, { slips });
    const before = owner.slip(name).toObject().system;
    await correct(gm, name, field, value);
    expect([owner.slip(name).system, owner.actor.system]).toMatchObject([slip, { innocence }]);
    expect(owner.card().textContent).toContain(said);
    expect(await chronicle(owner)).toContain(said);
    await gm.click(gm.card(), "undo");
    expect([owner.slip(name).toObject().system, owner.actor.system.innocence]).toEqual([before, 4]);
  });

  test("W16 W17 a lost slip made intact gives Innocence back, and none fades without dice", async () => {
    const { village, gm, owner, other } = await openVillage(generation, { slips: { Mercy: { state: "lost" } } });
    for (const seat of [owner, other]) await village.leave(seat);
    await correct(gm, "Mercy", "state", "fading");
    expect([gm.slip("Mercy").system.state, gm.warnings]).toEqual(["lost", [gm.t("Refusal.fadingNeedsDice")]]);
    await correct(gm, "Mercy", "state", "intact");
    expect([gm.slip("Mercy").system.state, gm.actor.system.innocence]).toEqual(["intact", 5]);
    expect(await chronicle(gm)).toContain("Innocence goes from 4 to 5.");
  });

  test("W13 a sealed slip that a GM turns over asks to be opened, and says when it needs a new back", async () => {
    const { gm, other } = await openVillage(generation, { slips: { Faith: { tokens: 1 } } });
    await write(other, "Doubt");
    await correct(gm, "Faith", "state", "lost");
    const panel = await other.panel();
    expect(textsOf(panel, button("write"))).toEqual([other.t("Back.open")]);
    expect(other.bar.querySelector(".s-summary .s-tag")).toBeNull();
    await other.click(panel, "write");
    await other.answer();
    await correct(gm, "Faith", "state", "intact");
    expect(other.card().textContent).toContain(other.t("Corrected.back"));
  });

  test("W20 a burned villager's sheet says so, and nobody is asked about their slips", async () => {
    const { owner, other } = await openVillage(generation, { slips, system: { status: "burned" } });
    await write(other, "Doubt");
    await owner.do(owner.slip("Faith").update({ name: "Charity" }));
    expect(owner.game.messages.size).toBe(0);
    expect(textsOf(await owner.sheet(), ".s-deeds")).toEqual([owner.t("Villager.fallen", { name: "Marta" })]);
  });

  test("W1 a player's change to Fear in the header leaves a note", async () => {
    const { owner, other } = await openVillage(generation);
    await owner.type(await owner.sheet(), "system.fear", "6", "change");
    expect(other.card().textContent).toMatch(/Player 1.*Marta.*Fear.*2.*6/);
  });

  test("W12 a consolidated slip stays full when the table raises the goal", async () => {
    const { village, owner } = await openVillage(generation, {
      slips: { Faith: { state: "consolidated", tokens: 8 }, Hope: { tokens: 2 } },
    });
    await village.set("consolidateAt", 10);
    expect(textsOf(await owner.sheet(), ".s-play .s-track")).toEqual(["8/8", "2/10"]);
  });

  test("W13 players see each other's fronts, tokens and states, and an innocence can be shown in chat", async () => {
    const { owner, other } = await openVillage(generation, { slips });
    await write(other, "Quillwort");
    const lines = textsOf(await other.panel(), ".wulfach .s-member li");
    expect(lines).toEqual([
      "Faith 3/8",
      expect.stringMatching(/^Hope.*0\/8$/),
      expect.stringMatching(/^Trust Suspicion Fading/),
    ]);
    await owner.click(await owner.sheet(), "showSlip", owner.slip("Faith").uuid);
    expect(other.card().textContent).toMatch(/Marta.*Faith.*3\/8/s);
    expect(JSON.stringify(other.game.messages.contents)).not.toContain("Quillwort");
  });
});

test("W13 a slip sealed to a lost key says so to its owner, and is offered to be written again", async () => {
  const { village, table, gm, owner, other } = await openVillage(14, { slips });
  await write(other, "Doubt");
  for (const path of Object.keys(table.world.files)) table.removeFile(path);
  await village.leave(gm);
  await village.join("Gamemaster");
  expect((await owner.sheet()).textContent).toContain(owner.t("Back.keyLost"));
  const listed = (await other.panel()).querySelector(button("write", other.slip("Faith").uuid));
  expect(listed.closest("li").textContent).toContain(other.t("Back.keyLost"));
});
