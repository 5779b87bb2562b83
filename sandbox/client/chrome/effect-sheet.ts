import type { Data } from "../../common/objects.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import { type Change, CHANGE_TYPES } from "../documents/effect-changes.ts";
import { session } from "../state.ts";
import { t } from "../words.ts";
import { type Child, h, labelled, refill, select, toolbar } from "./dom.ts";

function changeRow({ key, type, value }: Partial<Change>, index: number): HTMLElement {
  const types = {
    add: t("Add"),
    multiply: t("Multiply"),
    override: t("Override"),
    upgrade: t("Upgrade"),
    downgrade: t("Downgrade"),
    custom: t("Custom"),
  };
  return toolbar(
    labelled(t("Attribute key"), h("input", { name: `${index}.key`, value: key })),
    labelled(t("Change"), Object.assign(select(types, type), { name: `${index}.type` })),
    labelled(t("Value"), h("input", { name: `${index}.value`, value: String(value ?? "") })),
  );
}

/** A row whose key is empty is dropped, and there is always one such row to fill in. */
function save(this: ActiveEffectConfig, _event: Event, _form: unknown, { object }: FormDataExtended): Promise<unknown> {
  const changes = [...this.document._changes, {}]
    .map((change, at) => ({
      ...change,
      key: object[`${at}.key`],
      type: object[`${at}.type`],
      value: object[`${at}.value`],
    }))
    .filter(({ key }) => key);
  const stored =
    session.generation >= 14
      ? { system: { changes } }
      : { changes: changes.map((change) => ({ ...change, mode: CHANGE_TYPES.indexOf(String(change.type)) })) };
  return this.document.update({ name: object.name, disabled: object.disabled, ...stored });
}

export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["sandbox-window", "active-effect-config"],
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Child> {
    const { name, disabled, _changes } = this.document;
    return [
      labelled(t("Name"), h("input", { name: "name", value: name, required: true })),
      labelled(t("Suspended"), h("input", { name: "disabled", type: "checkbox", checked: disabled })),
      [..._changes, {}].map(changeRow),
      h("button", { type: "submit" }, t("Save")),
    ];
  }

  override _replaceHTML(result: Child, element: HTMLElement): void {
    refill(element, result);
  }
}
