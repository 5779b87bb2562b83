import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "./village.ts";

async function openTown(generation) {
  const opened = await openVillage(generation, { system: { reserve: 3 } });
  const { gm, village } = opened;
  const miller = await gm.do(gm.client.window.Actor.create({ type: "townsfolk", name: "Jost" }));
  const stranger = await village.add({ type: "townsfolk", name: "Stranger" });
  return { ...opened, miller, stranger };
}

async function villageOf(seat) {
  await seat.click(await seat.panel(), "village");
  return seat.client.document.querySelector("#soglia-village");
}

describe.each(GENERATIONS)("the village on V%i", (generation) => {
  test("W20 shows everyone's status, and townsfolk once the players know them", async () => {
    const { gm, other, miller, stranger } = await openTown(generation);
    const [ours, theirs] = [await villageOf(gm), await villageOf(other)];
    expect(textsOf(theirs, ".s-houses li")).toEqual(["Marta Player 1 Living", "Jost Living"]);
    await gm.type(ours, stranger.uuid, "dead", "change");
    expect(other.client.card(other.game.messages.contents.at(-1))).toBeNull();
    await gm.click(ours, "introduce", stranger.uuid);
    await gm.type(ours, "newName", "Agathe", "change");
    await gm.type(await gm.sheet(miller), "system.status", "accused", "change");
    expect(textsOf(theirs, ".s-houses li").slice(1)).toEqual(["Agathe Living", "Jost Accused", "Stranger Dead"]);
    expect(other.card().textContent).toContain("Jost stands accused.");
    await gm.do(miller.update({ "system.notes": '<section class="secret">A wolf.</section><p>The miller.</p>' }));
    expect(textsOf(theirs, ".s-known")).toEqual(["The miller."]);
  });

  test("W20 a GM, a role holder or the owner changes a status, and nobody else", async () => {
    const { village, gm, owner, other, miller } = await openTown(generation);
    await other.isRefused(() => other.api.setStatus(other.actor, "dead"), "statusNotYours", { name: "Marta" });
    await owner.isRefused(() => owner.api.setStatus(miller, "dead"), "statusNotYours", { name: "Jost" });
    await owner.type(await owner.sheet(), "system.status", "accused", "change");
    await village.assign("inquisitor", other);
    await other.type(await other.sheet(other.game.actors.get(miller.id)), "system.status", "burned", "change");
    expect([gm.actor.system.status, miller.system.status]).toEqual(["accused", "burned"]);
    await gm.click(gm.card(), "undo");
    expect(miller.system.status).toBe("living");
  });

  test("W20 a ransom names one of the townsfolk, and rescues nobody", async () => {
    const { gm, owner, other, miller, stranger } = await openTown(generation);
    await gm.do(gm.api.setStatus(miller, "accused"));
    await owner.isRefused(() => owner.api.ransom(owner.actor, 1, "", owner.actor), "notTownsfolk");
    await owner.isRefused(() => owner.api.ransom(owner.actor, 1, "", stranger), "actorGone");
    await owner.click(await owner.sheet(), "ransom");
    expect(textsOf(owner.dialog, "option")).toEqual([owner.t("Ransom.choose"), "Jost", owner.t("Ransom.other")]);
    await owner.answer({ tokens: "2" });
    expect(owner.warnings).toEqual([owner.t("Refusal.ransomWhom")]);
    await owner.answer({ target: miller.uuid });
    expect(other.card().textContent).toContain(other.t("Note.ransomFor", { name: "Marta", npc: "Jost", tokens: 2 }));
    expect([gm.actor.system.reserve, miller.system.status]).toEqual([1, "accused"]);
  });

  test("W19 a conflict records who, what is at stake and how it ended, and rolls nothing", async () => {
    const { gm, owner, other, miller } = await openTown(generation);
    const message = await owner.do(owner.api.conflict("npcStake", "The <b>mill</b>", [owner.actor, miller]));
    expect([message.rolls, other.offers()]).toEqual([[], expect.not.arrayContaining(["settle"])]);
    expect(other.card().textContent).toMatch(/Marta.*Jost.*The <b>mill<\/b>/s);
    expect((await other.panel()).textContent).toContain(other.t("Waiting.conflict"));
    for (const { client } of [gm, other])
      expect(client.document.querySelector("#soglia-stage [data-card]").dataset.card).toBe(message.id);
    const burning = { type: "settle", statuses: { [miller.uuid]: "burned" } };
    await other.cannot(message, { type: "settle" }, "notInConflict");
    await owner.isRefused(() => owner.game.soglia.move(message, burning), "statusNotYours", { name: "Jost" });

    await gm.click(gm.card(message), "settle");
    await gm.answer({ text: "Nobody spoke for him.", [miller.uuid]: "burned" });
    expect(other.card(message).textContent).toMatch(/Nobody spoke for him.*Jost burns at the stake/s);
    expect(owner.client.document.querySelector("#soglia-stage").textContent).toContain("Jost burns at the stake.");
    expect([miller.system.status, gm.actor.system.status]).toEqual(["burned", "living"]);
    await gm.cannot(message, burning, "notNow");
    await gm.move(message, "undo");
    expect([miller.system.status, message.system.phase]).toEqual(["living", "open"]);
  });

  test("W19 a conflict that an earlier release announced still reads as it did", async () => {
    const { gm, other } = await openVillage(generation);
    const system = { game: "wulfach", kind: "conflict", terms: { trigger: "Trigger.stake" }, text: "The shackles." };
    await gm.do(gm.client.window.ChatMessage.create({ type: "note", system }));
    expect(other.card().textContent).toMatch(/Someone may be sentenced to burn.*The shackles/s);
    expect(other.card().querySelector(button("settle"))).toBeNull();
  });
});
