import { Hooks } from "../hooks.ts";
import { game, ui } from "../state.ts";
import { chatPane } from "./chat-pane.ts";
import { directoryPane, packsPane } from "./directory.ts";
import { button, type Child, h, refill } from "./dom.ts";
import { settingsPane } from "./settings-pane.ts";

interface Pane {
  label: string;
  content(): Child;
  /** The documents whose changes redraw it. A pane without any is drawn once. */
  follows?: string[];
}

const PANES: Record<string, Pane> = {
  chat: { label: "Chat", content: chatPane },
  combat: { label: "Combat", content: () => h("div", { id: "combat" }) },
  actors: { label: "Actors", content: () => directoryPane(game.actors), follows: ["Actor"] },
  items: { label: "Items", content: () => directoryPane(game.items), follows: ["Item"] },
  cards: { label: "Cards", content: () => directoryPane(game.cards), follows: ["Cards"] },
  journal: { label: "Journal", content: () => directoryPane(game.journal), follows: ["JournalEntry"] },
  compendium: { label: "Packs", content: packsPane, follows: [] },
  settings: { label: "Settings", content: settingsPane, follows: ["Setting"] },
};

export function onChange(names: string[], redraw: () => unknown): void {
  for (const name of names) for (const action of ["create", "update", "delete"]) Hooks.on(action + name, redraw);
}

export class Sidebar {
  readonly element = h("aside", { id: "sidebar", "aria-label": "Sidebar" });
  readonly #tabs = new Map<string, { tab: HTMLElement; body: HTMLElement; pane: Pane }>();

  render(): void {
    for (const [name, pane] of Object.entries(PANES)) {
      const tab = button(pane.label, () => this.changeTab(name), { "data-tab": name });
      const body = h("div", { class: "sandbox-pane", "data-pane": name }, !pane.follows && pane.content());
      onChange(pane.follows ?? [], () => !body.hidden && refill(body, pane.content()));
      this.#tabs.set(name, { tab, body, pane });
    }
    const all = [...this.#tabs.values()];
    this.element.append(
      h(
        "nav",
        { "aria-label": "Sidebar tabs" },
        all.map(({ tab }) => tab),
      ),
      ...all.map(({ body }) => body),
    );
    this.changeTab("chat");
  }

  /** Foundry's starts collapsed. This one is always open. */
  expand(): void {}

  changeTab(chosen: string): void {
    for (const [name, { tab, body, pane }] of this.#tabs) {
      body.hidden = name !== chosen;
      tab.setAttribute("aria-pressed", String(name === chosen));
      if (name === chosen && pane.follows) refill(body, pane.content());
    }
    if (chosen === "chat") ui.chat.scrollBottom();
  }
}
