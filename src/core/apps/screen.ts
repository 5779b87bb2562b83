// What all our windows share. Foundry gives sheets and plain windows different base classes, so each calls in here.

import { type Actions, listen } from "./actions.ts";
import type { Changes } from "./commit.ts";
import { type Drafts, showDrafts } from "./drafts.ts";
import { partial, templatePath, templatesLoaded } from "./templates.ts";
import { tableChanged, watch } from "./watch.ts";

export interface Screen {
  /** The template that fills the window. */
  readonly body: string;
  readonly drafts: Drafts;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  /** Plain data. The window is drawn again whenever this differs. */
  view(): object;
  actions(): Actions;
  changes(): Changes;
  render(): Promise<unknown>;
  /** Adjusts the page to the drafts without drawing it again. */
  showTyped?(): void;
}

export const MAIN_PART = { template: templatePath("core/window"), scrollable: [""] };

const shown = new WeakMap<Screen, string>();
const enlivened = new WeakSet<HTMLElement>();

export async function contextOf(screen: Screen): Promise<object> {
  await templatesLoaded();
  const view = screen.view();
  shown.set(screen, JSON.stringify(view));
  return { body: partial(screen.body), ...view };
}

export function refresh(screen: Screen): void {
  if (screen.rendered && shown.get(screen) !== JSON.stringify(screen.view())) void screen.render();
}

/** Call after each render. Says whether the window has just been opened. */
export function enliven(screen: Screen): boolean {
  const { element, drafts } = screen;
  showDrafts(element, drafts);
  screen.showTyped?.();
  if (enlivened.has(element)) return false;
  enlivened.add(element);
  listen(element, {
    drafts,
    actions: () => screen.actions(),
    changes: () => screen.changes(),
    typed() {
      screen.showTyped?.();
      refresh(screen);
    },
  });
  const stop = watch(() => (element.isConnected ? refresh(screen) : stop()));
  // Something may have changed while the window was on its way.
  tableChanged();
  return true;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window that is not the sheet of a document. */
export abstract class Window extends HandlebarsApplicationMixin(ApplicationV2) implements Screen {
  static override DEFAULT_OPTIONS: object = { classes: ["soglia-app"] };
  static override PARTS = { main: MAIN_PART };

  abstract readonly body: string;
  readonly drafts: Drafts = {};

  abstract view(): object;
  abstract actions(): Actions;

  changes(): Changes {
    return {};
  }

  protected override _prepareContext(): Promise<object> {
    return contextOf(this);
  }

  protected override async _onRender(
    ...args: Parameters<foundry.applications.api.ApplicationV2["_onRender"]>
  ): Promise<void> {
    await super._onRender(...args);
    if (enliven(this) && this.hasFrame)
      (
        this.element.querySelector<HTMLElement>("[data-focus]") ?? this.element.querySelector<HTMLElement>(".soglia")
      )?.focus();
  }
}
