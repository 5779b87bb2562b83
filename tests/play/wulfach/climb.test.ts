import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "./village.ts";

const cues = (seat) => textsOf(seat.card(), ".s-cues li");
const byMarta = (seat, cue) => `Marta ${seat.t(`Cue.${cue}`)}`;
const byInquisitor = (seat, cue) => `${seat.t("RoleSubject.inquisitor")} ${seat.t(`Cue.${cue}`)}`;
const isAhead = (seat, value) =>
  Boolean(seat.card().querySelector(`[aria-label="${seat.t("Act.pushed", { value })}"]`));

async function say(seat, text) {
  await seat.type(seat.card(), "line", text);
  await seat.click(seat.card(), "say");
}

describe.each(GENERATIONS)("the climb on V%i", (generation) => {
  test("W7 by voice, the card says who speaks and nobody has to type; a push is one write", async () => {
    const { table, gm, owner } = await openVillage(generation);
    await owner.act([13, 7], [6, 5]);
    expect(cues(gm)).toEqual([byInquisitor(gm, "adversity"), byMarta(gm, "push")]);
    expect(textsOf(owner.card(), ".s-cues .s-mine")).toEqual([byMarta(owner, "push")]);
    expect(textsOf(gm.card(), ".s-cues .s-mine")).toEqual([byInquisitor(gm, "adversity")]);
    expect(gm.offers()).not.toContain("pass");

    const { writes } = table;
    await owner.click(owner.card(), "push", 1);
    expect(table.writes - writes).toBe(1);
    expect(gm.card().textContent).toContain(gm.t("Act.total", { total: 5, threshold: 13 }));
    expect(cues(gm)).toEqual([byInquisitor(gm, "more"), byMarta(gm, "push")]);
    await owner.click(owner.card(), "push", 0);
    expect(cues(gm).at(-1)).toBe(byMarta(gm, "spent"));
    expect(owner.offers()).toEqual(["giveUp", "say", "undo"]);
  });

  test("W7 by text, a die waits until the opponent has written or passed, and the lines build a transcript", async () => {
    const { village, gm, owner, other } = await openVillage(generation, { slips: { Faith: { tokens: 1 } } });
    await village.set("waitForTurn", true);
    await village.assign("inquisitor", other);
    const message = await owner.act([13, 7], [6, 5]);
    expect([owner.offers(), other.offers()]).toEqual([
      ["giveUp", "say"],
      ["pass", "say"],
    ]);
    expect(cues(owner)).toEqual([byInquisitor(owner, "adversity")]);
    await say(owner, "Who is there?");
    await owner.cannot(message, { type: "push", die: 0 }, "waitForOpponent");

    await owner.type(owner.card(), "line", "I hold the");
    await say(other, "A <i>wolf</i>.");
    expect(cues(owner)).toEqual([byMarta(owner, "push")]);
    expect([owner, other].map((seat) => seat.card().querySelector("[name=line]").value)).toEqual(["I hold the", ""]);
    await say(owner, "I hold the door.");
    await owner.click(owner.card(), "push", 0);
    await owner.cannot(message, { type: "push", die: 1 }, "waitForOpponent");
    await other.click(other.card(), "pass");
    await owner.click(owner.card(), "push", 1);

    await owner.sacrifice(message, "Faith");
    await owner.cannot(message, { type: "rollExtra" }, "waitForOpponent");
    await other.click(other.card(), "pass");
    expect(owner.offers()).toContain("rollExtra");
    await gm.do(gm.client.reload());
    expect(textsOf(gm.card(), ".s-transcript li")).toEqual([
      "Marta Who is there?",
      "Inquisitor A <i>wolf</i>.",
      "Marta I hold the door.",
    ]);
  });

  test("W7 the pusher sees a die move at once, and it returns if the move is refused", async () => {
    const { table, owner, other } = await openVillage(generation, { latency: 400 });
    const message = await owner.act([13, 7], [6, 5]);
    await table.advance(1000);
    table.faults.refuseWrite = () => true;
    owner.card().querySelector(button("push", 0)).click();
    await table.advance(20);
    expect([isAhead(owner, 6), isAhead(other, 6), message.system.total]).toEqual([true, false, 0]);
    expect(owner.card().textContent).toContain(owner.t("Act.total", { total: 6, threshold: 13 }));
    await table.advance(2000);
    expect([isAhead(owner, 6), message.system.total]).toEqual([false, 0]);
    expect(owner.warnings).toEqual([owner.t("Refusal.writeFailed")]);
    // Foundry itself reports a refused write to the tab that made it.
    for (const { errors } of table.clients) for (const error of errors.splice(0)) expect(error).toContain("refused");

    table.faults.refuseWrite = undefined;
    for (const die of [0, 1]) {
      owner.card().querySelector(button("push", die)).click();
      await table.advance(20);
    }
    expect([isAhead(owner, 6), isAhead(owner, 5), message.system.total]).toEqual([true, true, 0]);
    await table.advance(3000);
    expect([isAhead(other, 6), isAhead(other, 5), message.system.total]).toEqual([true, true, 11]);
  });

  test("W8 the climb ends as the total passes the threshold, and the player narrates", async () => {
    const { owner, other } = await openVillage(generation);
    const message = await owner.act([4, 2], [5, 6]);
    await owner.click(owner.card(), "push", 0);
    expect(message.system).toMatchObject({ phase: "placing", outcome: "won", total: 5, award: 1 });
    expect(cues(other)).toEqual([byMarta(other, "outcome")]);
    expect(other.card().textContent).toContain(other.t("Act.outcome.won"));
    await owner.cannot(message, { type: "push", die: 1 }, "notNow");
    await owner.cannot(message, { type: "giveUp" }, "notNow");
  });

  test("W9 giving up, at once or midway, changes no character and names both speakers", async () => {
    const { owner, other } = await openVillage(generation, { slips: { Faith: { tokens: 2 } } });
    const [before, finished] = [owner.actor.toObject(), []];
    other.client.window.Hooks.on("soglia.actFinished", ({ id }) => finished.push(id));
    for (const pushed of [[], [0]]) {
      const message = await owner.act([13, 7], [6, 5]);
      await owner.push(message, ...pushed);
      await owner.click(owner.card(), "giveUp");
      await say(owner, "I back away.");
      expect(message.system).toMatchObject({ phase: "done", outcome: "gaveUp", award: 0 });
      expect(cues(other)).toEqual([byInquisitor(other, "stateAdversity"), byMarta(other, "defeat")]);
      expect(finished.splice(0)).toEqual([message.id]);
    }
    expect(owner.actor.toObject()).toEqual(before);
  });

  test("W11 on a tie the player keeps the win for nothing, or concedes for two tokens that may go anywhere", async () => {
    const { gm, owner, other } = await openVillage(generation, { slips: { Faith: {} } });
    const message = await owner.act([6, 2], [6, 5]);
    await owner.push(message, 0);
    expect(cues(other)).toEqual([byMarta(other, "tie")]);
    expect([owner.offers(), other.offers()]).toEqual([["concedeTie", "keepTie", "say", "undo"], []]);
    await owner.click(owner.card(), "keepTie");
    expect(message.system).toMatchObject({ phase: "done", outcome: "won", award: 0 });
    expect(cues(other)).toEqual([byMarta(other, "outcome")]);

    await gm.click(gm.card(), "undo");
    await owner.click(owner.card(), "concedeTie");
    expect(cues(other)).toEqual([byInquisitor(other, "conceded")]);
    await owner.click(owner.card(), "fill", "reserve");
    await owner.click(owner.card(), "place");
    expect(message.system).toMatchObject({ phase: "done", outcome: "conceded", award: 2 });
    expect(owner.actor.system.reserve).toBe(2);
  });
});
