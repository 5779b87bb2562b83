import { rigDice } from "../../support/stage.ts";
import { type Guide, idOf, type Seat } from "./guide.ts";

declare const game: any;

const push = (...dice: number[]) => dice.map((die) => ({ type: "push", die }));

/** Keeps the stage as it shows the newest card. */
export async function staged(guide: Guide, name: string, seat: Seat = "player"): Promise<void> {
  await guide.catchUp(seat);
  await guide[seat].evaluate(() => game.soglia.openStage(game.messages.contents.at(-1)));
  await guide.keep(`stage: ${name}`, seat, "#soglia-stage");
  await guide.close(seat, "#soglia-stage");
}

async function realDice(guide: Guide, actor: string): Promise<void> {
  await guide.set("byHand", true);
  await guide.catchUp("player");
  const id = await guide.player.evaluate(
    async (id) => (await game.actors.get(id).sheet.render({ force: true })).element.id,
    idOf(actor),
  );
  await guide.press("player", `[id="${id}"] [name=byHand]`);
  await guide.dialog("real dice", "player", `[id="${id}"] [data-action=intent]`);
  await guide.close("player", `[id="${id}"]`);
}

/** A night's climb by a villager of its own, so that it rests on nothing that was played before. */
export async function tourStage(guide: Guide): Promise<void> {
  const [sample] = await guide.cast("villager");
  const { actor, slips } = await guide.gm.evaluate(async (id) => {
    const data = game.actors.get(id).toObject();
    const items = data.items.map(({ name, type }: any, n: number) => ({
      name,
      type,
      system: { tokens: [5, 2, 3][n] },
    }));
    const system = { qualities: data.system.qualities, fear: 5, lycanthropy: 3 };
    const { name, img, type, ownership } = data;
    const made = await game.actors.documentClass.create({ name, img, type, ownership, system, items });
    if (game.soglia.wulfach.table().block === "day") await game.soglia.wulfach.turnBlock();
    return { actor: made.uuid, slips: made.items.map(({ uuid }: any) => uuid) };
  }, idOf(sample.uuid));
  await guide.call("gm", "wulfach.writeContrappasso", slips[1], "Everyone is guilty of something. I keep a list.");
  await guide.gm.evaluate(rigDice, { d20: [19, 11, 4], d6: [4, 3, 2, 1, 5, 3] });
  await guide.call("player", "wulfach.act", actor, { pairing: "fear", intent: "Run for the church door" });
  await staged(guide, "act, rolled", "gm");
  await guide.move("gm", { type: "say", text: "Something keeps pace with you behind the hedge." });
  await guide.move("player", ...push(0, 1), { type: "say", text: "I drop the lantern, and count the graves." });
  await guide.move("gm", { type: "say", text: "It knows your name." });
  await guide.move("player", ...push(4));
  await staged(guide, "act, climbing");
  await guide.move("player", ...push(2, 3));
  await staged(guide, "act, out of dice");
  await guide.move("player", { type: "sacrifice", innocence: idOf(slips[1]) });
  await staged(guide, "act, flipped");
  await guide.move("player", { type: "rollExtra" }, ...push(5));
  await guide.set("byHand", true);
  await guide.card("act, a real die");
  await guide.move("player", { type: "rollExtra", face: 4 }, ...push(6));
  await staged(guide, "act, placing");
  await guide.dialog("abandon", "gm", "[data-action=abandon]");
  await guide.move("gm", { type: "abandon" });
  await guide.card("act, abandoned");
  await realDice(guide, actor);
  await guide.set("byHand", false);
  await guide.gm.evaluate(async (id) => void (await game.actors.get(id).delete()), idOf(actor));
}
