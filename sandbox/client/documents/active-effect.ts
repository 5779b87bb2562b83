import type { Data } from "../../common/objects.ts";
import { SetField } from "../data/container-fields.ts";
import { HTMLField, ObjectField } from "../data/fields.ts";
import type { ModelOptions } from "../data/model.ts";
import { CONFIG, game, session } from "../state.ts";
import { ClientDocument } from "./client-document.ts";
import { type Change, changesOfV13, fromV13 } from "./effect-changes.ts";
import { flag, named, optionalText, type Schema, text } from "./schema.ts";

export class ActiveEffect extends ClientDocument {
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare statuses: Set<string>;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...(session.generation < 14 && { changes: changesOfV13() }),
      name: named(),
      img: optionalText(),
      disabled: flag(),
      duration: new ObjectField(),
      description: new HTMLField(),
      origin: optionalText(),
      tint: text({ initial: "#ffffff" }),
      transfer: flag(true),
      statuses: new SetField(named()),
    };
  }

  static override migrateData(source: Data): Data {
    if (session.generation >= 14 && Array.isArray(source.changes)) {
      source.system = { changes: source.changes.map(fromV13), ...(source.system as Data) };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, options: ModelOptions = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const statuses = new Set([statusId, ...(status.statuses ?? [])]);
    if (statuses.size > 1 && !status._id) throw new Error("A status with implicit statuses must have a static _id.");
    const data = { ...status, name: game.i18n.localize(status.name), statuses: [...statuses] };
    return new this.implementation(data, options) as ActiveEffect;
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get isTemporary(): boolean {
    const lasts = ["seconds", "rounds", "turns", "value"].some((unit) => Number(this.duration[unit]) > 0);
    return lasts || (session.generation < 14 && this.statuses.size > 0);
  }

  /** For the sandbox's own use: the stored changes of either generation, in one shape. */
  get _changes(): Change[] {
    if (session.generation < 14) return (this._source.changes as Data[]).map(fromV13);
    return (this._source.system as { changes?: Change[] }).changes ?? [];
  }
}
