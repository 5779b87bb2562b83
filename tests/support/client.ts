import type { File } from "node:buffer";
import path from "node:path";
import type vm from "node:vm";
import type { Notice } from "../../sandbox/client/apps/notifications.ts";
import { Link, type Network } from "./link.ts";
import { PageTime } from "./page-time.ts";
import { openWindow } from "./window.ts";

export interface JoinOptions {
  lang?: string;
  /** False leaves the sidebar, the chat log and the hotbar undrawn, which is much faster. */
  render?: boolean;
  /** "open", the default, expands the sidebar once the page is ready. "collapsed" leaves it as Foundry starts. */
  chat?: "open" | "collapsed";
  /** Milliseconds by which this computer's clock is ahead of the server's. */
  clockSkew?: number;
  /** False keeps no `frames`, for a long run. */
  record?: boolean;
  /** Runs in each new page before the system loads. */
  before?(window: any): void;
}

export interface Room extends Network {
  script: vm.Script;
  random(): number;
}

/** One browser tab. `window` and `game` change when it is reloaded; the records below carry on. */
export class Client {
  window: any;
  readonly notifications: Notice[] = [];
  /** Console errors and uncaught exceptions. An error notification is one too, as in Foundry. */
  readonly errors: string[] = [];
  /** Every frame received, as JSON text. */
  readonly frames: string[] | undefined;
  /** What the page has saved to disk. */
  readonly downloads: File[] = [];
  /** The path of each sound played. */
  readonly sounds: string[] = [];
  closed = true;
  #link!: Link;
  #time!: PageTime;
  #storage: Record<"localStorage" | "sessionStorage", Record<string, string>>;
  #stop = () => {};

  constructor(
    private readonly room: Room,
    readonly userId: string,
    private readonly options: JoinOptions,
  ) {
    this.frames = options.record === false ? undefined : [];
    this.#storage = { localStorage: { "core.language": JSON.stringify(options.lang ?? "en") }, sessionStorage: {} };
  }

  get game(): any {
    return this.window.game;
  }

  get document(): Document {
    return this.window.document;
  }

  /** Opens the page anew, closed or not, and resolves at `ready`. Client settings and `sessionStorage` survive. */
  async reload(): Promise<this> {
    this.close();
    const { clock, host, random, script } = this.room;
    const time = (this.#time = new PageTime(clock));
    const link = (this.#link = new Link(this.room, this, time));
    const isLive = () => this.#link === link && !this.closed;
    const report = (error: any) => void (isLive() && this.errors.push(String(error?.stack ?? error)));
    const { window, importModule, stopTimers } = openWindow(script, {
      clock,
      time,
      clockSkew: this.options.clockSkew ?? 0,
      download: (file) => this.downloads.push(file),
      random,
      report,
      read: (file) => host.files.read(file),
    });
    [this.window, this.closed] = [window, false];
    for (const [name, entries] of Object.entries(this.#storage)) Object.assign(window[name], entries);
    this.options.before?.(window);
    link.connect();
    const onNotice = (notice: Notice) => isLive() && this.notifications.push({ ...notice });
    const reload = () => void (isLive() && this.reload());
    const playSound = (src: string) => {
      this.sounds.push(src);
      if (!src.startsWith("sounds/") && !host.files.read(path.posix.join("/", src)))
        report(`There is no sound ${src}.`);
    };
    const platform = { wire: link, importModule, onNotice, reload, playSound, logOut: () => this.close() };
    await new Promise<void>((resolve, reject) => {
      this.#stop = () => (stopTimers(), resolve());
      window.sandbox.boot({ ...platform, drawn: this.options.render ?? true }).then(resolve, reject);
    });
    if (isLive() && this.options.chat !== "collapsed") window.ui.sidebar.expand();
    return this;
  }

  /** The page stops dead: no timer fires and no frame reaches it. Its promises never settle. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.#storage = {
      localStorage: { ...this.window.localStorage },
      sessionStorage: { ...this.window.sessionStorage },
    };
    this.#link.removeAllListeners().disconnect(false);
    this.#stop();
  }

  /** Cuts the socket and loses the frames in flight. The page lives on, and misses everything until `reconnect`. */
  dropSocket(): void {
    this.#link.disconnect(true);
  }

  reconnect(): void {
    if (!this.closed) this.#link.connect();
  }

  /** The page sleeps, and is not told: no timer fires and frames wait for it. To everyone else it is still connected. */
  freeze(): void {
    this.#time.freeze();
  }

  /** A browser promises no order between overdue timers and waiting frames. Timers first is the harder one. */
  wake(first: "timers" | "frames" = "timers"): void {
    this.#time.wake(first);
  }

  /** Hides the tab: its timers fire only every `ms`, while frames still arrive at once. 0 brings it to the front. */
  throttle(ms: number): void {
    const wasHidden = this.#time.isHidden;
    this.#time.throttle(ms);
    if (wasHidden === this.#time.isHidden || this.closed) return;
    this.#time.receive(() => this.document.dispatchEvent(new this.window.Event("visibilitychange")));
  }

  /** Closes the tab when its `nth` write from now reaches the server, just before or just after it is applied. */
  killAtWrite(nth: number, when: "before" | "after"): void {
    this.#link.killAtWrite(nth, when);
  }

  /** `releaseOthers: false` is a click with Shift held. */
  target(token: unknown, targeted = true, options: { releaseOthers?: boolean } = {}): void {
    this.window.sandbox.setTarget(token, targeted, options);
  }

  /** The message's element in the chat log. */
  card(message: { id: string }): HTMLElement | null {
    return this.document.querySelector(`#sidebar [data-message-id="${message.id}"]`);
  }

  async popOut({ id }: { id: string }): Promise<HTMLElement> {
    const { ChatPopout } = this.window.foundry.applications.sidebar.apps;
    return (await new ChatPopout({ message: this.game.messages.get(id) }).render({ force: true })).element;
  }

  /** Drops drag data, such as `item.toDragData()`, on an element. */
  drop(element: Element, data: unknown): void {
    const event = new this.window.Event("drop", { bubbles: true, cancelable: true });
    element.dispatchEvent(Object.assign(event, { dataTransfer: { getData: () => JSON.stringify(data) } }));
  }
}
