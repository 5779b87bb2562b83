import { readFileSync } from "node:fs";
import { fromRoot } from "../../../tools/paths.ts";
import type { Client, Table } from "../../support/table.ts";

export const worldFile = (format: number): string => fromRoot("tests/fixtures/worlds", `format-${format}.json`);

export const savedWorld = (format = 1): any => JSON.parse(readFileSync(worldFile(format), "utf8"));

/** As the referee, clears the way for an act in which the slip is turned over, and gives what its back says. */
export async function sacrifice(table: Table, { game, window }: Client, actor: any, slip: any): Promise<string> {
  window.CONFIG.Dice.randomUniform = () => 0;
  const { move, wulfach } = game.soglia;
  const isOpen = ({ system }: any) => system.actor === actor.uuid && system.phase === "climbing";
  const open = game.messages.find(isOpen);
  if (open) await table.until(move(open, { type: "giveUp" }));
  for (const item of actor.items)
    if (item.system.state === "fading") await table.until(item.update({ "system.state": "lost" }));
  const message = await table.until(wulfach.act(actor, { pairing: "fear" }));
  await table.until(move(message, { type: "push", die: 0 }));
  await table.until(move(message, { type: "sacrifice", innocence: slip.id }));
  return actor.items.get(slip.id).system.contrappasso;
}
