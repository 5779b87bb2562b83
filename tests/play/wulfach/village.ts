// A table with one villager, Marta, whom Player 1 plays. Player 2 looks on.

import { afterEach, expect } from "vitest";
import { addActor, rigDice, run } from "../../support/stage.ts";
import { openTable } from "../../support/table.ts";

const opened = [];
afterEach(() => expect(opened.splice(0).flatMap((table) => table.errors)).toEqual([]));

export const button = (action, arg) =>
  `[data-action="${action}"]${arg === undefined ? "" : `:is([data-arg="${arg}"], [data-tab="${arg}"])`}`;
export const textsOf = (root, selector) =>
  [...root.querySelectorAll(selector)].map((element) => element.textContent.replace(/\s+/g, " ").trim());

/** One user's tab, and what that person can see and do there. */
class Seat {
  constructor(village, client) {
    Object.assign(this, { village, client, table: village.table });
  }

  get game() {
    return this.client.game;
  }

  get api() {
    return this.game.soglia.wulfach;
  }

  get actor() {
    return this.game.actors.get(this.village.actorId);
  }

  get bar() {
    return this.client.document.querySelector("#soglia-bar");
  }

  /** The newest window that asks something. */
  get dialog() {
    return [...this.client.document.querySelectorAll(button("answer"))].at(-1)?.closest(".soglia-app");
  }

  get warnings() {
    const read = (html) => Object.assign(this.client.document.createElement("p"), { innerHTML: html }).textContent;
    return this.client.notifications.map(({ message }) => read(message));
  }

  slip(name) {
    return this.actor.items.getName(name);
  }

  /** A string in this user's language. */
  t(key, details = {}) {
    expect(this.game.i18n.has(`SOGLIA.${key}`), key).toBe(true);
    return this.game.i18n.format(`SOGLIA.${key}`, details);
  }

  /** The newest card, unless one is named. */
  card(message = this.game.messages.contents.at(-1)) {
    return this.client.card(message).querySelector("[data-card]");
  }

  /** The actions that the card offers this user, beside the chronicle's bookmark. */
  offers(message) {
    const buttons = [...this.card(message).querySelectorAll("[data-action]:enabled:not([data-action=keep])")];
    return [...new Set(buttons.map(({ dataset }) => dataset.action))].sort();
  }

  async do(promise) {
    const result = await this.table.until(Promise.resolve(promise));
    await this.table.advance(50);
    return result;
  }

  async sheet(document = this.actor) {
    return (await this.do(document.sheet.render({ force: true }))).element;
  }

  async panel() {
    return (await this.do(this.game.soglia.openPanel())).element;
  }

  /** Rolls Fear against Lycanthropy, with those faces. */
  async act(d20, d6, intent = "lie") {
    this.village.rig({ d20, d6 });
    return this.do(this.api.act(this.actor, { pairing: "fear", intent }));
  }

  move(message, type, rest = {}) {
    return this.do(this.game.soglia.move(message, { type, ...rest }));
  }

  async push(message, ...dice) {
    for (const die of dice) await this.move(message, "push", { die });
  }

  /** An act with every die pushed, at 2 against the threshold. */
  async fallShort(threshold = 10) {
    const message = await this.act([threshold, 1], [1, 1]);
    await this.push(message, 0, 1);
    return message;
  }

  sacrifice(message, name) {
    return this.move(message, "sacrifice", { innocence: this.slip(name).id });
  }

  rollExtra(message, face) {
    this.village.rig({ d6: [face] });
    return this.move(message, "rollExtra");
  }

  async click(root, action, arg) {
    const found = root.querySelector(`${button(action, arg)}:enabled`);
    expect(found, `the button ${action} ${arg ?? ""}`).not.toBeNull();
    found.click();
    // Code that is loaded on demand takes a few turns of the real clock.
    for (let turn = 0; turn < 3 || (found.hasAttribute("aria-busy") && turn < 200); turn++)
      await this.table.advance(50);
  }

  async type(root, name, text, ...events) {
    const field = root.querySelector(`[name="${name}"]`);
    field.value = text;
    for (const type of ["input", ...events]) field.dispatchEvent(new this.client.window.Event(type, { bubbles: true }));
    await this.table.advance(50);
  }

  async answer(values = {}) {
    for (const [name, text] of Object.entries(values)) await this.type(this.dialog, name, text);
    await this.click(this.dialog, "answer");
  }

  /** The request is refused for that reason, in this user's language, and nothing is written. */
  async isRefused(request, reason, details) {
    const { writes } = this.table;
    const error = await this.do(
      request().then(
        () => null,
        (error) => error,
      ),
    );
    expect(error?.cause).toBe(reason);
    if (details) expect(error.message).toBe(this.t(`Refusal.${reason}`, details));
    else expect(error.message).toContain(this.t(`Refusal.${reason}`).split(/undefined|\{/)[0]);
    expect(this.table.writes).toBe(writes);
  }

  cannot(message, move, reason) {
    return this.isRefused(() => this.game.soglia.move(message, move), reason);
  }
}

class Village {
  constructor(table) {
    this.table = table;
  }

  async join(name, options) {
    const seat = new Seat(this, await this.table.join(name, options));
    // A GM's tab may have an election to win.
    if (seat.game.user.isGM) await this.table.advance(5000);
    return seat;
  }

  async leave({ client }) {
    client.close();
    await this.table.advance(5000);
  }

  rig(faces) {
    for (const client of this.table.clients) if (!client.closed && client.game.user.isGM) run(client, rigDice, faces);
  }

  set(key, value) {
    return this.gm.do(this.gm.game.settings.set("soglia", key, value));
  }

  assign(role, seat) {
    return this.gm.do(this.gm.api.assignRole(role, seat?.game.user ?? null));
  }

  async add(data) {
    const id = await this.gm.do(run(this.gm.client, addActor, { type: "villager", ...data }));
    return this.gm.game.actors.get(id);
  }
}

/** `slips` gives each slip's `system` by its name. `owner` has options for Player 1's tab. */
export async function openVillage(generation, { system = {}, slips = {}, owner, ...options } = {}) {
  const settings = [{ _id: "welcomed00000000", key: "soglia.welcomed", value: "true" }];
  const table = await openTable({ generation, world: { documents: { settings } }, ...options });
  opened.push(table);
  const village = new Village(table);
  village.gm = await village.join("Gamemaster");
  const items = Object.entries(slips).map(([name, system], sort) => ({ type: "innocence", name, system, sort }));
  const marta = { name: "Marta", player: "Player 1", system: { fear: 2, lycanthropy: 2, ...system }, items };
  village.actorId = (await village.add(marta)).id;
  village.owner = await village.join("Player 1", owner);
  village.other = await village.join("Player 2");
  return { village, table, gm: village.gm, owner: village.owner, other: village.other };
}
