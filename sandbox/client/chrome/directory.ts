import type { Data } from "../../common/objects.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { WorldCollection } from "../documents/collections.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { game } from "../state.ts";
import { t } from "../words.ts";
import { ask } from "./ask.ts";
import { createLabel } from "./create-dialog.ts";
import { button, type Child, draggable, dropZone, h, iconButton, labelled, toolbar } from "./dom.ts";
import { editOwnership } from "./ownership.ts";
import { PlainWindow } from "./plain-window.ts";

function entry({ name, img }: Data, dragData: () => Data, open: () => unknown, tools: Child): HTMLElement {
  const label = [!!img && h("img", { src: img, alt: "", draggable: "false" }), String(name)];
  return h("li", draggable(dragData), button(label, open, { class: "sandbox-name" }), tools);
}

async function importFile(document: ClientDocument): Promise<void> {
  const input = h("input", { type: "file", accept: ".json", required: true });
  if (await ask(t("Overwrite {name}", document), labelled(t("File"), input), t("Import")))
    await document.importFromJSON((await input.files?.[0]?.text()) ?? "");
}

function showMenu(document: ClientDocument): Promise<unknown> {
  const { name, documentName } = document;
  const { isGM } = game.user;
  const item = (label: string, run: () => unknown) => button(label, () => menu.close().then(run));
  const content = () => [
    documentName === "Actor" && item(t("Make it my character"), () => game.user.update({ character: document.id })),
    isGM && item(t("Ownership"), () => editOwnership(document)),
    isGM && item(t("Duplicate"), () => document.clone({ name: t("{name} (Copy)", { name }) }, { save: true })),
    item(t("Export"), () => document.exportToJSON()),
    item(t("Import"), () => importFile(document)),
    isGM &&
      item(t("Delete"), async () => (await ask(t("Delete {name}?", { name }), null, t("Delete"))) && document.delete()),
  ];
  const menu = new PlainWindow({ id: "sandbox-menu", window: { title: name }, position: { width: 240 }, content });
  return menu.render({ force: true });
}

export function directoryPane(collection: WorldCollection): Child {
  const { documentClass, documentName } = collection;
  const drop = async (event: DragEvent) => {
    const data = TextEditor.getDragEventData(event);
    const dropped = data.type === documentName && (await documentClass.fromDropData(data));
    if (dropped && (dropped.pack || dropped.parent)) await documentClass.create(collection.fromCompendium(dropped));
  };
  const row = (document: ClientDocument) =>
    entry(
      document._source,
      () => document.toDragData(),
      () => document.sheet?.render({ force: true }),
      document.isOwner && iconButton("⋯", t("More for {name}", document), () => showMenu(document)),
    );
  const documents = collection.filter(({ visible }) => visible).sort((a, b) => a.name.localeCompare(b.name));
  const mayCreate = game.user.can(`${documentName.replace("Entry", "").toUpperCase()}_CREATE`);
  return [
    mayCreate && toolbar(button(createLabel(documentName), () => documentClass.createDialog())),
    h("ul", { class: "sandbox-list", ...dropZone(drop) }, documents.map(row)),
  ];
}

export function showPack(pack: CompendiumCollection): Promise<unknown> {
  const row = (source: Data) => {
    const id = source._id as string;
    const open = async () => (await pack.getDocument(id))?.sheet?.render({ force: true });
    const take = () => game.collections.get(pack.documentName)?.importFromCompendium(pack, id);
    return entry(
      source,
      () => ({ type: pack.documentName, uuid: source.uuid }),
      open,
      game.user.isGM && iconButton("↓", t("Import {name}", source), take),
    );
  };
  const entries = pack.index.contents.sort((a, b) => String(a.name).localeCompare(String(b.name)));
  const content = () => h("ul", { class: "sandbox-list" }, entries.map(row));
  return new PlainWindow({
    id: `pack-${pack.collection}`,
    window: { title: pack.title },
    position: { left: 24, top: 80 },
    content,
  }).render({ force: true });
}

export function packsPane(): Child {
  const row = (pack: CompendiumCollection) =>
    h(
      "li",
      {},
      button(pack.title, () => showPack(pack), { class: "sandbox-name" }),
    );
  return h("ul", { class: "sandbox-list" }, game.packs.filter(({ visible }) => visible).map(row));
}
