import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage } from "./village.ts";

async function win(owner, tokens) {
  const message = await owner.act([6 - tokens, 1], [6, 1]);
  await owner.push(message, 0);
  return message;
}

/** The places where the card lets one more token go. */
const openSpots = (seat) =>
  [...seat.card().querySelectorAll(`${button("more")}:enabled`)].map(
    ({ dataset: { arg } }) => seat.actor.items.get(arg)?.name ?? arg,
  );

describe.each(GENERATIONS)("tokens on V%i", (generation) => {
  test("W10 W12 the card shows each slip's progress, and allows only legal placings", async () => {
    const slips = {
      Faith: { tokens: 7 },
      Hope: {},
      Love: { state: "consolidated", tokens: 8 },
      Trust: { state: "fading", dice: 1 },
      Mercy: { state: "lost" },
    };
    const { table, owner, other } = await openVillage(generation, { slips });
    const message = await win(owner, 4);
    const [faith, hope] = ["Faith", "Hope"].map((name) => owner.slip(name).id);
    expect(other.card().textContent).toContain(other.t("Act.award.other", { count: 4 }));
    expect(openSpots(other)).toEqual([]);
    expect(openSpots(owner)).toEqual(["Faith", "Hope", "reserve"]);

    const { writes } = table;
    await owner.click(owner.card(), "more", "reserve");
    await owner.click(owner.card(), "fill", faith);
    expect(openSpots(owner)).toEqual(["Hope"]);
    expect(owner.card().textContent).toContain(owner.t("Place.consolidates"));
    expect(owner.offers()).not.toContain("place");
    await owner.click(owner.card(), "fill", hope);
    expect(openSpots(owner)).toEqual([]);
    await owner.click(owner.card(), "fewer", faith);
    await owner.click(owner.card(), "more", hope);
    expect(
      owner.card().querySelector(`[aria-label="${owner.t("Slip.progress", { tokens: 3, goal: 8 })}"]`),
    ).not.toBeNull();
    expect(table.writes).toBe(writes);

    await owner.click(owner.card(), "place");
    expect([other.slip("Faith").system.tokens, other.slip("Hope").system.tokens, other.actor.system.reserve]).toEqual([
      7, 3, 1,
    ]);
    expect(message.system.phase).toBe("done");
    expect(other.card().textContent).toContain(other.t("Fate.placed.other", { count: 3, name: "Hope" }));
  });

  test("W10 W12 the referee refuses any other placing", async () => {
    const { owner, other } = await openVillage(generation, {
      slips: { Faith: { tokens: 7 }, Hope: {}, Mercy: { state: "lost" } },
    });
    const message = await win(owner, 3);
    const [faith, hope, mercy] = owner.actor.items.map(({ id }) => id);
    for (const [innocences, reserve, reason] of [
      [{ [hope]: 1 }, 2, "reserveLimit"],
      [{ [faith]: 2 }, 1, "noRoom"],
      [{ [mercy]: 2 }, 1, "noRoom"],
      [{ [hope]: 1 }, 1, "placeAll"],
      [{ [hope]: 4 }, 0, "placeAll"],
      [{ [hope]: 4, [faith]: -1 }, 0, "tooLow"],
      [{ [hope]: 2.5, [faith]: 0.5 }, 0, "invalid"],
      [{ [owner.actor.id]: 3 }, 0, "noSuchSlip"],
    ])
      await owner.cannot(message, { type: "place", innocences, reserve }, reason);
    await other.cannot(message, { type: "place", innocences: { [hope]: 3 } }, "notYours");
  });

  test("W12 tokens with no legal place are lost, also when their slip goes while they are laid out", async () => {
    const { owner, other } = await openVillage(generation, { slips: { Faith: {} } });
    await win(owner, 4);
    await owner.click(owner.card(), "fill", owner.slip("Faith").id);
    await owner.do(owner.slip("Faith").delete());
    expect(owner.card().textContent).toContain(owner.t("Place.noRoom", { count: 3 }));
    await owner.click(owner.card(), "more", "reserve");
    await owner.click(owner.card(), "place");
    expect(other.card().textContent).toContain(other.t("Act.lost.other", { count: 3 }));
    expect(owner.actor.system.reserve).toBe(1);
  });

  test("W12 W17 the eighth token consolidates a slip and raises Innocence, and the player can take it back", async () => {
    const { owner, other } = await openVillage(generation, { slips: { Faith: { tokens: 6 } } });
    const message = await win(owner, 2);
    const placing = { innocences: { [owner.slip("Faith").id]: 2 } };
    await owner.move(message, "place", placing);
    expect([owner.slip("Faith").system.state, owner.actor.system.innocence]).toEqual(["consolidated", 5]);
    expect(other.card().textContent).toContain(other.t("Fate.consolidated", { name: "Faith" }));

    await owner.click(owner.card(), "undo");
    expect(owner.slip("Faith").system).toMatchObject({ state: "intact", tokens: 6 });
    expect(owner.actor.system.innocence).toBe(4);
    await owner.move(message, "place", placing);
    expect((await owner.do(owner.api.act(owner.actor, { pairing: "innocence" }))).system.dice).toHaveLength(5);
  });

  test("W12 W17 the table sets the number that consolidates, and can change Innocence by hand", async () => {
    const { village, owner } = await openVillage(generation, { slips: { Faith: {}, Hope: { tokens: 1 } } });
    await village.set("consolidateAt", 3);
    await village.set("autoInnocence", false);
    await owner.move(await win(owner, 3), "place", { innocences: { [owner.slip("Faith").id]: 3 } });
    const message = await owner.fallShort();
    await owner.sacrifice(message, "Hope");
    expect([owner.slip("Faith").system.state, owner.actor.system.innocence]).toEqual(["consolidated", 4]);
    await owner.rollExtra(message, 1);
    expect([owner.slip("Hope").system.state, owner.actor.system.innocence]).toEqual(["lost", 4]);
  });

  test("Deleted documents: tokens placed on a slip that is gone cannot be placed again", async () => {
    const { gm, owner } = await openVillage(generation, { slips: { Trust: {}, Faith: {} } });
    const message = await owner.act([2, 1], [5, 1]);
    await owner.push(message, 0);
    await owner.move(message, "place", { innocences: { [owner.slip("Trust").id]: 3 }, reserve: 0 });
    await gm.do(gm.slip("Trust").delete());
    await owner.cannot(message, { type: "undo" }, "undoDepended");
  });
});
