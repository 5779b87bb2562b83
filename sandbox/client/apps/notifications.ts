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

type Options = { localize?: boolean; format?: Data; permanent?: boolean; _text?: boolean; console?: boolean };

const LIFETIME_MS = 5000;

export class Notifications {
  readonly element = h("div", { id: "notifications", role: "status" });
  readonly #listener: ((notice: Notice) => void) | undefined;

  constructor(listener?: (notice: Notice) => void) {
    this.#listener = listener;
  }

  /** The message is HTML, so a name in it must be escaped. As in Foundry, it also goes to the console. */
  notify(message: unknown, type = "info", options: Options = {}): Notice {
    const key = message instanceof Error ? message.message : String(message);
    const text = options.localize || options.format ? game.i18n.format(key, options.format) : key;
    const line: HTMLElement = h("p", {
      class: `notification ${type}`,
      innerHTML: options._text ? escapeHTML(text) : text,
      onclick: () => line.remove(),
    });
    const notice = { type, message: line.textContent, permanent: !!options.permanent };
    this.element.append(line);
    if (!options.permanent) setTimeout(() => line.remove(), LIFETIME_MS);
    if (options.console ?? true)
      console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](notice.message);
    this.#listener?.(notice);
    return notice;
  }

  info(message: unknown, options?: Options): Notice {
    return this.notify(message, "info", options);
  }

  warn(message: unknown, options?: Options): Notice {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: Options): Notice {
    return this.notify(message, "error", options);
  }
}
