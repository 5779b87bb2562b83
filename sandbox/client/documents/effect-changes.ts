import { ACTIVE_EFFECT_MODES } from "../../common/constants.ts";
import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { DataField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { number, type Schema, text } from "./schema.ts";

/** V14's shape. V13 has a `mode` in place of `type`, and no phases. */
export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number | null;
}

/** In the order of V13's modes. */
export const CHANGE_TYPES = Object.keys(ACTIVE_EFFECT_MODES).map((mode) => mode.toLowerCase());

export const changesOfV13 = (): ArrayField =>
  new ArrayField(
    new SchemaField({ key: text(), value: text(), mode: number(ACTIVE_EFFECT_MODES.ADD), priority: number(null) }),
  );

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = {
      key: text(),
      type: text({ initial: "add" }),
      value: new DataField({ nullable: true, initial: "" }),
      phase: text({ initial: "initial" }),
      priority: number(null),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

export const fromV13 = ({ mode = ACTIVE_EFFECT_MODES.ADD, ...change }: Data): Change =>
  ({ type: CHANGE_TYPES[mode as number] ?? "custom", phase: "initial", ...change }) as Change;

export const priorityOf = ({ priority, type }: Change): number => priority ?? CHANGE_TYPES.indexOf(type) * 10;

function changed(current: unknown, { type, value }: Change): unknown {
  if (typeof current === "string") return { add: current + String(value), override: String(value) }[type];
  if (typeof current === "boolean") return type === "override" ? String(value) === "true" : undefined;
  if (typeof current !== "number" && current !== null) return undefined;
  const [was, amount] = [current ?? 0, Number(value) || 0];
  const results: Data = {
    add: was + amount,
    multiply: was * amount,
    override: amount,
    upgrade: Math.max(was, amount),
    downgrade: Math.min(was, amount),
  };
  return results[type];
}

/** Changes prepared data, and notes it in `overrides`. The result may lie outside the field's limits, or be a fraction. */
export function applyChange(target: object, change: Change, overrides: Data): void {
  const result = changed(getProperty(target, change.key), change);
  if (result === undefined) return;
  setProperty(target as Data, change.key, result);
  setProperty(overrides, change.key, result);
}
