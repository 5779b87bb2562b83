import { type Actions, showSheet } from "../forms/actions.ts";
import type { Changes } from "../forms/commit.ts";
import { type GameDefinition, gameOf } from "../foundry/games.ts";
import { notify, t } from "../foundry/i18n.ts";
import { partial } from "../foundry/templates.ts";
import { correct } from "../referee/corrections.ts";
import { valueAt } from "../referee/effects.ts";
import { refuse } from "../rules/refusal.ts";
import { askForm, optionsOf } from "./dialog.ts";
import { PrivateNotes } from "./private-notes.ts";
import { save, SheetScreen } from "./sheet.ts";
import type { Shortcut } from "./shortcuts.ts";

/** The frame of every actor sheet: header, panes, notes, and the GM's own pane. */
export abstract class ActorScreen extends SheetScreen<Actor> {
  protected readonly body = "core/actor";
  /** The template beside the name, and that of each pane of its own. */
  protected abstract readonly header: string;
  protected abstract readonly panes: Record<string, string>;
  protected pane = "play";
  readonly #privateNotes = new PrivateNotes(this.document);

  get #game(): GameDefinition {
    return gameOf(this.document.type);
  }

  protected override view(): object {
    const gm = game.user.isGM && !this.document.pack;
    const panes: Record<string, string | undefined> = { ...this.panes, notes: undefined, ...(gm && { gm: "core/gm" }) };
    const template = panes[this.pane];
    return {
      ...super.view(),
      header: partial(this.header),
      pane: this.pane,
      paneBody: template && partial(template),
      panes: optionsOf(Object.keys(panes), "Pane", this.pane),
      ...(gm && this.pane === "gm" && { overrides: this.#correctables(), privateNotes: this.#privateNotes.view() }),
    };
  }

  #correctables(): object[] {
    const { system } = this.document;
    return ("correctables" in system ? system.correctables() : []).map(
      ({ target, path, label, subject, max, choices }) => {
        const value = valueAt(target.uuid, path) ?? 0;
        const options = choices && optionsOf(choices.values, choices.prefix, value);
        return { name: `override:${target.uuid}:${path}`, label: t(label), subject, value, max, options };
      },
    );
  }

  protected item(id: string): Item {
    return this.document.items.get(id) ?? refuse("itemGone");
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      pane: (pane) => {
        this.pane = pane;
        return this.host.render();
      },
      openNotes: () => this.#privateNotes.open().finally(() => this.host.render()),
      editItem: (id) => showSheet(this.item(id)),
      deleteItem: (id) => {
        const item = this.item(id);
        const form = { text: t(`Sheet.deleteText.${item.type}`, { name: item.name }), confirm: t("Sheet.delete") };
        return askForm(this.#game.id, t("Sheet.deleteTitle"), form, () => item.delete());
      },
    };
  }

  protected override changes(): Changes {
    return {
      ...super.changes(),
      item: (value, id = "", path = "") => save(this.item(id), path, value),
      override: (value, target = "", path = "") => correct({ target, path, value: value ?? 0 }),
      privateNotes: (text) => this.#privateNotes.write(String(text)),
    };
  }

  /** What a dropped item becomes on this sheet. */
  protected arriving(item: Item): Item.CreateData {
    return game.items.fromCompendium(item) as Item.CreateData;
  }

  async receive(item: Item): Promise<unknown> {
    if (!this.#game.itemTypes.includes(item.type)) return notify("warn", t("Refusal.wrongItem", { name: item.name }));
    return Item.implementation.create(this.arriving(item), { parent: this.document });
  }

  protected override opened(element: HTMLElement): void {
    super.opened(element);
    element.addEventListener("dragstart", (event) => this.#dragShortcut(event));
  }

  #dragShortcut({ target, dataTransfer }: DragEvent): void {
    const { command, label = "" } = (target as HTMLElement).dataset ?? {};
    if (!command) return;
    const shortcut: Shortcut = {
      type: "soglia",
      name: `${this.document.name}: ${label}`,
      command,
      actor: this.document.uuid,
    };
    dataTransfer?.setData("text/plain", JSON.stringify(shortcut));
  }
}
