// Pieces of the macros that the benchmark runs in its seats.

/** Shorthands for every script. */
export const PRELUDE = `
  const { wulfach, caos, move } = game.soglia;
  const [villager, hero, npc] = ["villager", "hero", "npc"].map((type) => game.actors.getName(type + " 0"));
  const slip = villager?.items.getName("slip 0");
  const last = globalThis.probe?.posted.at(-1);
  const faces = (d20s, d6s) => {
    const next = [...d20s.map((face) => 1 - (face - 0.5) / 20), ...d6s.map((face) => 1 - (face - 0.5) / 6)];
    CONFIG.Dice.randomUniform = () => next.shift() ?? Math.random();
  };
  const isPlainCard = (card) => /^\\d/.test(card)`;

/** An act against that d20, of which the first `pushes` dice have been pushed. Its slip holds two tokens. */
export const climb = (d20: number, d6s: number[], pushes = 0): string => `
  await slip.update({ system: { state: "intact", tokens: 2, dice: 0, contrappasso: "" } });
  faces([${d20}, 1, 1, 1], [${d6s.join()}]);
  const message = await wulfach.act(villager, { pairing: "fear", intent: "lie" });
  for (let die = 0; die < ${pushes}; die++) await move(message, { type: "push", die })`;

/** The next draws are number cards, which cost no write for an event. */
export const PLAIN_CARDS = `
  if (caos.deck().pile.filter(isPlainCard).length < 6) await caos.newDay();
  CONFIG.Dice.randomUniform = () => {
    const { pile } = caos.deck();
    return (Math.max(0, pile.findIndex(isPlainCard)) + 0.5) / pile.length;
  }`;

export const ATTACK = `${PLAIN_CARDS};
  await npc.update({ "system.pf": { value: 99, max: 99 } });
  const message = await caos.attack(hero, { stat: "agi", target: npc })`;

export const CLOSE_WINDOWS = `
  for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close({ animate: false });
  ui.sidebar.changeTab("chat", "primary");
  await game.settings.set("core", "messageMode", "public");
  await ui.chat.scrollBottom()`;

/** A card left open would be drawn again in later runs. A finished one refuses, which is as good. */
export const END_CARDS = `
  for (const message of probe.posted.splice(0)) await move(message, { type: "abandon" }).catch(() => {});
  await game.combat?.delete();
  CONFIG.Dice.randomUniform = Math.random`;
