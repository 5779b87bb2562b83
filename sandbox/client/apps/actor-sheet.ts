/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import type { Data } from "../../common/objects.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import type { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Item } from "../documents/item.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { Hooks } from "../hooks.ts";
import type { RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { TextEditor } from "./text-editor.ts";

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
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await getDocumentClass(data.type as string)?.fromDropData(data);
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped as Item);
    if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped as Actor);
    if (dropped?.documentName === "ActiveEffect") await this._onDropActiveEffect(event, dropped as ActiveEffect);
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return (await getDocumentClass("ActiveEffect").create(effect.toObject(), { parent: this.actor })) ?? null;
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
