// Plays the world that tests/fixtures/worlds keeps for each format, and leaves it in the middle of everything.

import { rigCards, rigDice, run } from "../../support/stage.ts";
import type { Client, Table } from "../../support/table.ts";
import { characterOf, seated } from "../referee/scene.ts";
import { writePrivateNotes } from "./private-notes.ts";

export const BACKS = [
  "Lasciò la porta aperta, perché «entrasse».",
  "She counts the children twice.",
  "She lies awake.",
];
export const PRIVATE_NOTES = "Già morsa dal lupo.";

/** An act is open and one slip is fading, with one of its two extra dice rolled. The other slips are sealed. */
async function playWulfach(table: Table, gm: Client, first: Client, second: Client): Promise<void> {
  const villager = characterOf(first, "villager");
  const slips = villager.items.contents;
  await table.until(gm.game.soglia.wulfach.assignRole("inquisitor", second.game.user));
  for (const [index, slip] of slips.entries())
    await table.until(second.game.soglia.wulfach.writeContrappasso(slip, BACKS[index]));
  await writePrivateNotes(table, characterOf(gm, "villager"), PRIVATE_NOTES);
  await table.write("update", "Actor", [{ _id: villager.id, system: { fear: 1, lycanthropy: 1, innocence: 1 } }]);

  const act = async (dice: { d20: number[]; d6: number[] }, ...moves: object[]) => {
    run(gm, rigDice, dice);
    const message = await table.until(first.game.soglia.wulfach.act(villager, { pairing: "fear", intent: "Lie" }));
    for (const move of moves) await table.until(first.game.soglia.move(message, move));
  };
  const push = (die: number) => ({ type: "push", die });
  const innocences = { [slips[0].id]: 2, [slips[1].id]: 1 };
  await act({ d20: [2], d6: [6] }, push(0), { type: "place", innocences, reserve: 1 });
  const sacrifice = { type: "sacrifice", innocence: slips[0].id };
  const line = { type: "say", text: "Non ho visto nulla." };
  await act({ d20: [12], d6: [2, 3] }, push(0), line, sacrifice, { type: "rollExtra" }, push(1));
}

/** Half the deck is used, and a fight is in its second round with a hit waiting for its defence. */
async function playCaos(table: Table, gm: Client, first: Client): Promise<void> {
  const { caos } = first.game.soglia;
  const hero = characterOf(first, "hero");
  // The lowest cards go on the sheets, which leaves the others for the rigged draws.
  gm.window.CONFIG.Dice.randomUniform = () => 0;
  await table.until(gm.game.soglia.caos.newDay());
  run(gm, rigCards, ["AS", "JS", "2S", "3S", "4S", "5S", "6S", "KS"]);
  for (const mode of ["public", "public", "blind"])
    await table.until(caos.check(hero, { stat: "agi", threshold: 12, mode }));

  const scene = gm.game.scenes.contents[0];
  const tokens = [scene.tokens.find(({ actorId }) => actorId === hero.id), ...scene.tokens.contents.slice(-3)];
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  const combat = await table.until<any>(gm.window.Combat.create({ scene: scene.id, active: true, combatants }));
  for (const action of ["rollAll", "startCombat", "nextRound"]) await table.until(combat[action]());
  const attack = await table.until(caos.attack(hero, { stat: "pf", bonus: 5, target: tokens[1].actor }));
  await table.until(first.game.soglia.move(attack, { type: "draw" }));
}

export async function playEvening() {
  const [table, gm, first, second] = await seated(["Gamemaster", "Player 1", "Player 2"], {});
  await playWulfach(table, gm, first, second);
  await playCaos(table, gm, first);
  await table.settle();
  return { world: table.snapshot(), format: gm.game.settings.get("soglia", "format") as number };
}
