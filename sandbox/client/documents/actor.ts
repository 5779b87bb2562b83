/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { DEFAULT_TOKEN } from "../../common/constants.ts";
import { type Data, deepClone, mergeObject } from "../../common/objects.ts";
import { SchemaField } from "../data/container-fields.ts";
import { game, session } from "../state.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { applyChange, priorityOf } from "./effect-changes.ts";
import { Item } from "./item.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import { named, type Schema, text, tokenSchema } from "./schema.ts";
import type { User } from "./user.ts";
import { getDocumentClass } from "./uuid.ts";

export class Actor extends ClientDocument {
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare overrides: Data;
  declare statuses: Set<string>;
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
      prototypeToken: new SchemaField(tokenSchema()),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _configure(options: Data): void {
    super._configure(options);
    [this.overrides, this.statuses] = [{}, new Set()];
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

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects.values();
    for (const item of this.items.values()) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  override prepareData(): void {
    super.prepareData();
    if (session.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    [this.overrides, this.statuses] = [{}, new Set()];
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase = "initial"): void {
    const effects = this.appliedEffects;
    for (const { statuses } of effects) for (const status of statuses) this.statuses.add(status);
    const changes = effects.flatMap(({ _changes }) => _changes).filter((change) => change.phase === phase);
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b)))
      applyChange(this, change, this.overrides);
  }

  /** It looks only at what this client has, so two calls at once make two effects. */
  async toggleStatusEffect(statusId: string, { active, overlay }: Data = {}): Promise<unknown> {
    const Effect = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId);
    const present = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return !!active;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  getRollData(): unknown {
    return this.system;
  }

  /** There is no canvas, so no token is on it. */
  getActiveTokens(): never[] {
    return [];
  }

  getDependentTokens({ scenes, linked }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    const searched = scenes ? [scenes].flat() : game.scenes.contents;
    const isMine = (token: TokenDocument) => (this.token ? token === this.token : token.actorId === this.id);
    return searched.flatMap(({ tokens }) => tokens.filter((token) => isMine(token) && (token.actorLink || !linked)));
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
    for (const token of this.getDependentTokens()) token._refreshActor();
  }
}
