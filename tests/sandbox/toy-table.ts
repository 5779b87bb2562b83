import { fileURLToPath } from "node:url";
import { openTable, type TableOptions } from "../support/table.ts";

export const TOY = fileURLToPath(new URL("toy", import.meta.url));

/** A GM and a player. `pawn` is the GM's copy of an actor that the player owns, and `mine` is the player's. */
export async function toyTable(options: TableOptions = {}) {
  const table = await openTable({ system: TOY, ...options });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const items = [{ name: "Rope", type: "gear" }];
  const pawn = await gm.window.Actor.create({ name: "Pawn", type: "pawn", items, ownership: { [player.userId]: 3 } });
  await table.settle();
  return { table, gm, player, pawn, mine: player.game.actors.get(pawn.id) };
}
