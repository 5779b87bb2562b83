import { expect, test } from "vitest";
import { seated } from "../referee/scene.ts";
import { savedWorld } from "./saved.ts";

test("C16 a check of format 1 still shows the loss that its side effect listed", async () => {
  const world = savedWorld(1);
  const check = world.documents.messages.find(({ type, system }) => type === "check" && system.mode === "public");
  check.system.power = { id: "a".repeat(16), name: "Rewind", sideEffect: "Hiccups", loss: { pf: 0, pp: 0, agi: 2 } };
  const [table, , player] = await seated(["Gamemaster", "Player 1"], { world });
  await table.advance(3000);
  const card = await table.until(player.game.messages.get(check._id).renderHTML());
  expect(card.textContent).toContain("Hiccups −2 AGI");
});
