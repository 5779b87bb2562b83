export interface Size {
  name: string;
  villagers: number;
  heroes: number;
  npcs: number;
  messages: number;
}

export const USUAL: Size = { name: "usual", villagers: 2, heroes: 2, npcs: 1, messages: 200 };
/** One deck has daily cards for a dozen heroes at most, so the other characters make up the number. */
export const LARGE: Size = { name: "large", villagers: 22, heroes: 8, npcs: 20, messages: 2000 };

/** Shorthands for every script of the benchmark. */
export const PRELUDE = `
  const { wulfach, caos, move } = game.soglia;
  const [villager, hero, npc] = ["villager", "hero", "npc"].map((type) => game.actors.getName(type + " 0"));
  const slip = villager?.items.getName("slip 0");
  const last = game.messages.contents.at(-1);
  const faces = (d20s, d6s) => {
    const next = [...d20s.map((face) => 1 - (face - 0.5) / 20), ...d6s.map((face) => 1 - (face - 0.5) / 6)];
    CONFIG.Dice.randomUniform = () => next.shift() ?? Math.random();
  };
  const plainCard = () => {
    const plain = (card) => /^\\d/.test(card);
    CONFIG.Dice.randomUniform = () => {
      const { pile, discard } = caos.deck();
      const source = pile.length ? pile : discard;
      return (Math.max(0, source.findIndex(plain)) + 0.5) / source.length;
    };
  };
  const playAct = async () => {
    const message = await wulfach.act(villager, { pairing: "fear", intent: "lie" });
    for (let die = 0; die < 2 && message.system.phase === "climbing"; die++) await move(message, { type: "push", die });
    const ending = { climbing: "giveUp", tied: "keepTie" }[message.system.phase];
    await move(message, ending ? { type: ending } : { type: "undo" });
    if (!ending) await move(message, { type: "giveUp" });
    return message;
  };
  const playCheck = async () => {
    const message = await caos.check(hero, { stat: "agi", threshold: 20 });
    if (message.system.phase === "wild") await move(message, { type: "wild", value: 9, suit: "S" });
    return message;
  }
`;

/** A script that fills an empty world: its characters, a log of copies of cards really played, and the baseline's stacks. */
export function populate({ villagers, heroes, npcs, messages }: Size): string {
  return `
    await game.settings.set("soglia", "welcomed", true);
    const ownership = { default: 0, [game.users.getName("Player 1").id]: 3 };
    const many = (count, type, data) => Array.from({ length: count }, (_, i) => ({ name: type + " " + i, type, ...data }));
    const slips = many(3, "slip", { type: "innocence" });
    const powers = many(1, "power", { system: { sideEffect: "The lights go out for a block around." } });
    await Actor.createDocuments([
      ...many(${villagers}, "villager", { ownership, items: slips, system: { qualities: ["Stubborn", "Quick", "Devout"] } }),
      ...many(${heroes}, "hero", { ownership, items: powers }),
      ...many(${npcs}, "npc", { system: { defence: 0 } }),
    ]);
    const cards = Array.from({ length: 54 }, (_, i) => ({ name: "card " + i }));
    await Cards.createDocuments([{ name: "peer deck", type: "deck", cards }, { name: "peer hand", type: "hand" }]);
    { ${PRELUDE};
      await caos.newDay();
      for (let i = 0; i < 5; i++) await playAct(), await playCheck();
    }
    const played = game.messages.contents.slice(1).map((message) => ({ ...message.toObject(), _id: null }));
    const copies = Array.from({ length: ${messages} - game.messages.size }, (_, i) => played[i % played.length]);
    await ChatMessage.createDocuments(copies);
  `;
}
