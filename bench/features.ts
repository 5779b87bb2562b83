import type { Seat } from "./table.ts";

export interface Feature {
  name: string;
  seat: Seat;
  /** A GM's script that sets the scene. */
  prepare: string;
  /** The actor whose sheet is open, and what is clicked. The clock starts at the last click. */
  sheet?: "villager" | "hero";
  clicks?: string[];
  macro: string;
}

const onCard = (action: string): string => `.chat-log > :last-child [data-action="${action}"]`;
const CONFIRM = '[data-action="answer"]';

const fresh = `
  await slip.update({ system: { state: "intact", tokens: 2, dice: 0, contrappasso: "" } })`;
const pushed = (d20: number, d6s: number[], count: number): string => `${fresh};
  faces([${d20}, 1, 1, 1], [${d6s.join()}]);
  const message = await wulfach.act(villager, { pairing: "fear" });
  for (let die = 0; die < ${count}; die++) await move(message, { type: "push", die })`;

const numberCardNext =
  "if (caos.deck().pile.filter((card) => /^\\d/.test(card)).length < 3) await caos.newDay(); plainCard()";
const attack = `${numberCardNext}; await npc.update({ "system.pf.value": 99 });
  const message = await caos.attack(hero, { stat: "agi", target: npc })`;
const fight = (count: number): string => `
  CONFIG.Dice.randomUniform = Math.random;
  await game.combat?.delete();
  const combat = await Combat.create({ active: true });
  await combat.createEmbeddedDocuments("Combatant", Array.from({ length: ${count} }, () => ({ actorId: npc.id })))`;

const check = (seat: Seat, name: string): Feature => ({
  name,
  seat,
  prepare: numberCardNext,
  sheet: "hero",
  clicks: ['[data-action="check"][data-arg="agi"]', `${CONFIRM}[data-arg="16"]`],
  macro: 'await caos.check(hero, { stat: "agi", threshold: 16 })',
});

const initiative = (count: number): Feature => ({
  name: `Initiative for ${count}`,
  seat: "gm",
  prepare: fight(count),
  clicks: ['[data-tab="combat"]', 'button:text-is("Roll all")'],
  macro: "await game.combat.rollAll()",
});

export const FEATURES: Feature[] = [
  {
    name: "Act",
    seat: "player",
    prepare: fresh,
    sheet: "villager",
    clicks: ['[data-action="intent"][data-arg="lie"]'],
    macro: 'await wulfach.act(villager, { pairing: "fear", intent: "lie" })',
  },
  {
    name: "Push",
    seat: "player",
    prepare: pushed(20, [2, 3, 4, 5], 0),
    clicks: [onCard("push")],
    macro: 'await move(last, { type: "push", die: 0 })',
  },
  {
    name: "Sacrifice",
    seat: "player",
    prepare: `${pushed(20, [1, 1, 1, 1], 4)}; await wulfach.writeContrappasso(slip, "Nobody is spared.")`,
    clicks: [onCard("sacrifice"), CONFIRM],
    macro: 'await move(last, { type: "sacrifice", innocence: slip.id })',
  },
  {
    name: "Placing",
    seat: "player",
    prepare: pushed(2, [5, 1, 1, 1], 1),
    clicks: [onCard("fill"), onCard("place")],
    macro: 'await move(last, { type: "place", innocences: { [slip.id]: 3 }, reserve: 0 })',
  },
  {
    name: "Undo of a placing",
    seat: "gm",
    prepare: `${pushed(2, [5, 1, 1, 1], 1)}; await move(message, { type: "place", innocences: { [slip.id]: 2 }, reserve: 1 })`,
    clicks: [onCard("undo")],
    macro: 'await move(last, { type: "undo" })',
  },
  check("player", "A player's check"),
  check("gm", "A GM's check"),
  {
    name: "Attack, the draw",
    seat: "player",
    prepare: attack,
    clicks: [onCard("draw")],
    macro: 'await move(last, { type: "draw" })',
  },
  {
    name: "Attack, the damage",
    seat: "gm",
    prepare: `${attack}; await move(message, { type: "draw" })`,
    clicks: [onCard("damage")],
    macro: 'await move(last, { type: "damage" })',
  },
  initiative(6),
  initiative(20),
  {
    name: "New Day",
    seat: "gm",
    prepare: 'CONFIG.Dice.randomUniform = Math.random; await hero.update({ "system.pp.value": 1 })',
    clicks: ['#soglia-bar [data-action="newDay"]', CONFIRM],
    macro: "await caos.newDay()",
  },
];

// The pattern of other card systems, as we wrote it: Foundry's draw is two writes, and each waits for the one before.
const stacks = 'const [deck, hand] = ["peer deck", "peer hand"].map((name) => game.cards.getName(name))';
const gather = `${stacks};
  if (hand.cards.size) await hand.deleteEmbeddedDocuments("Card", hand.cards.map(({ id }) => id));
  await deck.updateEmbeddedDocuments("Card", deck.cards.map(({ id }) => ({ _id: id, drawn: false })))`;
const peerDraw = `{
  const card = deck.cards.find(({ drawn }) => !drawn);
  await hand.createEmbeddedDocuments("Card", [{ name: card.name }]);
  await card.update({ drawn: true });
}`;
const peerPost = 'await ChatMessage.create({ content: "<p>Drawn.</p>" })';

const peerInitiative = (count: number): Feature => ({
  name: `Baseline: initiative for ${count}`,
  seat: "gm",
  prepare: `${gather}; ${fight(count)}`,
  macro: `${stacks};
    for (const _ of game.combat.combatants) ${peerDraw}
    await game.combat.updateEmbeddedDocuments("Combatant", game.combat.combatants.map(({ id }, i) => ({ _id: id, initiative: i })));
    await game.combat.update({ turn: 0 });
    ${peerPost}`,
});

export const BASELINE: Feature[] = [
  { name: "Baseline: a draw", seat: "gm", prepare: gather, macro: `${stacks}; ${peerDraw} ${peerPost}` },
  peerInitiative(6),
  peerInitiative(20),
];
