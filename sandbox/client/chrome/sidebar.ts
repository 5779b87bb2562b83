import type { Phrase } from "../../common/translate.ts";
import { Hooks } from "../hooks.ts";
import { game, ui } from "../state.ts";
import { t } from "../words.ts";
import { chatPane } from "./chat-pane.ts";
import { directoryPane, packsPane } from "./directory.ts";
import { button, type Child, h, refill } from "./dom.ts";
import { onChange } from "./on-change.ts";
import { scenesPane } from "./scenes.ts";
import { settingsPane } from "./settings-pane.ts";

interface Pane {
  label: Phrase;
  content(): Child;
  /** The documents whose changes redraw it. A pane without any is drawn once. */
  follows?: string[];
  gmOnly?: boolean;
}

const PANES: Record<string, Pane> = {
  chat: { label: "Chat", content: chatPane },
  combat: { label: "Combat", content: () => h("div", { id: "combat" }) },
  scenes: { label: "Scenes", content: scenesPane, follows: ["Scene"], gmOnly: true },
  actors: { label: "Actors", content: () => directoryPane(game.actors), follows: ["Actor"] },
  items: { label: "Items", content: () => directoryPane(game.items), follows: ["Item"] },
  cards: { label: "Cards", content: () => directoryPane(game.cards), follows: ["Cards"] },
  journal: { label: "Journal", content: () => directoryPane(game.journal), follows: ["JournalEntry"] },
  compendium: { label: "Packs", content: packsPane, follows: [] },
  settings: { label: "Settings", content: settingsPane, follows: ["Setting"] },
};

/** `ui.sidebar`. As in Foundry, it starts collapsed to its column of tabs. */
export class Sidebar {
  readonly element = h("aside", { id: "sidebar" });
  readonly tabGroups = { primary: "chat" };
  readonly #tabs = new Map<string, { tab: HTMLElement; body: HTMLElement; pane: Pane }>();
  readonly #toggle = button("", () => this.toggleExpanded(), { "data-action": "toggleState" });
  #expanded = false;

  get expanded(): boolean {
    return this.#expanded;
  }

  render(): void {
    if (this.#tabs.size) return;
    for (const [name, pane] of Object.entries(PANES)) if (game.user.isGM || !pane.gmOnly) this.#add(name, pane);
    const all = [...this.#tabs.values()];
    this.element.setAttribute("aria-label", t("Sidebar"));
    this.element.append(
      h(
        "nav",
        { id: "sidebar-tabs", "aria-label": t("Sidebar tabs") },
        all.map(({ tab }) => tab),
        this.#toggle,
      ),
      h(
        "div",
        { id: "sidebar-content" },
        all.map(({ body }) => body),
      ),
    );
    this.#draw();
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.#expanded): void {
    if (expanded === this.#expanded) return;
    this.#expanded = expanded;
    this.#draw();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  /** Only a click on a tab expands the sidebar too. */
  changeTab(tab: string, group: string): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (tab === this.tabGroups.primary) return;
    this.tabGroups.primary = tab;
    this.#draw();
    if (tab === "chat") void ui.chat.scrollBottom();
    Hooks.callAll("changeSidebarTab", ui[tab] ?? { tabName: tab });
  }

  #add(name: string, pane: Pane): void {
    const open = () => {
      this.changeTab(name, "primary");
      this.expand();
    };
    const tab = button([t(pane.label), name === "chat" && ui.chat._pip], open, { "data-tab": name });
    const body = h("div", { class: "sandbox-pane", "data-pane": name }, !pane.follows && pane.content());
    const redraw = () => void (body.hidden || refill(body, pane.content()));
    onChange(pane.follows ?? [], redraw);
    if (name === "settings") Hooks.on("clientSettingChanged", redraw);
    this.#tabs.set(name, { tab, body, pane });
  }

  #draw(): void {
    this.element.classList.toggle("expanded", this.#expanded);
    document.body.classList.toggle("sandbox-sidebar-open", this.#expanded);
    this.#toggle.textContent = this.#expanded ? "▸" : "◂";
    this.#toggle.setAttribute("aria-label", t(this.#expanded ? "Collapse the sidebar" : "Expand the sidebar"));
    for (const [name, { tab, body, pane }] of this.#tabs) {
      body.hidden = name !== this.tabGroups.primary;
      tab.setAttribute("aria-pressed", String(this.#expanded && !body.hidden));
      if (!body.hidden && pane.follows) refill(body, pane.content());
    }
    ui.chat._onSidebarChange();
  }
}
