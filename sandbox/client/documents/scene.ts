import type { Data } from "../../common/objects.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { game, session } from "../state.ts";
import { ClientDocument } from "./client-document.ts";
import { type EmbeddedCollection, WorldCollection } from "./collections.ts";
import { flag, IdField, named, number, optionalText, type Schema, text } from "./schema.ts";
import { releaseTargets } from "./targets.ts";
import type { TokenDocument } from "./token.ts";

type Background = { src: string | null };

/** V14 keeps the picture on a level, and drops a `background` that is given to the scene itself. */
function pictureFields(): Schema {
  const background = new SchemaField({ src: optionalText() });
  if (session.generation < 14) return { background };
  return { levels: new ArrayField(new SchemaField({ _id: new IdField(), name: named(), background })) };
}

export class Scene extends ClientDocument {
  declare active: boolean;
  declare background?: Background;
  declare levels?: { background: Background }[];
  declare tokenVision: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override documentName = "Scene";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: named(),
      active: flag(),
      navigation: flag(true),
      ...pictureFields(),
      backgroundColor: text({ initial: "#999999" }),
      thumb: optionalText(),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      grid: new SchemaField({ type: number(1), size: number(100), distance: number(1), units: text() }),
      tokenVision: flag(true),
      fog: new SchemaField({ exploration: flag(true) }),
    };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  /** For this tab only. */
  async view(): Promise<this> {
    if (!this.isView) releaseTargets();
    game.scenes._viewedId = this.id;
    session.events.dispatchEvent(new Event("view"));
    return this;
  }

  async activate(): Promise<ClientDocument | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (data.active) this.#onActivate();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) this.#onActivate();
  }

  /** Everyone is pulled here. The scene that was active stops being so without an update of its own. */
  #onActivate(): void {
    if (this.pack) return;
    for (const other of game.scenes.filter((scene) => scene.active && scene !== this))
      other.updateSource({ active: false });
    void this.view();
  }
}

export class Scenes extends WorldCollection<Scene> {
  _viewedId = "";

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(this._viewedId);
  }

  /** The scene that this user is looking at, which for a GM is often not the active one. */
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}
