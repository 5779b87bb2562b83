/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { DEFAULT_TOKEN } from "../../common/constants.ts";
import { type Data, deepClone, mergeObject } from "../../common/objects.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { ObjectField } from "../data/fields.ts";
import { game } from "../state.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import type { TokenDocument } from "./scene.ts";
import { named, type Schema, text, tokenSchema } from "./schema.ts";
import type { User } from "./user.ts";
import { getDocumentClass } from "./uuid.ts";

const effects = () => new ArrayField(new ObjectField());

export class Item extends ClientDocument {
  declare img: string;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = text({
      nullable: true,
      initial: (data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img,
    });
    return { ...super.defineSchema(), name: named(), img, effects: effects() };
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

export class Actor extends ClientDocument {
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare prototypeToken: { name: string; actorLink: boolean; texture: { src: string | null } };

  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;

  static override defineSchema(): Schema {
    const img = text({
      nullable: true,
      initial: (data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img,
    });
    return {
      ...super.defineSchema(),
      name: named(),
      img,
      effects: effects(),
      prototypeToken: new SchemaField(tokenSchema()),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return !!this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  getRollData(): unknown {
    return this.system;
  }

  /** There is no canvas, so no token is on it. */
  getActiveTokens(): never[] {
    return [];
  }

  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<ClientDocument> {
    const token = {
      ...deepClone(this._source.prototypeToken as Data),
      actorId: this.id,
      name: this.prototypeToken.name || this.name,
    };
    return new (getDocumentClass("Token"))(mergeObject(token, data), options);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src =
      texture.src ?? (data.img || (this.constructor as typeof Actor).getDefaultArtwork(this.toObject()).texture.src);
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }

  /** Unlinked tokens follow their world actor in everything that they have not changed. */
  _refreshTokens(): void {
    for (const scene of game.scenes.values()) {
      for (const token of scene.tokens.values()) if (token.actorId === this.id) token._refreshActor();
    }
  }
}
