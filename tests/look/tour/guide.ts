import type { Page } from "@playwright/test";

declare const game: any, foundry: any, fromUuid: any;

/** One screen in one state, as it stood in a user's page. */
export interface Exhibit {
  name: string;
  html: string;
}

type Several<T> = [T, T, T, ...T[]];

export type Seat = "gm" | "player";

const DIALOG = ".soglia-app:has([data-action=answer])";

/** Leads a GM and a player from screen to screen, and keeps a copy of each. */
export class Guide {
  readonly exhibits: Exhibit[] = [];
  #marks = 0;

  constructor(
    readonly gm: Page,
    readonly player: Page,
  ) {}

  /** Waits until the player has everything that the GM, who is the referee, has written. */
  async catchUp(seat: Seat): Promise<void> {
    if (seat === "gm") return;
    const mark = ++this.#marks;
    await this.gm.evaluate(async (mark) => void (await game.user.setFlag("soglia", "tour", mark)), mark);
    await this.player.waitForFunction((mark) => game.users.activeGM.getFlag("soglia", "tour") === mark, mark, {
      polling: 5,
    });
  }

  /** Windows overlap on the way, so this does not use the pointer. */
  press(seat: Seat, selector: string): Promise<void> {
    return this[seat].locator(selector).first().dispatchEvent("click");
  }

  async keep(name: string, seat: Seat, selector: string): Promise<void> {
    const html = await this[seat].locator(selector).evaluate((element) => element.outerHTML);
    this.exhibits.push({ name: `${name} (${seat})`, html });
  }

  async close(seat: Seat, selector: string): Promise<void> {
    await this.press(seat, `${selector} [data-action=close]`);
    await this[seat].locator(selector).waitFor({ state: "detached" });
  }

  async dialog(name: string, seat: Seat, opener: string): Promise<void> {
    await this.press(seat, opener);
    await this.keep(`dialog: ${name}`, seat, DIALOG);
    await this.close(seat, DIALOG);
  }

  /** Keeps every pane of a document's sheet, and the dialogs that these actions open from its first pane. */
  async sheet(name: string, seat: Seat, uuid: string, dialogs: string[] = []): Promise<void> {
    await this.catchUp(seat);
    const id = await this[seat].evaluate(
      async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).element.id,
      uuid,
    );
    const sheet = `[id="${id}"]`;
    const tabs = this[seat].locator(`${sheet} [data-action=tab]`);
    const panes = await tabs.evaluateAll((tabs) => tabs.map((tab) => tab.dataset.tab));
    if (!panes.length) await this.keep(`sheet: ${name}`, seat, sheet);
    for (const pane of panes.reverse()) {
      await this.press(seat, `${sheet} [data-action=tab][data-tab=${pane}]`);
      await this.keep(`sheet: ${name}, ${pane}`, seat, `${sheet}:has(.tab.active[data-tab=${pane}])`);
    }
    for (const action of dialogs) await this.dialog(`${name}, ${action}`, seat, `${sheet} [data-action=${action}]`);
    await this.close(seat, sheet);
  }

  /** Keeps the bar and the panel, and the dialogs that these actions open from the panel. */
  async table(name: string, seat: Seat, dialogs: string[] = []): Promise<void> {
    await this.catchUp(seat);
    await this[seat].evaluate(async () => {
      await game.soglia.openPanel();
      await foundry.applications.instances.get("soglia-bar").render();
    });
    await this.keep(`bar: ${name}`, seat, "#soglia-bar");
    await this.keep(`panel: ${name}`, seat, "#soglia-panel");
    for (const action of dialogs) await this.dialog(action, seat, `#soglia-panel [data-action=${action}]`);
    await this.close(seat, "#soglia-panel");
  }

  /** Keeps the newest card as each seat sees it. */
  async card(name: string, seats: Seat[] = ["player"]): Promise<void> {
    for (const seat of seats) {
      await this.catchUp(seat);
      const html = await this[seat].evaluate(
        async () => (await game.messages.contents.at(-1).renderHTML()).querySelector("[data-card]").outerHTML,
      );
      this.exhibits.push({ name: `card: ${name} (${seat})`, html });
    }
  }

  /** Makes moves on the newest card. */
  async move(seat: Seat, ...moves: object[]): Promise<void> {
    await this.catchUp(seat);
    await this[seat].evaluate(async (moves) => {
      for (const move of moves) await game.soglia.move(game.messages.contents.at(-1), move);
    }, moves);
  }

  /** Calls the macro API, as in `"caos.check"`. An argument, or a `target`, that is a UUID stands for its document. */
  async call(seat: Seat, path: string, ...args: unknown[]): Promise<void> {
    await this.catchUp(seat);
    await this[seat].evaluate(
      async ({ path, args }) => {
        const found = async (arg: any) => (/^Actor\./.test(arg) ? fromUuid(arg) : arg);
        const resolve = async (arg: any) => (arg?.target ? { ...arg, target: await found(arg.target) } : found(arg));
        await foundry.utils.getProperty(game.soglia, path)(...(await Promise.all(args.map(resolve))));
      },
      { path, args },
    );
  }

  async update(uuid: string, changes: object): Promise<void> {
    await this.gm.evaluate(async ({ uuid, changes }) => void (await (await fromUuid(uuid)).update(changes)), {
      uuid,
      changes,
    });
  }

  async set(setting: string, value: unknown): Promise<void> {
    await this.gm.evaluate(async ({ setting, value }) => void (await game.settings.set("soglia", setting, value)), {
      setting,
      value,
    });
  }

  /** The actors of a type and their items, by UUID. */
  cast(type: string): Promise<Several<{ uuid: string; items: Several<string> }>> {
    return this.gm.evaluate(
      (type) =>
        game.actors
          .filter((actor: any) => actor.type === type)
          .map(({ uuid, items }: any) => ({ uuid, items: items.map((item: any) => item.uuid) })),
      type,
    );
  }
}

export const idOf = (uuid: string) => uuid.split(".").at(-1)!;
