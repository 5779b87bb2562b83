import { type Actions, listen } from "../forms/actions.ts";
import type { Changes } from "../forms/commit.ts";
import { type Drafts, showDrafts } from "../forms/drafts.ts";
import { partial, templatePath, templatesLoaded } from "../foundry/templates.ts";
import { tableChanged, watch } from "../foundry/watch.ts";

export const MAIN_PART = { template: templatePath("core/window"), scrollable: [""] };

/** The Foundry application that a screen is shown in. */
export interface Host {
  readonly element: HTMLElement;
  readonly rendered: boolean;
  readonly hasFrame: boolean;
  render(): Promise<unknown>;
  close(options: { animate: boolean }): Promise<unknown>;
}

/**
 * What a window or a sheet shows and does. It is apart from Foundry's application classes, which must exist at start,
 * so that its code can be loaded when it is first wanted.
 */
export abstract class Screen<H extends Host = Host> {
  /** The template that fills the window. */
  protected abstract readonly body: string;
  protected readonly drafts: Drafts = {};
  #shown = "";
  #element?: HTMLElement;

  constructor(protected readonly host: H) {}

  /** Plain data. The window is drawn again whenever this differs. */
  protected abstract view(): object;
  protected abstract actions(): Actions | Promise<Actions>;
  protected changes?(): Changes;
  /** Adjusts the page to the drafts without drawing it again. */
  protected showTyped?(): void;
  /** Runs while the window is still in the page. */
  closing?(): void;
  /** May leave parts out of a render. */
  chooseParts?(options: { isFirstRender?: boolean; parts?: string[] }): void;

  /** Runs each time that the window is opened. */
  protected opened(element: HTMLElement): void {
    if (this.host.hasFrame)
      (element.querySelector<HTMLElement>("[data-focus]") ?? element.querySelector(".soglia"))?.focus();
  }

  async context(): Promise<object> {
    await templatesLoaded();
    const view = this.view();
    this.#shown = JSON.stringify(view);
    return { body: partial(this.body), ...view };
  }

  /** Call after each render. */
  drawn(): void {
    const { element } = this.host;
    showDrafts(element, this.drafts);
    this.showTyped?.();
    if (element === this.#element) return;
    this.#element = element;
    listen(element, {
      drafts: this.drafts,
      actions: () => this.actions(),
      changes: () => this.changes?.() ?? {},
      typed: () => {
        this.showTyped?.();
        this.#refresh();
      },
    });
    const stop = watch(() => (element.isConnected ? this.#refresh() : stop()));
    // Something may have changed while the window was on its way.
    tableChanged();
    this.opened(element);
  }

  protected close(): Promise<unknown> {
    return this.host.close({ animate: false });
  }

  #refresh(): void {
    if (this.host.rendered && this.#shown !== JSON.stringify(this.view())) void this.host.render();
  }
}
