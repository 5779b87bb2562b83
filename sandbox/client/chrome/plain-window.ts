/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import type { Data } from "../../common/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { type Child, refill } from "./dom.ts";

/** One of the sandbox's own windows. Its content comes from `_content` or from the option `content`. */
export class PlainWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["sandbox-window"], position: { width: 360 } };

  _content(): Child | Promise<Child> {
    return (this.options.content as () => Child | Promise<Child>)();
  }

  override async _renderHTML(): Promise<Child> {
    return this._content();
  }

  override _replaceHTML(result: Child, content: HTMLElement): void {
    refill(content, result);
  }

  override _onClose(_options: Data): void {
    (this.options.onClose as (() => void) | undefined)?.();
  }
}
