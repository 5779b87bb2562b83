import { describe, expect, test } from "vitest";
import { WULFACH } from "../../rules/exact-odds.ts";
import { GENERATIONS } from "../../scope.ts";
import { openVillage } from "./village.ts";

describe.each(GENERATIONS)("Wulfach's macro API on V%i", (generation) => {
  test("gives the exact odds, and no figure for what is not a number of dice", async () => {
    const { owner } = await openVillage(generation);
    for (const [d6s, d20s, chance] of WULFACH) expect(owner.api.odds(d6s, d20s)).toBeCloseTo(chance, 12);
    expect(owner.api.odds(0, 0)).toBe(owner.api.odds(1, 1));
    for (let d6s = 0; d6s <= 30; d6s++) expect(owner.api.odds(d6s, 30)).toBeGreaterThanOrEqual(0);
    for (const wrong of [undefined, NaN, -1, 1.5, "two"])
      expect(() => owner.api.odds(2, wrong)).toThrow(owner.t("Refusal.invalid", { field: "d20s" }));
  });

  test("takes untidy words in the caller's language, and resolves once the caller has the new state", async () => {
    const { village, gm, owner } = await openVillage(generation, { owner: { lang: "it" }, latency: 200 });
    for (const [options, stored] of [
      [
        { pairing: " PAURA ", intent: "mentire" },
        { pairing: "fear", intent: "lie" },
      ],
      [
        { pairing: "Innocence", intent: "  Pray\r\n" },
        { pairing: "innocence", intent: "Pray" },
      ],
      [
        { pairing: "lycanthropy", intent: null, d6s: 30 },
        { intent: "", pool: 2 },
      ],
    ]) {
      const message = await owner.do(owner.api.act(owner.actor, options));
      expect(message.system).toMatchObject(stored);
      await owner.move(message, "giveUp");
    }
    const message = await owner.act([2, 1], [3, 1]);
    const { move } = owner.game.soglia;
    const moves = [
      { type: "push", die: 0, value: 6 },
      { type: "place", reserve: 1 },
    ].map((made) => move(message, made));
    expect(await owner.do(Promise.all(moves).then(() => owner.actor.system.reserve))).toBe(1);
    await village.assign(" Werewolf", owner);
    expect(gm.api.table().werewolf).toBe(owner.game.user.id);
  });

  test("refuses wrong input in the caller's language, and changes nothing", async () => {
    const { village, gm, owner, other } = await openVillage(generation, {
      owner: { lang: "it" },
      slips: { Faith: {} },
      system: { reserve: 2 },
    });
    const [hero, nina] = [
      await village.add({ name: "Volt", type: "hero", player: "Player 1" }),
      await village.add({ name: "Nina" }),
    ];
    const [packed] = await gm.do(gm.game.packs.get("soglia.innocences-en").getDocuments());
    const loose = await gm.do(gm.client.window.Item.create({ type: "innocence", name: "Loose" }));
    await village.assign("werewolf", other);
    const { actor, api } = owner;
    const fear = { pairing: "fear" };
    for (const [seat, reason, request] of [
      [owner, "noCharacter", () => api.act(undefined, fear)],
      [owner, "noCharacter", () => api.act("Marta", fear)],
      [owner, "notYours", () => api.act(nina, fear)],
      [owner, "wrongActor", () => api.act(hero, fear)],
      [owner, "actorGone", () => api.act(owner.slip("Faith"), fear)],
      [owner, "invalid", () => api.act(actor)],
      [owner, "invalid", () => api.act(actor, { pairing: "courage" })],
      [owner, "invalid", () => api.act(actor, { ...fear, intent: 7 })],
      [owner, "tooLong", () => api.act(actor, { ...fear, intent: "a".repeat(201) })],
      [owner, "tooLow", () => api.ransom(actor, 0)],
      [owner, "tooLow", () => api.ransom(actor, -1)],
      [owner, "invalid", () => api.ransom(actor, 1.5)],
      [owner, "invalid", () => api.ransom(actor)],
      [owner, "invalid", () => api.conflict("duel")],
      [other, "noCharacter", () => other.api.callForAct()],
      [other, "noSuchSlip", () => other.api.writeContrappasso(undefined, "Doubt")],
      [other, "noSuchSlip", () => other.api.writeContrappasso(actor, "Doubt")],
      [other, "noSuchSlip", () => other.api.writeContrappasso(packed, "Doubt")],
      [other, "notOnCharacter", () => other.api.writeContrappasso(loose, "Doubt")],
      [other, "invalid", () => other.api.writeContrappasso(other.slip("Faith"))],
      [gm, "invalid", () => gm.api.assignRole("mayor", gm.game.user)],
      [gm, "invalid", () => gm.api.assignRole("werewolf", gm.game.users.getName("Nobody"))],
      [gm, "invalid", () => gm.api.assignRole("werewolf", "Player 1")],
      [gm, "invalid", () => gm.api.assignRole("werewolf", actor)],
    ])
      await seat.isRefused(request, reason);
    expect(owner.t("Refusal.notYours")).not.toBe(gm.t("Refusal.notYours"));
  });

  test("refuses a move that is wrong, out of turn, or has no card, character or GM", async () => {
    const { village, gm, owner } = await openVillage(generation, { owner: { lang: "it" } });
    const message = await owner.act([13, 7], [6, 5]);
    await owner.push(message, 0);
    for (const [move, reason] of [
      [undefined, "invalid"],
      [{ type: "win" }, "invalid"],
      [{ type: "wild", value: 13, suit: "S" }, "invalid"],
      [{ type: "push" }, "invalid"],
      [{ type: "push", die: "1" }, "invalid"],
      [{ type: "push", die: -1 }, "tooLow"],
      [{ type: "push", die: 0 }, "noSuchDie"],
      [{ type: "push", die: 2 }, "noSuchDie"],
      [{ type: "keepTie" }, "notNow"],
      [{ type: "place", reserve: 1 }, "notNow"],
      [{ type: "say", text: "  " }, "blank"],
    ])
      await owner.cannot(message, move, reason);
    await owner.cannot(undefined, { type: "giveUp" }, "invalid");

    await gm.do(gm.actor.delete());
    expect(owner.card().textContent).toContain(owner.t("Refusal.actorGone"));
    await owner.cannot(message, { type: "giveUp" }, "actorGone");
    await gm.move(message, "abandon");
    await gm.do(gm.game.messages.get(message.id).delete());
    await owner.cannot(message, { type: "giveUp" }, "cardGone");
    await village.leave(gm);
    await owner.isRefused(() => owner.api.conflict("life"), "noGM");
  });
});
