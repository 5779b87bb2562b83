import type { Data } from "../../common/objects.ts";
import { DocumentSheetConfig } from "../apps/sheet-config.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { ActiveEffect } from "../documents/active-effect.ts";
import { Cards } from "../documents/cards.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { JournalEntry, JournalEntryPage, Macro } from "../documents/plain-documents.ts";
import { game } from "../state.ts";
import { t } from "../words.ts";
import { button, type Child, h, labelled, refill, toolbar } from "./dom.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";

function plainSheet<T extends ClientDocument>(content: (document: T) => Child | Promise<Child>) {
  return class PlainSheet extends DocumentSheetV2<T> {
    static override DEFAULT_OPTIONS: Data = {
      classes: ["sandbox-window"],
      position: { width: 560 },
      window: { resizable: true },
    };

    override async _renderHTML(): Promise<Child> {
      return content(this.document);
    }

    override _replaceHTML(result: Child, element: HTMLElement): void {
      refill(element, result);
    }
  };
}

async function pageView(page: JournalEntryPage): Promise<Child> {
  const innerHTML = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
  const onchange = ({ target }: Event) => page.update({ "text.content": (target as HTMLInputElement).value });
  const editor = {
    toggled: true,
    value: page.text.content,
    disabled: !page.isOwner || !!page.pack,
    innerHTML,
    onchange,
  };
  return h("article", {}, h("h2", {}, page.name), h("prose-mirror" as "div", editor));
}

/** A page's own sheet, whose editor is open from the start and writes only when it is saved. */
function pageEditor(page: JournalEntryPage): Child {
  const onchange = ({ target }: Event) => page.update({ "text.content": (target as HTMLInputElement).value });
  const rename = ({ target }: Event) => page.update({ name: (target as HTMLInputElement).value }, { render: false });
  return [
    labelled(t("Name"), h("input", { name: "name", value: page.name, required: true, onchange: rename })),
    h("prose-mirror" as "div", { name: "text.content", value: page.text.content, onchange }),
  ];
}

async function journalView(journal: JournalEntry): Promise<Child> {
  const pages = journal.pages
    .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
    .sort((a, b) => Number(a._source.sort) - Number(b._source.sort));
  const add = () =>
    journal.createEmbeddedDocuments("JournalEntryPage", [
      { name: t("Page {number}", { number: journal.pages.size + 1 }) },
    ]);
  return [await Promise.all(pages.map(pageView)), journal.isOwner && !journal.pack && button(t("Add a page"), add)];
}

const cardsView = (stack: Cards): Child => [
  h("p", {}, t("{left} of {all} cards are available.", { left: stack.availableCards.length, all: stack.cards.size })),
  stack.isOwner &&
    toolbar(
      button(t("Shuffle"), () => stack.shuffle()),
      button(t("Reset"), () => stack.recall()),
    ),
];

const macroView = (macro: Macro): Child => [
  labelled(t("Command"), h("textarea", { name: "command", rows: 6, readonly: !macro.isOwner }, macro.command)),
  toolbar(
    macro.isOwner && h("button", { type: "submit" }, t("Save")),
    button(t("Run"), () => macro.execute()),
  ),
];

export function registerCoreSheets(): void {
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", plainSheet(journalView));
  DocumentSheetConfig.registerSheet(JournalEntryPage, "core", plainSheet(pageEditor));
  DocumentSheetConfig.registerSheet(Cards, "core", plainSheet(cardsView), { makeDefault: true });
  DocumentSheetConfig.registerSheet(Macro, "core", plainSheet(macroView));
}
