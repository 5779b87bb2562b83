import type { Data } from "../../common/objects.ts";

function valueOf(field: HTMLInputElement): unknown {
  if (field.type === "checkbox") return field.checked;
  const isNumber = ["number", "range"].includes(field.type) || field.dataset.dtype === "Number";
  if (isNumber) return field.value === "" ? null : Number(field.value);
  return field.dataset.dtype === "Boolean" ? field.value === "true" : field.value;
}

/** Every enabled field of a form, changed or not, under its dotted name. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLElement) {
    for (const field of form.querySelectorAll<HTMLInputElement>(
      "input[name], select[name], textarea[name], prose-mirror[name]",
    )) {
      if (!field.disabled && (field.type !== "radio" || field.checked)) this.object[field.name] = valueOf(field);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
  }
}
