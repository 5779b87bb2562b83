import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { patchedBuild } from "../../simulation/patched-build.ts";
import { characterOf, outcome, pay, RESERVE, seated } from "./scene.ts";

// These run a build with two more migrations, ones that would show if they ran twice.
const LATER_RELEASE = `const MIGRATIONS: Migration[] = [
  migrationTo(2),
  (_, { type, name, system }) => {
    if (name === "Broken") throw new Error("Unreadable");
    if (type === "npc") return { "system.bonus": system.bonus * 2 };
    return type === "villager" ? { "system.reserve": system.reserve * 10 } : undefined;
  },
  (_, { type, system }) => (type === "villager" ? { "system.reserve": system.reserve + 1 } : undefined),
];`;
const MIGRATED = RESERVE * 10 + 1;

const reserves = ({ game }: any) =>
  game.actors.filter(({ type }) => type === "villager").map(({ system }) => system.reserve);
const formatOf = ({ game }: any) => game.settings.get("soglia", "format");

describe.each(GENERATIONS)("migrations, on generation %i", (generation) => {
  /** A world that this release has saved, opened under the later one by a player. */
  async function upgraded() {
    const [old] = await seated(["Gamemaster"], { generation });
    const system = await patchedBuild(
      "core/foundry/migrations.ts",
      "const MIGRATIONS: Migration[] = [migrationTo(2)];",
      LATER_RELEASE,
    );
    return seated(["Player 1"], { generation, system, world: old.snapshot() });
  }

  test("they run in order before the first request, and once, through a crash, an edit and two reloads", async () => {
    const [table, player] = await upgraded();
    const gm = await table.join("Gamemaster", { render: false });
    table.faults.refuseWrite = ({ data }) => {
      if (data[0].system?.reserve === MIGRATED) gm.killAtWrite(1, "after");
      return false;
    };
    await table.advance(5000);
    expect([reserves(player), formatOf(player)]).toEqual([[MIGRATED, RESERVE * 10, RESERVE, RESERVE], 2]);

    table.faults.refuseWrite = undefined;
    await gm.reload();
    expect(await outcome(table, pay(player))).toBe("made");
    await table.until(characterOf(player, "villager").update({ name: "Agnes" }));
    for (let reloads = 0; reloads < 2; reloads++) {
      await gm.reload();
      await table.advance(5000);
    }
    expect([reserves(gm), formatOf(gm)]).toEqual([[MIGRATED - 1, MIGRATED, MIGRATED, MIGRATED], 4]);
    expect(characterOf(gm, "villager").name).toBe("Agnes");
  });

  test("an unlinked token's own values are migrated, and those it takes from its actor only once", async () => {
    const [table, player] = await upgraded();
    const [own, inherited] = player.game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink);
    const { bonus } = inherited.actor.system;
    await table.write("update", "Actor", [{ _id: own.actor.id, "system.bonus": 3 }], own.uuid);
    await table.join("Gamemaster", { render: false });
    await table.advance(10_000);
    expect([own, inherited].map(({ actor }) => actor.system.bonus)).toEqual([6, 2 * bonus]);
  });

  test("a broken actor and a vetoed one are named, the rest go on, and the next start finishes", async () => {
    const [table, player] = await upgraded();
    const [broken, vetoed] = ["Player 2", "Player 3"].map((name) => characterOf(player, "villager", name));
    await table.write("update", "Actor", [{ _id: broken.id, name: "Broken" }]);
    const gm = await table.join("Gamemaster", { render: false });
    gm.window.Hooks.on("preUpdateActor", ({ id }) => id !== vetoed.id);
    await table.advance(5000);
    expect(gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("Broken, ")]);
    expect([broken.system.reserve, vetoed.system.reserve, formatOf(gm)]).toEqual([RESERVE, RESERVE, 2]);
    expect(reserves(gm).filter((reserve) => reserve === MIGRATED)).toHaveLength(2);

    await table.until(gm.game.actors.get(broken.id).update({ name: "Mended" }));
    await gm.reload();
    await table.advance(5000);
    expect([reserves(gm), formatOf(gm)]).toEqual([Array(4).fill(MIGRATED), 4]);
  });
});
