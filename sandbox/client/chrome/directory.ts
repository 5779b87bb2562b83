import { ownershipLevel } from "../../common/access.ts";
import type { Data } from "../../common/objects.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { WorldCollection } from "../documents/collections.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { game } from "../state.ts";
import { ask } from "./ask.ts";
import { button, type Child, draggable, dropZone, h, iconButton, labelled, select, toolbar } from "./dom.ts";
import { PlainWindow } from "./plain-window.ts";

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

function entry({ name, img }: Data, dragData: () => Data, open: () => unknown, tools: Child): HTMLElement {
  const label = [!!img && h("img", { src: img, alt: "", draggable: "false" }), String(name)];
  return h("li", draggable(dragData), button(label, open, { class: "sandbox-name" }), tools);
}

async function editOwnership(document: ClientDocument): Promise<void> {
  const field = (id: string, label: string) =>
    labelled(label, Object.assign(select(LEVELS, ownershipLevel(document._source, id)), { name: id }));
  const fields = [field("default", "Everyone"), game.users.players.map(({ id, name }) => field(id, name))];
  const chosen = await ask(`Ownership of ${document.name}`, fields, "Save");
  if (chosen)
    await document.update({
      ownership: Object.fromEntries(Object.entries(chosen).map(([id, level]) => [id, Number(level)])),
    });
}

async function importFile(document: ClientDocument): Promise<void> {
  const input = h("input", { type: "file", accept: ".json", required: true });
  if (await ask(`Overwrite ${document.name}`, labelled("File", input), "Import"))
    await document.importFromJSON((await input.files?.[0]?.text()) ?? "");
}

function showMenu(document: ClientDocument): Promise<unknown> {
  const { name, documentName } = document;
  const { isGM } = game.user;
  const item = (label: string, run: () => unknown) => button(label, () => menu.close().then(run));
  const content = () => [
    documentName === "Actor" && item("Make it my character", () => game.user.update({ character: document.id })),
    isGM && item("Ownership", () => editOwnership(document)),
    isGM && item("Duplicate", () => document.clone({ name: `${name} (Copy)` }, { save: true })),
    item("Export", () => document.exportToJSON()),
    item("Import", () => importFile(document)),
    isGM && item("Delete", async () => (await ask(`Delete ${name}?`, null, "Delete")) && document.delete()),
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
      document.isOwner && iconButton("⋯", `More for ${document.name}`, () => showMenu(document)),
    );
  const documents = collection.filter(({ visible }) => visible).sort((a, b) => a.name.localeCompare(b.name));
  const mayCreate = game.user.can(`${documentName.replace("Entry", "").toUpperCase()}_CREATE`);
  return [
    mayCreate && toolbar(button(`Create ${documentName}`, () => documentClass.createDialog())),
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
      game.user.isGM && iconButton("↓", `Import ${source.name}`, take),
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
