import type { Data } from "../../common/objects.ts";
import { h } from "../chrome/dom.ts";
import { escapeHTML } from "../foundry-utils.ts";
import { game } from "../state.ts";

export interface Notice {
  type: string;
  /** As it reads on the screen. */
  message: string;
  permanent: boolean;
}

interface Wording {
  localize?: boolean;
  format?: Data;
  /** For the sandbox's own messages, which are plain text. */
  _text?: boolean;
}

type Options = Wording & { permanent?: boolean; progress?: boolean; console?: boolean };
type Progress = Wording & { message?: string; pct?: number };

interface Notification extends Notice {
  id: number;
  progress: boolean;
  pct: number;
  element: HTMLElement;
  remove(): void;
  update(progress: Progress): void;
}

const MAX_ACTIVE = 5;
const LIFETIME_MS = 5000;
const FINISHED_MS = 500;

function htmlOf(message: unknown, { localize, format, _text }: Wording): string {
  const key = message instanceof Error ? message.message : String(message);
  const text = localize || format ? game.i18n.format(key, format) : key;
  return _text ? escapeHTML(text) : text;
}

/** Five show at once. The rest wait their turn, for ever if those five are permanent. */
export class Notifications {
  readonly element = h("div", { id: "notifications", role: "status" });
  readonly #listener: ((notice: Notice) => void) | undefined;
  readonly #all = new Map<number, Notification>();
  #lastId = 0;

  constructor(listener?: (notice: Notice) => void) {
    this.#listener = listener;
  }

  /** The message is HTML, so a name in it must be escaped. As in Foundry, it also goes to the console. */
  notify(message: unknown, type = "info", options: Options = {}): Notification {
    const id = ++this.#lastId;
    const remove = () => this.remove(id);
    const element = h("p", { class: `notification ${type}`, innerHTML: htmlOf(message, options), onclick: remove });
    element.classList.toggle("progress", !!options.progress);
    const notice = { type, message: element.textContent, permanent: !!options.permanent };
    const update = (progress: Progress) => this.update(id, progress);
    const notification = { ...notice, id, element, progress: !!options.progress, pct: 0, remove, update };
    this.#all.set(id, notification);
    this.#showWaiting();
    if (options.console ?? true)
      console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](notice.message);
    this.#listener?.(notice);
    return notification;
  }

  info(message: unknown, options?: Options): Notification {
    return this.notify(message, "info", options);
  }

  success(message: unknown, options?: Options): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: unknown, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: Options): Notification {
    return this.notify(message, "error", options);
  }

  /** A progress bar stays until `pct` reaches 1. */
  update(which: Notification | number, { message, pct, ...wording }: Progress): void {
    const notification = this.#find(which);
    if (!notification?.progress) return;
    const { element } = notification;
    if (message) element.innerHTML = htmlOf(message, wording);
    Object.assign(notification, { message: element.textContent, pct: pct ?? notification.pct });
    element.style.setProperty("--pct", `${notification.pct * 100}%`);
    if (notification.pct >= 1) setTimeout(notification.remove, FINISHED_MS);
  }

  has(which: Notification | number): boolean {
    return !!this.#find(which);
  }

  remove(which: Notification | number): void {
    const notification = this.#find(which);
    if (!notification) return;
    notification.element.remove();
    this.#all.delete(notification.id);
    this.#showWaiting();
  }

  clear(): void {
    this.#all.clear();
    this.element.replaceChildren();
  }

  #find(which: Notification | number): Notification | undefined {
    return this.#all.get(typeof which === "number" ? which : which.id);
  }

  #showWaiting(): void {
    for (const { element, permanent, progress, remove } of [...this.#all.values()].slice(0, MAX_ACTIVE)) {
      if (element.parentNode) continue;
      this.element.append(element);
      if (!permanent && !progress) setTimeout(remove, LIFETIME_MS);
    }
  }
}
