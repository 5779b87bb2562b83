import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "../wulfach/village.ts";

const stageOf = ({ client }) => client.document.querySelector("#soglia-stage");
const shownTo = (seat) => stageOf(seat)?.querySelector("[data-card]")?.dataset.card;
const prefer = (seat, key, value) => seat.do(seat.game.settings.set("soglia", key, value));
const close = (seat) => seat.click(stageOf(seat), "close");

async function pressShift({ client, table }, code) {
  client.window.dispatchEvent(new client.window.KeyboardEvent("keydown", { code, shiftKey: true }));
  await table.advance(100);
}

/** An act of a second villager, whom `seat` plays. */
async function secondAct(village, seat) {
  const { id } = await village.add({ name: "Veit", player: seat.game.user.name });
  return seat.do(seat.api.act(seat.game.actors.get(id), { pairing: "fear" }));
}

describe.each(GENERATIONS)("the stage on V%i", (generation) => {
  test("shows each climb to the table, or only on a user's turn, or never, as each has chosen", async () => {
    const { gm, owner, other } = await openVillage(generation);
    await prefer(other, "stage", "mine");
    await prefer(owner, "stage", "mine");
    const message = await owner.act([9, 1], [3, 4]);
    expect([gm, owner, other].map(shownTo)).toEqual([message.id, message.id, undefined]);
    await owner.click(stageOf(owner), "giveUp");
    await close(owner);
    await prefer(owner, "stage", "never");
    const next = await owner.act([9, 1], [3, 4]);
    expect([gm, owner].map(shownTo)).toEqual([next.id, undefined]);
  });

  test("stays closed until the bar brings it back, but opens for a flip, and keeps both sides of the slip", async () => {
    const { owner, other } = await openVillage(generation, { slips: { Faith: { tokens: 2 } } });
    await other.do(other.api.writeContrappasso(other.slip("Faith"), "Only ashes."));
    const message = await owner.act([15, 1], [1, 1]);
    for (const seat of [owner, other]) await close(seat);
    await owner.push(message, 0, 1);
    expect([owner, other].map(stageOf)).toEqual([null, null]);
    expect(textsOf(owner.bar, button("stage"))).toEqual([owner.t("Stage.yourMove")]);
    expect(textsOf(other.bar, button("stage"))).toEqual([other.t("Stage.waitingFor", { names: "Player 1" })]);
    await owner.click(owner.bar, "stage");
    expect(stageOf(owner).innerHTML).not.toContain("Only ashes.");
    await owner.click(stageOf(owner), "sacrifice");
    await owner.answer();
    expect(stageOf(other).querySelector(".s-flip").textContent).toContain("Only ashes.");
    await owner.rollExtra(message, 1);
    expect(stageOf(other).querySelector(".s-flip")).toBeNull();
    expect(textsOf(stageOf(other), ".s-turned :is(.s-front-text, .s-back)")).toEqual(["Faith", "Only ashes."]);
  });

  test("never takes the keyboard from someone who is typing, and shares their draft with the chat card", async () => {
    const { gm, owner } = await openVillage(generation);
    const field = (await owner.sheet()).querySelector("[name=name]");
    field.focus();
    await gm.act([9, 1], [3, 4]);
    expect(stageOf(owner)).not.toBeNull();
    expect(owner.client.document.activeElement.name).toBe(field.name);
    await owner.type(stageOf(owner), "line", "I run");
    await gm.move(gm.game.messages.contents.at(-1), "say", { text: "Wolves." });
    expect([stageOf(owner), owner.card()].map((view) => view.querySelector("[name=line]").value)).toEqual([
      "I run",
      "I run",
    ]);
  });

  test("shows my card first, lists the others, and never leaves one that I am answering", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    const [first, second] = [await owner.act([9, 1], [3, 4]), await secondAct(village, other)];
    expect([gm, owner, other].map(shownTo)).toEqual([first.id, first.id, second.id]);
    await owner.click(stageOf(owner), "stage", second.id);
    expect(shownTo(owner)).toBe(second.id);
    await owner.do(owner.game.soglia.openStage());
    expect(shownTo(owner)).toBe(first.id);
    await gm.click(await gm.panel(), "stage", second.id);
    expect(shownTo(gm)).toBe(second.id);
  });

  test("moves on to my next card once I have answered this one", async () => {
    const { village, table, owner } = await openVillage(generation);
    const [first, second] = [await owner.act([9, 1], [3, 4]), await secondAct(village, owner)];
    expect(shownTo(owner)).toBe(first.id);
    await owner.move(first, "giveUp");
    await table.advance(3000);
    expect(shownTo(owner)).toBe(second.id);
  });

  test("opens for a new card even if I closed it while another of mine was in line", async () => {
    const { village, owner } = await openVillage(generation);
    await prefer(owner, "stage", "mine");
    await owner.act([9, 1], [3, 4]);
    await secondAct(village, owner);
    await close(owner);
    const third = await secondAct(village, owner);
    expect(shownTo(owner)).toBe(third.id);
  });

  test("shows a call to act to its player, and the panel of a Caos City world has that game's style", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    const call = await gm.do(gm.api.callForAct(gm.actor));
    expect([owner, other].map(shownTo)).toEqual([call.id, undefined]);
    expect(owner.bar.textContent).toContain(owner.t("Stage.yourMove"));
    await village.set("game", "caos");
    const panel = await gm.panel();
    expect([panel.matches(".caos"), panel.matches(".wulfach")]).toEqual([true, false]);
  });

  test("takes me to a climb that began while I was writing, once my line is sent", async () => {
    const { table, gm, owner } = await openVillage(generation);
    const first = await owner.act([9, 1], [3, 4]);
    await owner.move(first, "giveUp");
    stageOf(gm).querySelector("[name=line]").focus();
    await gm.type(stageOf(gm), "line", "The door closes.");
    const second = await owner.act([9, 1], [3, 4]);
    await table.advance(3000);
    expect(shownTo(gm)).toBe(first.id);
    await gm.click(stageOf(gm), "say");
    await table.advance(3000);
    expect(shownTo(gm)).toBe(second.id);
  });

  test("W14 lays the slips that can be sacrificed first, and says that the dice are spent", async () => {
    const { gm, owner } = await openVillage(generation, { slips: { Faith: {}, Hope: { tokens: 1 } } });
    await owner.fallShort();
    expect(textsOf(stageOf(owner), ".s-laid .s-front-text")).toEqual(["Hope", "Faith"]);
    expect((await gm.panel()).textContent).toContain(gm.t("Waiting.short", { name: "Marta" }));
  });

  test("closes some time after the act, unless the user opened it", async () => {
    const { table, gm, owner } = await openVillage(generation);
    const message = await owner.act([9, 1], [3, 4]);
    await owner.do(owner.game.soglia.openStage(message));
    await table.advance(60_000);
    await owner.move(message, "giveUp");
    expect(stageOf(gm).textContent).toContain(gm.t("Act.outcome.gaveUp"));
    await table.advance(30_000);
    expect([gm, owner].map(shownTo)).toEqual([undefined, message.id]);
    await gm.do(gm.game.messages.get(message.id).delete());
    expect(stageOf(owner)).toBeNull();
    await owner.isRefused(() => owner.game.soglia.openStage(message), "cardGone");
  });

  test("sounds once for my move if I have asked for that, and not after a reload", async () => {
    const { owner, other } = await openVillage(generation);
    const calls = ({ client }) => client.sounds.filter((sound) => sound.includes("notify")).length;
    await owner.move(await owner.act([9, 1], [3, 4]), "giveUp");
    for (const seat of [owner, other]) await prefer(seat, "sound", true);
    await owner.push(await owner.act([9, 1], [3, 4]), 0);
    await owner.do(owner.client.reload());
    expect([calls(owner), calls(other), stageOf(owner)]).toEqual([1, 0, null]);
    expect(owner.bar.textContent).toContain(owner.t("Stage.yourMove"));
  });

  test("has keys for itself, the panel and the bar, which still calls its user while hidden", async () => {
    const { owner } = await openVillage(generation);
    expect(owner.bar.parentElement.id).toBe("ui-top");
    await pressShift(owner, "KeyB");
    expect(owner.bar.textContent.trim()).toBe("");
    await owner.act([9, 1], [3, 4]);
    expect(owner.bar.textContent.trim()).toBe(owner.t("Stage.yourMove"));
    for (const isOpen of [false, true]) {
      await pressShift(owner, "KeyG");
      await pressShift(owner, "KeyP");
      expect([stageOf(owner), owner.client.document.querySelector("#soglia-panel")].map(Boolean)).toEqual([
        isOpen,
        !isOpen,
      ]);
    }
  });
});

