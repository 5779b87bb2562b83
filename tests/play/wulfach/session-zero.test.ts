import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "./village.ts";

const guideOf = ({ client }) => client.document.querySelector("#soglia-session-zero");
const slipsNamed = (...names) => names.map((name) => ({ type: "innocence", name }));

describe.each(GENERATIONS)("session zero on V%i", (generation) => {
  test("opens for everyone, latecomers too, and lets a player make one villager with no notes in chat", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    await gm.click(await gm.panel(), "sessionZero");
    const guide = guideOf(other);
    expect(guideOf(await village.join("Player 3"))).not.toBeNull();
    const progress = () => textsOf(guideOf(gm), ".s-roster li > .s-tag")[1];
    expect(progress()).toBe(gm.t("Zero.progress.villager"));

    await other.click(guide, "step", "villager");
    await other.click(guide, "makeVillager");
    expect(other.warnings).toEqual([other.t("Refusal.blank")]);
    await other.type(guide, "villagerName", "Nina");
    await other.click(guide, "step", "qualities");
    await other.click(guide, "step", "villager");
    await other.type(guide, "system.fear", "6", "change");
    await other.click(guide, "step", "qualities");
    await other.type(guide, "system.qualities.0", "Shy", "change");
    expect(progress()).toBe(gm.t("Zero.progress.innocences"));
    await other.click(guide, "step", "innocences");
    await other.type(guide, "newSlip", "Spring will come.", "change");
    await other.click(guide, "idea");
    expect(progress()).toBe(gm.t("Zero.progress.deal"));

    const nina = other.game.user.character;
    expect([nina.name, nina.isOwner, nina.items.size, gm.game.messages.size]).toEqual(["Nina", true, 2, 0]);
    expect(nina.system).toMatchObject({ fear: 6, qualities: ["Shy"] });
    await gm.click(guideOf(gm), "step", "backs");
    await gm.click(guideOf(gm), "finish");
    expect(gm.dialog.textContent).toContain(gm.t("Zero.unready", { names: "Player 1, Player 2, Player 3" }));
    await owner.click(await owner.sheet(), "conflict");
    await owner.do(owner.actor.sheet.close({ animate: false }));
    await gm.answer();
    expect([guideOf(other), nina.sheet.rendered]).toEqual([null, true]);
    expect(owner.actor.sheet.rendered, "over an open dialog").toBe(false);
  });

  test("W13 dealing gives each player a short list of others' backs, and nobody an unwritten slip", async () => {
    const { village, gm, owner, other } = await openVillage(generation, {
      slips: { Faith: {}, Hope: {}, "New innocence": {}, Mercy: { state: "consolidated", tokens: 8 } },
    });
    const third = await village.join("Player 3");
    await village.add({ name: "Nina", player: "Player 2", items: slipsNamed("Candour", "Joy") });
    await village.add({ name: "Otto", player: "Player 3", items: slipsNamed("Honour", "Peace") });
    await owner.isRefused(() => owner.api.dealContrappassi(), "gmOnly");
    const dealt = await gm.do(gm.api.dealContrappassi());
    expect(Object.keys(dealt)).toHaveLength(6);
    for (const seat of [owner, other, third]) {
      const listed = [...(await seat.panel()).querySelectorAll(button("write"))].map(({ dataset }) => dataset.arg);
      expect(listed.map((uuid) => dealt[uuid])).toEqual([seat.game.user.id, seat.game.user.id]);
      expect(listed.filter((uuid) => seat.client.window.fromUuidSync(uuid).isOwner)).toEqual([]);
    }
    expect(gm.bar.querySelector(".s-summary .s-tag")).toBeNull();
  });

  test("W13 a lone player's backs are dealt to the GM", async () => {
    const { village, gm, other } = await openVillage(generation, { slips: { Faith: {} } });
    await village.leave(other);
    expect(await gm.do(gm.api.dealContrappassi())).toEqual({ [gm.slip("Faith").uuid]: gm.game.user.id });
  });
});
