/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { type Data, expandObject } from "../../common/objects.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, game } from "../state.ts";
import { type AppOptions, ApplicationV2, type RenderOptions } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import { TextEditor } from "./text-editor.ts";

export class DocumentSheetV2<T extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    form: {
      async handler(this: DocumentSheetV2, _event: Event, _form: HTMLElement, data: FormDataExtended) {
        if (this.isEditable) await this.document.update(expandObject(data.object));
      },
    },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const { uuid } = options.document as T;
    return {
      ...super._initializeApplicationOptions(options),
      uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}`,
    };
  }

  get document(): T {
    return this.options.document as T;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = CONFIG[documentName as "Actor"].typeLabels[type];
    return `${label && game.i18n.has(label) ? game.i18n.localize(label) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const isLocked = game.packs.get(this.document.pack ?? "")?.locked;
    return !isLocked && this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ((options.renderData as Data | undefined)?.name) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = (this.window.content ?? this.element).querySelectorAll(
      "input, select, textarea, button, fieldset, prose-mirror",
    );
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  get actor(): Actor {
    return this.document;
  }

  get token(): ClientDocument | null {
    return this.document.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.setAttribute("draggable", String(this._canDragStart()));
      element.ondragstart = (event) => {
        void this._onDragStart(event);
        if (event.dataTransfer?.types.length) event.stopPropagation();
      };
    }
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) void this._onDrop(event);
    };
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId ?? "");
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await getDocumentClass(data.type as string)?.fromDropData(data);
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped as Item);
    if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped as Actor);
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  /** An item from elsewhere is copied, never moved. */
  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item)) ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return (await getDocumentClass("Item").create(item.toObject(), { parent: this.actor, keepId })) ?? null;
  }

  async _onSortItem(event: DragEvent, item: Item): Promise<unknown> {
    const targetId = (event.target as Element).closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const order = this.actor.items.contents.sort((a, b) => Number(a._source.sort) - Number(b._source.sort));
    const to = order.findIndex(({ id }) => id === targetId);
    if (to < 0 || targetId === item.id) return undefined;
    const updates = order
      .filter((other) => other !== item)
      .toSpliced(to, 0, item)
      .map(({ id }, at) => ({ _id: id, sort: (at + 1) * 100000 }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
