import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity } from "./city.ts";

describe.each(GENERATIONS)("the macro API on V%i", (generation) => {
  test("C13 untidy input is understood: any case, spaces, a name in the user's language, null options", async () => {
    const { ada, join, rig, draw } = await openCity(generation);
    for (const [stat, card] of [
      [" AGI ", "2H"],
      ["agility", "3H"],
    ])
      expect((await draw(card, { stat })).system.stat).toBe("agi");
    const blanks = { power: null, bonus: null, label: null, mode: null };
    expect((await draw("4H", blanks)).system).toMatchObject({ total: 12, mode: "public" });
    expect((await ada.check("Ada", { threshold: null })).system.phase).toBe("waiting");
    const italian = await join("Player 2", { lang: "it" });
    rig("joker-red");
    const message = await italian.check("Bo", { stat: "Agilità", threshold: 0, bonus: 1, label: "  Corda\r\n" });
    await italian.move(message, { type: "wild", value: 2, suit: " s " });
    expect(message.system).toMatchObject({ stat: "agi", label: "Corda", suit: "S", total: 11 });
  });

  test("C20 one hero may stand in for a list, and a hero asked twice gets one card", async () => {
    const { gm } = await openCity(generation);
    const hero = gm.actor("Ada");
    expect([...(await gm.caos("newDay", { awake: hero })).system.awake]).toEqual(["Ada"]);
    expect((await gm.caos("newDay", null)).system.day).toBe(3);
    for (const actors of [hero, [hero, hero]]) await gm.caos("askChecks", actors, { stat: "pp", threshold: 8 });
    expect(gm.game.messages.filter(({ type }) => type === "check")).toHaveLength(2);
  });

  test("C13 wrong input is refused with a reason and a translated message, and writes nothing", async () => {
    const { table, gm, ada, add, draw } = await openCity(generation);
    const villager = await add({ name: "Agnese", type: "villager", player: "Player 1" });
    await draw("5H");
    const [hero, other, npc] = ["Ada", "Bo", "Thug"].map(ada.actor);
    const check = (options) => [ada, "check", hero, { stat: "agi", threshold: 12, ...options }];
    const calls = {
      invalid: [
        [ada, "check", hero],
        [ada, "check", hero, null],
        [ada, "check", hero, "agi"],
        ...[{ stat: "luck" }, { stat: 3 }, { mode: "loud" }, { power: "Rewind" }, { label: 7 }].map(check),
        ...[1.5, NaN, Infinity, "hard", {}].map((threshold) => check({ threshold })),
        [gm, "newDay", { awake: ["Ada"] }],
        [gm, "newDay", { awake: [undefined] }],
        [ada, "spendXp", hero, "one", "x"],
        [ada, "spendXp", hero, 1],
      ],
      tooLow: [check({ threshold: -1 }), check({ bonus: -100 }), [ada, "spendXp", hero, -1, "x"]],
      tooHigh: [check({ threshold: 1000 }), check({ bonus: 100 })],
      tooLong: [check({ label: "x".repeat(201) })],
      noSuchPower: [check({ power: "0123456789abcdef" })],
      impossible: [check({ threshold: 25 })],
      noCharacter: [
        ...[undefined, null, "Ada"].map((actor) => [ada, "check", actor, { stat: "agi" }]),
        [ada, "dealMissing"],
        [gm, "askChecks", [hero, null], { stat: "pp", threshold: 8 }],
      ],
      wrongActor: [
        [ada, "check", villager, { stat: "agi" }],
        [gm, "dealMissing", npc],
      ],
      notYours: [
        [ada, "check", other, { stat: "agi" }],
        [ada, "dealMissing", other],
        [ada, "spendXp", other, 1, "x"],
      ],
      noTarget: [
        [ada, "attack", hero, { stat: "agi" }],
        [ada, "attack", hero, null],
      ],
      targetGone: [[ada, "attack", hero, { stat: "agi", target: villager }]],
      attackSelf: [[ada, "attack", hero, { stat: "agi", target: hero }]],
      gmOnly: [[ada, "askChecks", [hero], { stat: "pp", threshold: 8 }]],
      numberNeeded: [[gm, "askChecks", [hero], { stat: "pp" }]],
      nobodyChosen: [[gm, "askChecks", [], { stat: "pp", threshold: 8 }]],
    };
    const writes = table.writes;
    for (const [reason, list] of Object.entries(calls)) {
      for (const [index, [seat, ...call]] of list.entries()) {
        const error = await seat.caos(...call).catch((error) => error);
        expect(error.cause, `${reason} ${index}: ${error.message}`).toBe(reason);
        expect(error.message).not.toMatch(/SOGLIA|[{}]|undefined/);
      }
    }
    expect(table.writes).toBe(writes);
  });
});
