// What the sample book tells. Each function stands alone, since it runs inside a GM's page.
/* eslint-disable @typescript-eslint/no-explicit-any -- the page's globals have no types here */

declare const game: any, Actor: any, CONFIG: any;

/** A day, a night and a day in Wulfach. */
export async function playVillage(): Promise<void> {
  const { move, wulfach } = game.soglia;
  const [adelheid, konrad, veit] = ["Adelheid Moser", "Konrad Eisner", "Veit Lindner"].map((name) =>
    game.actors.getName(name),
  );
  const slip = (actor: any, words: string): any => actor.items.find(({ name }: any) => name.includes(words));
  const say = (act: any, side: string, text: string): unknown => move(act, { type: "say", side, text });
  const push = async (act: any, ...dice: number[]): Promise<void> => {
    for (const die of dice) await move(act, { type: "push", die });
  };
  const declare = (actor: any, pairing: string, intent: string, d20: number[], d6: number[]): Promise<any> => {
    const faces = [...d20.map((face) => 1 - (face - 0.5) / 20), ...d6.map((face) => 1 - (face - 0.5) / 6)];
    CONFIG.Dice.randomUniform = () => faces.shift() ?? 0.5;
    return wulfach.act(actor, { pairing, intent });
  };
  const [door, word] = [slip(adelheid, "bar my door"), slip(konrad, "broken my word")];
  await door.update({ "system.tokens": 2 });
  await word.update({ "system.tokens": 5 });
  await wulfach.writeContrappasso(door, "I sleep with the axe beside the latch.");

  const vouch = await declare(konrad, "innocence", "Vouch for the man with the bandaged arm", [11, 4, 7], [5, 4, 6, 1]);
  await say(vouch, "opponent", "“A scythe, he says. In November.” The Inquisitor lets the square think about it.");
  await push(vouch, 0, 1);
  await say(vouch, "player", "I mended that scythe on Tuesday. I lay my hand on the Book and say so.");
  await push(vouch, 2);
  await move(vouch, { type: "place", innocences: { [word.id]: 3 }, reserve: 1 });
  const lie = await declare(veit, "fear", "Hide the parish register", [19, 8, 12], [2, 3, 1, 2, 4]);
  await say(lie, "opponent", "Boots on the vestry stairs, and the ink is still wet.");
  await move(lie, { type: "giveUp" });

  await wulfach.turnBlock();
  const hold = await declare(adelheid, "fear", "Hold the door until dawn", [17, 6, 9, 2], [4, 3, 5, 4, 3]);
  await say(hold, "opponent", "Something leans on the door from outside, gently, and it knows your name.");
  await push(hold, 0, 1, 2);
  await move(hold, { type: "sacrifice", innocence: door.id });
  for (const die of [3, 4]) {
    await move(hold, { type: "rollExtra" });
    await push(hold, die);
  }
  await say(hold, "player", "I drag the chest across. It is the miller's boy's voice, and I do not answer.");
  await move(hold, { type: "place", innocences: { [slip(adelheid, "remedy").id]: 1 }, reserve: 1 });

  await wulfach.turnBlock();
  const packed = await game.packs.get("soglia.townsfolk-en").getDocuments();
  const miller = packed.find(({ name }: any) => name.includes("miller"));
  const jost = await Actor.create({ ...game.actors.fromCompendium(miller), ownership: { default: 2 } });
  await wulfach.ransom(konrad, 1, "Konrad tells the Inquisitor where the miller was last night.", jost);
  const trial = await wulfach.conflict("stake", "Who opened the fold on the night the boy vanished?", [jost, adelheid]);
  const statuses = { [jost.uuid]: "burned", [adelheid.uuid]: "accused" };
  await move(trial, {
    type: "settle",
    text: "Adelheid says nothing, and the square takes it for an answer.",
    statuses,
  });
}

/** Two days in Caos City. */
export async function playCity(): Promise<void> {
  const { move, caos } = game.soglia;
  const [first, second, third] = ["Night Line", "Load-Bearer", "Fresco"].map((name) => game.actors.getName(name));
  const check = (hero: any, card: string, stat: string, action: string, more = {}): Promise<any> => {
    const { pile } = caos.deck();
    CONFIG.Dice.randomUniform = () => (pile.indexOf(card) + 0.5) / pile.length;
    return caos.check(hero, { stat, action, threshold: 16, ...more });
  };
  const keep = async (card: Promise<any>): Promise<void> => game.soglia.chronicle.add(await card);

  await keep(check(second, "3C", "pp", "Talk the foreman out of pouring the concrete", { threshold: 20 }));
  await check(first, "9S", "agi", "Outrun the last tram", { power: first.items.contents[0].id });
  const ace = await check(third, "AH", "pp", "Ask the walls who gave the order");
  await move(ace, { type: "canon", text: "Every mural in the old market turns its head toward the town hall." });
  const joker = await check(second, "joker-black", "pf", "Hold up the flyover");
  await move(joker, { type: "wild", value: 10, suit: "D" });
  await move(joker, {
    type: "canon",
    text: "It holds. But the crack was cut on purpose, and it runs under the school.",
  });
  await caos.harm(second, 4, "Half a flyover on the shoulders");
  await caos.awardXp([first, second, third], 3, "The school is still standing.");

  await caos.newDay({ awake: game.actors.contents });
  await caos.advance(first, { stat: "agi", price: 3 });
  const rescue = await check(first, "joker-red", "agi", "Leap from the crane to the mayor's balcony");
  await move(rescue, { type: "wild", value: 9, suit: "S" });
  await move(rescue, { type: "canon", text: "Aunt Moka's washing line was there all along." });
  await keep(check(third, "8D", "pf", "Paint a door in the vault"));
}
