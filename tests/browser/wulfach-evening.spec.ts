import { ready, test } from "../support/fixtures.ts";
import { rigDice } from "../support/stage.ts";
import { answer, button, cardOn, expect, holds, playing, press, seatGM, STILL } from "./person.ts";

const MARKER = "Quillwort";

test("four users play an evening of Wulfach @both @full", async ({ seat }) => {
  test.setTimeout(360_000);
  const gm = await seatGM(seat);
  const [player, inquisitor, werewolf] = [
    await seat("Player 1"),
    await seat("Player 2", STILL),
    await seat("Player 3", STILL),
  ];
  const everyone = [gm, player, inquisitor, werewolf];
  // The socket is opened as the page loads, and may begin by polling.
  const received = [];
  player.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(String(payload))));
  player.on("response", async (response) => {
    if (response.url().includes("socket.io")) received.push(await response.text().catch(() => ""));
  });
  await player.reload();
  await ready(player);

  const { add, declare, inPanel, posted } = playing(gm);
  const villager = (name, player, slips) => {
    const items = Object.entries(slips).map(([name, tokens]) => ({ type: "innocence", name, system: { tokens } }));
    return add({ type: "villager", name, player, system: { fear: 2, lycanthropy: 1 }, items });
  };
  const marta = await villager("Marta", "Player 1", { Faith: 2, Hope: 1, Trust: 1, Mercy: 6 });
  const nina = await villager("Nina", "Player 2", { Candour: 0 });
  const slip = (name) => `Actor.${marta.id}.Item.${marta[name]}`;
  await holds(inquisitor, `Actor.${nina.id}`, { fear: 2 });

  const say = async (page, act, text) => {
    await cardOn(page, act).locator("[name=line]").fill(text);
    await press(page, act, "say");
  };
  const allSee = async (card, text) => {
    for (const page of everyone) await expect(cardOn(page, card)).toContainText(text);
  };
  const fallShort = async (threshold) => {
    const act = await declare(player, marta.id, "flee", { d20: [threshold], d6: [1, 2] });
    for (const die of [0, 1]) await press(player, act, "push", die);
    return act;
  };
  const sacrifice = (act, name) => press(player, act, "sacrifice", marta[name], () => answer(player));
  const extraDie = async (act, index, face) => {
    await gm.evaluate(rigDice, { d6: [face] });
    await press(player, act, "rollExtra");
    await press(player, act, "push", index);
  };
  const turnBlock = async (page, block) =>
    allSee(await posted(page, () => page.locator(`#soglia-bar ${button("turnBlock")}`).click()), block);

  await test.step("the GM gives out the roles, and another player seals the contrappassi", async () => {
    await inPanel(gm, async (panel) => {
      for (const [role, label] of [
        ["inquisitor", "Player 2"],
        ["werewolf", "Player 3"],
      ])
        await allSee(await posted(gm, () => panel.locator(`[name="${role}"]`).selectOption({ label })), label);
    });
    await inPanel(werewolf, async (panel) => {
      for (const [name, text] of [
        ["Faith", `${MARKER} chokes her prayers.`],
        ["Hope", "She waits for nothing."],
      ]) {
        await panel.locator(button("write", slip(name))).click();
        await werewolf.locator("textarea[name=text]").fill(text);
        await answer(werewolf);
      }
    });
  });

  await test.step("by day, a conceded tie consolidates a slip", async () => {
    const call = await inPanel(inquisitor, async (panel) => {
      await panel.locator(button("call", `Actor.${marta.id}`)).click();
      return posted(inquisitor, () => answer(inquisitor));
    });
    await cardOn(player, call).locator(button("sheet")).click();
    const act = await declare(player, marta.id, "lie", { d20: [7], d6: [3, 4] });
    await expect(cardOn(werewolf, act).locator("[data-face]")).toHaveCount(2);
    await expect(cardOn(werewolf, act).locator("[data-action]:not(.s-keep)")).toHaveCount(0);
    await say(inquisitor, act, "Where were you last night?");
    await say(player, act, "At the mill.");
    for (const die of [0, 1]) await press(player, act, "push", die);
    await allSee(act, /Where were you last night\?\s*Marta\s*At the mill\./);
    await press(player, act, "concedeTie");
    await cardOn(player, act).locator(button("fill", marta.Mercy)).click();
    await press(player, act, "place");
    await holds(werewolf, slip("Mercy"), { state: "consolidated", tokens: 8 });
    await holds(werewolf, `Actor.${marta.id}`, { innocence: 5 });
  });

  await test.step("the Inquisitor acts, and the Werewolf opposes", async () => {
    const act = await declare(inquisitor, nina.id, "law", { d20: [3], d6: [5, 1] });
    await holds(gm, `ChatMessage.${act}`, { role: "werewolf" });
    await say(werewolf, act, "Nobody listens.");
    await press(inquisitor, act, "push", 0);
    await cardOn(inquisitor, act).locator(button("fill", nina.Candour)).click();
    await press(inquisitor, act, "place");
    await holds(player, `Actor.${nina.id}.Item.${nina.Candour}`, { tokens: 2 });
  });

  await test.step("by night, a sacrifice is left half done", async () => {
    await turnBlock(inquisitor, "Night 1");
    const act = await fallShort(18);
    await say(werewolf, act, "It is right behind you.");

    const { exported, sealed } = await player.evaluate(
      (uuid) => ({
        exported: JSON.stringify(fromUuidSync(uuid).actor.toCompendium()),
        sealed: fromUuidSync(uuid).system.sealed.text,
      }),
      slip("Faith"),
    );
    expect(received.join()).toContain(sealed);
    expect([...received, exported, await player.content()].join()).not.toContain(MARKER);
    await sacrifice(act, "Faith");
    await allSee(act, MARKER);

    await extraDie(act, 2, 2);
    await press(player, act, "giveUp");
    await holds(inquisitor, slip("Faith"), { state: "fading", tokens: 0, dice: 1 });
  });

  await test.step("the next day it is finished, and two more follow in the same act", async () => {
    await turnBlock(werewolf, "Day 2");
    const act = await fallShort(12);
    await expect(cardOn(player, act).locator(button("sacrifice"))).toHaveCount(0);
    await extraDie(act, 2, 2);
    await sacrifice(act, "Hope");
    await allSee(act, "She waits for nothing.");
    await extraDie(act, 3, 3);

    await sacrifice(act, "Trust");
    await cardOn(inquisitor, act).locator(button("write")).click();
    await inquisitor.locator("textarea[name=text]").fill("She bars her door.");
    await answer(inquisitor);
    await allSee(act, "She bars her door.");
    await extraDie(act, 4, 6);

    await cardOn(player, act).locator(button("fill", "reserve")).click();
    await press(player, act, "place");
    await allSee(act, "1 token had no legal place");
    await holds(gm, `ChatMessage.${act}`, { phase: "done", outcome: "won", total: 14, role: "inquisitor", day: 2 });
    for (const name of ["Faith", "Hope", "Trust"]) await holds(werewolf, slip(name), { state: "lost", dice: 0 });
    await holds(werewolf, `Actor.${marta.id}`, { innocence: 2, reserve: 1 });
  });
});