describe.each(GENERATIONS)("an act's card on V%i", (generation) => {
  test("a GM abandons it after being told what is lost, and no hook calls it finished", async () => {
    const { gm, owner } = await openVillage(generation, { slips: { Faith: {} } });
    const finished = [];
    owner.client.window.Hooks.on("soglia.actFinished", (message) => finished.push(message));
    await owner.push(await owner.act([2, 1], [6, 1]), 0);
    expect(owner.offers()).not.toContain("abandon");
    await gm.click(gm.card(), "abandon");
    expect(gm.dialog.textContent).toContain(gm.t("Act.abandonTokens.other", { count: 4 }));
    await gm.answer();
    expect(owner.card().textContent).toContain(owner.t("Card.abandonedBy", { name: "Gamemaster" }));
    expect([owner.offers(), finished, owner.slip("Faith").system.tokens]).toEqual([[], [], 0]);
    await owner.act([9, 1], [3, 4]);
  });

  test("a push and a line that wait for a GM show on other screens, with no verdict", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    await owner.act([5, 1], [6, 1]);
    await village.leave(gm);
    await owner.type(stageOf(owner), "line", "I run.");
    await owner.click(stageOf(owner), "say");
    await owner.click(stageOf(owner), "push", 0);
    for (const view of [other.card(), stageOf(other)]) {
      expect(view.querySelector(".s-d6.s-pending").dataset.face).toBe("6");
      expect(textsOf(view, ".s-transcript li")).toEqual([
        `Marta I run. ${other.t("Act.waitingBy", { name: "Player 1" })}`,
      ]);
      expect(view.querySelector("[data-outcome]")).toBeNull();
    }
    expect([owner, other].map((seat) => seat.card().dataset.busy)).toEqual(["true", "false"]);
  });

  test("keeps its sky, tells modules each time that it is drawn, and names its speaker's token", async () => {
    const { gm, owner } = await openVillage(generation);
    const scene = await gm.do(
      gm.client.window.Scene.create({ name: "Square", tokens: [{ actorId: gm.actor.id, actorLink: true }] }),
    );
    await gm.do(scene.activate());
    const drawn = new Set();
    owner.client.window.Hooks.on("soglia.renderCard", (_message, element) => drawn.add(element));
    await gm.do(gm.api.turnBlock());
    const message = await owner.act([9, 1], [3, 4]);
    await gm.do(gm.api.turnBlock());
    const views = [owner.card(message), stageOf(owner).querySelector("[data-card]")];
    expect(views.map((view) => view.querySelector("[data-block]").dataset.block)).toEqual(["night", "night"]);
    expect(views.every((view) => drawn.has(view))).toBe(true);
    expect(message.speaker).toMatchObject({ scene: scene.id, token: scene.tokens.contents[0].id });
  });
});
