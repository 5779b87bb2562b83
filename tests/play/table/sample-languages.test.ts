import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { hands, quietTable } from "./scene.ts";

describe.each(GENERATIONS)("samples on V%i", (generation) => {
  test("come in their player's language where it is known, and otherwise in the GM's", async () => {
    const settings = [{ _id: "welcomed00000000", key: "soglia.welcomed", value: "true" }];
    const table = await quietTable({ generation, world: { documents: { settings } } });
    const { click, panel, done, rest } = hands(table);
    const gm = await table.join("Gamemaster");
    const italian = await table.join("Player 1", { lang: "it" });
    await rest();
    await click(await panel(gm), "samples", "wulfach");
    const { users } = gm.game;
    const firstQuality = (user) => user.character.system.qualities[0];
    const packed = async (lang: string) =>
      (await done<any[]>(gm.game.packs.get(`soglia.villagers-${lang}`).getDocuments())).map(
        ({ system }) => system.qualities[0],
      );
    expect(await packed("it")).toContain(firstQuality(users.get(italian.game.user.id)));
    expect(await packed("en")).toContain(firstQuality(users.getName("Player 2")));
  });
});
