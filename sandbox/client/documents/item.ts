/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import type { Data } from "../../common/objects.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { named, type Schema, text } from "./schema.ts";

export class Item extends ClientDocument {
  declare img: string;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = text({
      nullable: true,
      initial: (data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img,
    });
    return { ...super.defineSchema(), name: named(), img };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): ClientDocument | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }
}
