import { expect, onTestFinished } from "vitest";
import { seeded } from "../../rules/caos/city.ts";
import { addActor, rigCards, run } from "../../support/stage.ts";
import { openTable } from "../../support/table.ts";

export const scores = (pf, pp, agi) => ({
  pf: { value: pf, max: pf },
  pp: { value: pp, max: pp },
  agi: { value: agi, max: agi },
});

export const REWIND = {
  type: "power",
  name: "Rewind",
  system: { rank: "major", cost: 15, stat: "agi", sideEffect: "Hiccups for an hour", loss: { agi: 2 } },
};

const CAST = [
  { name: "Ada", type: "hero", player: "Player 1", system: scores(20, 7, 8), items: [REWIND] },
  { name: "Bo", type: "hero", player: "Player 2", system: scores(20, 7, 8) },
  { name: "Thug", type: "npc", system: scores(12, 5, 6) },
];

/** Why a call of the API was refused, or null if it went through. */
export function refusal(promise) {
  return promise.then(
    () => null,
    (error) => error.cause ?? error,
  );
}

/** One user's tab, with shorthands. Characters go by name. */
function seatAt(table, client) {
  const done = async (promise) => {
    const result = await table.until(Promise.resolve(promise));
    await table.advance(50);
    return result;
  };
  const actor = (name) => (typeof name === "string" ? client.game.actors.getName(name) : name);
  const caos = (name, ...args) => done(client.game.soglia.caos[name](...args));
  return Object.assign(client, {
    done,
    actor,
    caos,
    check: (name, options) => caos("check", actor(name), { stat: "agi", ...options }),
    attack: (name, target, options) => caos("attack", actor(name), { stat: "agi", target: actor(target), ...options }),
    move: (message, move) => done(client.game.soglia.move(message, typeof move === "string" ? { type: move } : move)),
    deck: () => JSON.parse(JSON.stringify(client.game.soglia.caos.deck())),
    /** Our part of a message in the log. */
    shown: (message) => client.card(message)?.querySelector("[data-card]") ?? null,
    last: () => client.game.messages.contents.at(-1),
    bar: () => client.document.querySelector("#soglia-bar"),
    dialog: () => client.document.querySelector('[data-action="answer"]')?.closest(".soglia-app") ?? null,
    spotlight: () => client.document.querySelector("#soglia-stage .s-epic"),
    told: () => client.notifications.map(({ message }) => message),
    sheet: async (name) => (await done(actor(name).sheet.render({ force: true }))).element,
    panel: async () => (await done(client.game.soglia.openPanel())).element,
    async click(root, action, arg) {
      root
        .querySelector(
          `[data-action="${action}"]${arg === undefined ? "" : `:is([data-arg="${arg}"], [data-tab="${arg}"])`}`,
        )
        .click();
      await table.advance(50);
    },
    async fill(root, name, value) {
      const field = root.querySelector(`[name="${name}"]`);
      field[field.type === "checkbox" ? "checked" : "value"] = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new client.window.Event(type, { bubbles: true }));
      await table.advance(50);
    },
  });
}

/** A GM, Ada's player and Bo's, with a thug to fight and no daily cards yet. No tab may log an error. */
export async function openCity(generation) {
  const table = await openTable({ generation, random: seeded("city") });
  onTestFinished(() => expect(table.errors).toEqual([]));
  const join = async (name, options) => seatAt(table, await table.join(name, { record: false, ...options }));
  const gm = await join("Gamemaster");
  await gm.done(gm.game.settings.set("soglia", "welcomed", true));
  await gm.done(gm.window.foundry.applications.instances.get("soglia-welcome").close({ animate: false }));
  const add = async (data) => gm.game.actors.get(await gm.done(run(gm, addActor, data)));
  for (const data of CAST) await add(data);
  const [ada, bo] = [await join("Player 1"), await join("Player 2")];
  await table.advance(2000);
  const rig = (...cards) => run(gm, rigCards, cards);
  const create = (kind, data) => gm.done(gm.window[kind].create(data));

  return {
    table,
    gm,
    ada,
    bo,
    join,
    add,
    rig,
    create,
    power: gm.actor("Ada").items.contents[0].id,
    /** Ada's AGI check against 12, with the given card. */
    draw(card, options) {
      rig(card);
      return ada.check("Ada", { threshold: 12, ...options });
    },
    /** Tokens on the active scene, for actors by name. */
    async place(...names) {
      const scene = gm.game.scenes.current ?? (await create("Scene", { name: "Docks", active: true }));
      const tokens = await Promise.all(names.map(async (name) => (await gm.actor(name).getTokenDocument()).toObject()));
      return [...(await gm.done(scene.createEmbeddedDocuments("Token", tokens)))];
    },
    /** Adds tokens, or actors without one, to the fight. */
    async enlist(fighters, more = {}) {
      const combat = gm.game.combat ?? (await create("Combat", { active: true }));
      const data = fighters.map((one) =>
        one.actorId ? { actorId: one.actorId, tokenId: one.id, sceneId: one.parent.id } : { actorId: gm.actor(one).id },
      );
      const combatants = data.map((entry) => ({ ...entry, ...more }));
      return [...(await gm.done(combat.createEmbeddedDocuments("Combatant", combatants)))];
    },
    /** The writes and new messages that an action costs. */
    async cost(action) {
      const [writes, messages] = [table.writes, gm.game.messages.size];
      await gm.done(action());
      return { writes: table.writes - writes, messages: gm.game.messages.size - messages };
    },
  };
}
