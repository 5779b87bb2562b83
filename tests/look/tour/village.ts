import { addActor, rigDice } from "../../support/stage.ts";
import { type Guide, idOf } from "./guide.ts";

declare const game: any;

const push = (...dice: number[]) => dice.map((die) => ({ type: "push", die }));

/** The first sample villager rolls five d6s of Fear against three d20s. */
async function act(guide: Guide, actor: string, threshold: number, d6: number[]): Promise<void> {
  await guide.gm.evaluate(rigDice, { d20: [threshold, 7, 3], d6 });
  await guide.call("player", "wulfach.act", actor, { pairing: "fear", intent: "lie" });
}

async function climb(guide: Guide, actor: string, slip: string): Promise<void> {
  await act(guide, actor, 11, [5, 3, 6, 2, 1]);
  await guide.card("act, rolled", ["player", "gm"]);
  await guide.move("gm", { type: "say", text: "Lift your sleeve, sexton. Whose blood is that?" });
  await guide.move("player", ...push(0), { type: "say", text: "A ewe's. She lambed badly in the night." });
  await guide.card("act, climbing", ["player", "gm"]);
  await guide.move("player", ...push(1, 2));
  await guide.card("act, placing", ["player", "gm"]);
  await guide.press("player", `[data-action=fill][data-arg="${idOf(slip)}"]`);
  await guide.card("act, tokens laid out");
  await guide.move("player", { type: "place", innocences: { [idOf(slip)]: 2 }, reserve: 1 });
  await guide.card("act, consolidated");

  await act(guide, actor, 8, [5, 3, 1, 2, 4]);
  await guide.move("player", ...push(0, 1));
  await guide.card("act, tied");
  await guide.move("player", { type: "concedeTie" });
  await guide.card("act, conceded");
  await guide.move("gm", { type: "undo" });
  await guide.card("act, undone", ["gm"]);
  await guide.move("player", { type: "keepTie" });
}

async function sacrifice(guide: Guide, actor: string, slip: string): Promise<void> {
  await act(guide, actor, 19, [4, 2, 5, 1, 2, 3, 1]);
  await guide.move("player", ...push(0, 1, 2, 3, 4));
  await guide.card("act, out of dice");
  await guide.dialog("sacrifice", "player", "[data-action=sacrifice]");
  await guide.move("player", { type: "sacrifice", innocence: idOf(slip) });
  await guide.card("act, flipped");
  await guide.sheet("villager", "player", actor, ["conflict", "ransom"]);
  await guide.sheet("fading innocence", "player", slip);
  await guide.table("village", "gm", ["intents", "call", "write"]);
  await guide.table("village", "player");
  await guide.move("player", { type: "rollExtra" });
  await guide.card("act, extra die");
  await guide.move("player", ...push(5), { type: "rollExtra" });
  await guide.card("act, lost");
  await guide.move("player", ...push(6), { type: "giveUp" });
  await guide.card("act, given up", ["gm"]);
}

export async function tourVillage(guide: Guide): Promise<void> {
  const [own, observed, glimpsed] = await guide.cast("villager");
  const [ripe, doomed, young] = own.items;
  await guide.set("game", "wulfach");
  const tokens = [6, 2, 3, 5, 1, 0, 4, 7, 2, 0, 3, 1];
  for (const slip of (await guide.cast("villager")).flatMap(({ items }) => items)) {
    await guide.update(slip, { "system.tokens": tokens.shift() });
    const back = slip === doomed ? "Everyone is guilty of something. I keep a list." : "A secret";
    if (![7, 2, 0].includes(tokens.length)) await guide.call("gm", "wulfach.writeContrappasso", slip, back);
  }
  await climb(guide, own.uuid, ripe);
  await sacrifice(guide, own.uuid, doomed);

  await guide.update(observed.uuid, { "ownership.default": 2 });
  await guide.update(own.uuid, { "system.privateNotes": { text: "sealed", for: own.uuid } });
  await guide.sheet("villager after a loss", "gm", own.uuid, ["deleteItem"]);
  await guide.sheet("observed villager", "player", observed.uuid);
  await guide.sheet("glimpsed villager", "player", glimpsed.uuid);
  await guide.sheet("innocence", "gm", young);
  await guide.update(young, { "system.state": "lost" });
  await guide.sheet("innocence, turned over and still sealed", "gm", young, ["write"]);
  await guide.update(young, { "system.state": "intact" });
  const blank = await guide.gm.evaluate(addActor, { name: "Niccolò D'Amico", type: "villager", player: "Player 1" });
  await guide.sheet("empty villager", "player", `Actor.${blank}`);

  await guide.call("gm", "wulfach.turnBlock");
  await guide.card("night");
  await guide.call("gm", "wulfach.callForAct", own.uuid, "Someone is knocking.");
  await guide.card("call");
  await guide.call("player", "wulfach.conflict", "stake", "They have found the shackles.");
  await guide.card("conflict");
  await guide.call("player", "wulfach.ransom", own.uuid, 1, "For the miller.");
  await guide.card("ransom", ["gm"]);

  await guide.set("waitForTurn", true);
  await guide.gm.evaluate(rigDice, { d20: [20, 1, 9, 4], d6: [1, 1, 1] });
  await guide.call("gm", "wulfach.act", observed.uuid, { pairing: "fear" });
  await guide.card("act, the opponent's turn", ["gm", "player"]);
  await guide.set("waitForTurn", false);
  await guide.move("gm", ...push(0, 1, 2), { type: "sacrifice", innocence: idOf(observed.items[1]) });
  await guide.card("act, flipped blank");
  await guide.move("gm", { type: "giveUp" });
  await guide.gm.evaluate(
    async () => void (await game.messages.documentClass.deleteDocuments([...game.messages.keys()])),
  );
}
