import { Chance } from "../../simulation/chance.ts";
import { rigDice, run } from "../../support/stage.ts";
import { type Client, openTable, type Table, type TableOptions } from "../../support/table.ts";

export const RESERVE = 5;

/** The ready table with a referee elected, and a tab for each name. Every villager has tokens to pay. */
export async function seated(names: string[], options: TableOptions): Promise<[Table, ...Client[]]> {
  const table = await openTable({ world: "ready", latency: 40, random: new Chance("referee").next, ...options });
  for (const { type, system } of table.world.documents.actors as any[])
    if (type === "villager" && !options.world) system.reserve = RESERVE;
  const clients: Client[] = [];
  for (const name of names) clients.push(await table.join(name, { render: false }));
  await table.advance(5000);
  return [table, ...clients];
}

/** A character of Player 1, unless another is named, as this tab sees it. */
export function characterOf({ game }: Client, type: string, player = "Player 1"): any {
  return game.actors.find((actor) => actor.type === type && actor.ownership[game.users.getName(player).id] === 3);
}

export const reserveOf = (client: Client): number => characterOf(client, "villager").system.reserve;

/** A small step: one write to the log and one to an actor, and after the reply one to the chronicle. */
export const pay = (client: Client): Promise<any> =>
  client.game.soglia.wulfach.ransom(characterOf(client, "villager"), 1);

/** "made", or the reason for the refusal. */
export function outcome(table: Table, request: Promise<unknown>): Promise<string> {
  return table.until(
    request.then(
      () => "made",
      (error) => error.cause ?? Promise.reject(error),
    ),
  );
}

export function signalsHeard({ frames }: Client, kind: string): any[] {
  return frames!
    .map((frame) => JSON.parse(frame))
    .flatMap(({ event, args }) => (event === "system.soglia" && args[0]?.kind === kind ? [args[0]] : []));
}

/** Sends a request as a script could, without the checks that the API makes first. */
export function sendRaw(client: Client, request: object): string {
  const id = client.window.foundry.utils.randomID();
  const { tab } = signalsHeard(client, "lead").at(-1);
  client.game.socket.emit("system.soglia", { kind: "request", tab, id, ...request });
  return id;
}

/**
 * Wins an act by five, and gives the move that places them. That is the largest step: it writes the card, a slip that
 * consolidates, the actor and a page of the chronicle.
 */
export async function winAct(table: Table, referee: Client, player: Client) {
  const villager = characterOf(player, "villager");
  const slip = villager.items.contents[0];
  await table.write("update", "Item", [{ _id: slip.id, "system.tokens": 4 }], villager.uuid);
  await table.write("update", "Actor", [{ _id: villager.id, system: { fear: 2, lycanthropy: 2, innocence: 2 } }]);
  run(referee, rigDice, { d20: [1, 1], d6: [6, 6] });
  const message = await table.until<any>(player.game.soglia.wulfach.act(villager, { pairing: "fear" }));
  await table.until(player.game.soglia.move(message, { type: "push", die: 0 }));
  await table.settle();
  return () => player.game.soglia.move(message, { type: "place", innocences: { [slip.id]: 4 }, reserve: 1 });
}

export const UNPLACED = { phase: "placing", tokens: 4, reserve: RESERVE, innocence: 2, pages: 0 };
export const PLACED = { phase: "done", tokens: 8, reserve: RESERVE + 1, innocence: 3, pages: 1 };

/** All that the placing writes, as this tab sees it. */
export function placing(client: Client) {
  const { system, items } = characterOf(client, "villager");
  return {
    phase: client.game.messages.contents[0]?.system.phase,
    tokens: items.contents[0].system.tokens,
    reserve: system.reserve,
    innocence: system.innocence,
    pages: client.game.journal.contents
      .flatMap(({ pages }: any) => pages.contents)
      .filter(({ flags }: any) => flags.soglia.events[client.game.messages.contents[0]?.id]?.state).length,
  };
}

/** A plain check by the tab's own hero. */
export const draw = (client: Client): Promise<any> =>
  client.game.soglia.caos.check(characterOf(client, "hero", client.game.user.name), { stat: "pf", threshold: 8 });

export const toldTo = ({ notifications }: Client): string[] => notifications.map(({ message }) => message);

/** The part of the bar that says whom the table waits for. */
export const statusOf = ({ document }: Client): string =>
  document.querySelector("#soglia-bar .s-status")?.textContent.replace(/\s+/g, " ").trim() ?? "";

export async function pressInStatus(table: Table, { document }: Client, action: string): Promise<void> {
  document.querySelector<HTMLElement>(`#soglia-bar [data-action="${action}"]`)!.click();
  await table.advance(1000);
}

export const pushedIn = ({ system }: any): number => system.dice.filter(({ pushed }: any) => pushed).length;
