import { expect, onTestFinished } from "vitest";
import { seeded } from "../../rules/caos/city.ts";
import { addActor, rigCards, rigDice, run } from "../../support/stage.ts";
import { type Client, openTable, type Table, type TableOptions } from "../../support/table.ts";

const slip = (name: string, tokens: number) => ({ type: "innocence", name, system: { tokens } });
const CAST = {
  villager: {
    type: "villager",
    name: "Agnese",
    player: "Player 1",
    system: { fear: 2, lycanthropy: 1, innocence: 1, reserve: 3 },
    items: [slip("Trust", 1), slip("Faith", 7)],
  },
  hero: {
    type: "hero",
    name: "Lampo",
    player: "Player 1",
    items: [{ type: "power", name: "Bolt", system: { cost: 20, sideEffect: "Static", loss: { pp: 2 } } }],
  },
  npc: { type: "npc", name: "Thug" },
};

/** What a user does with the page, each followed by the time that the table needs to answer. */
export function hands(table: Table) {
  const rest = () => table.advance(1000);
  const find = (root: any, selector: string) => root.querySelector(selector) ?? expect.fail(`No ${selector}`);
  const fire = (element: any, type: string) =>
    element.dispatchEvent(new element.ownerDocument.defaultView.Event(type, { bubbles: true }));
  const field = (root: any, name: string) =>
    root.querySelector(`.tab.active [name="${name}"]`) ?? find(root, `[name="${name}"]`);
  const type = (root: any, name: string, text: string) => {
    const input = Object.assign(field(root, name), { value: text });
    fire(input, "input");
    return input;
  };
  const click = (root: any, action: string, arg?: string | number) => {
    find(
      root,
      `[data-action="${action}"]${arg === undefined ? "" : `:is([data-arg="${arg}"], [data-tab="${arg}"])`}`,
    ).click();
    return rest();
  };
  const enter = (root: any, name: string, text: string) => (fire(type(root, name, text), "change"), rest());
  const done = async <T>(promise: Promise<T>): Promise<T> => {
    const result = await table.until(promise);
    await rest();
    return result;
  };
  const sheet = async (client: Client, { uuid }: { uuid: string }, pane?: string) => {
    const { element } = await done<any>((await client.window.fromUuid(uuid)).sheet.render({ force: true }));
    if (pane) await click(element, "tab", pane);
    return element;
  };
  const panel = async (client: Client) => (await done<any>(client.game.soglia.openPanel())).element;
  const move = (client: Client, message: any, type: string, rest = {}) =>
    done(client.game.soglia.move(message, { type, ...rest }));
  return { rest, field, fire, type, click, enter, done, sheet, panel, move };
}

/** A seeded table, which must end the test with no console error but those of its own `faults`. */
export async function quietTable(options: TableOptions) {
  const table = await openTable({ random: seeded("table"), ...options });
  const isStaged = (error: string) => error.includes("The server refused this request.");
  onTestFinished(() => expect(table.errors.filter((error) => !isStaged(error))).toEqual([]));
  return table;
}

/** A GM, and a player who has a villager and a hero. The documents are the GM's copies. */
export async function scene(generation: 13 | 14, options: TableOptions = {}) {
  const welcomed = { _id: "welcomed00000000", key: "soglia.welcomed", value: "true" };
  const table = await quietTable({ generation, world: { documents: { settings: [welcomed] } }, ...options });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const add = async (data: any) => gm.game.actors.get(await run(gm, addActor, data));
  const [villager, hero, npc] = [await add(CAST.villager), await add(CAST.hero), await add(CAST.npc)];
  await table.advance(2000);
  const tools = hands(table);
  const [trust, faith] = villager.items.contents;

  /** Two dice against one d20. Faces past the second are extra dice. */
  const act = async (d20: number, d6: number[], intent?: string) => {
    run(gm, rigDice, { d20: [d20], d6 });
    const { id } = await tools.done<any>(player.game.soglia.wulfach.act(villager, { pairing: "fear", intent }));
    return gm.game.messages.get(id);
  };
  const rig = (cards: string[]) => run(gm, rigCards, cards);
  const check = async (card: string, asked: object = {}, kind = "check") => {
    rig([card]);
    const { id } = await tools.done<any>(player.game.soglia.caos[kind](hero, { stat: "agi", threshold: 12, ...asked }));
    return gm.game.messages.get(id);
  };
  const pushAll = async (message: any) => {
    for (const die of [0, 1]) await tools.move(player, message, "push", { die });
  };
  return {
    table,
    gm,
    player,
    villager,
    trust,
    faith,
    hero,
    bolt: hero.items.contents[0],
    npc,
    act,
    check,
    rig,
    pushAll,
    ...tools,
  };
}

export const lastMessage = (client: Client) => client.game.messages.contents.at(-1);
export const lastNotice = (client: Client) => client.notifications.at(-1)?.message;
export const textOf = (element: any): string => element.textContent.replace(/\s+/g, " ").trim();
export const dialogOf = (client: Client) => client.document.querySelector('.soglia-app:has([data-action="answer"])');

/** One of the system's strings, as that user reads it. */
export const said = (client: Client, key: string, details = {}) => client.game.i18n.format(`SOGLIA.${key}`, details);
/** The notification for a refusal. */
export const refusal = (client: Client, reason: string, details = {}) => said(client, `Refusal.${reason}`, details);
