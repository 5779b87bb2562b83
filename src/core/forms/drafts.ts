// What a user has typed or picked and not yet committed. It is kept outside the page, which is redrawn at any time.

export type Drafts = Record<string, string>;
/** An input, a text area or a select. Windows can be detached, so elements are never tested with `instanceof`. */
export type Field = HTMLInputElement;

const FIELDS = "input[name], textarea[name], select[name]";

export function asField(target: EventTarget | null): Field | null {
  const element = target as Field | null;
  return element?.matches(FIELDS) && !element.closest("prose-mirror") ? element : null;
}

function fieldsIn(root: HTMLElement): Field[] {
  return [...root.querySelectorAll<Field>(FIELDS)];
}

/** A checkbox is "on" or "". */
export function textOf(field: Field): string {
  return field.type === "checkbox" ? (field.checked ? "on" : "") : field.value;
}

export function show(field: Field, text: string): void {
  if (field.type === "checkbox") field.checked = Boolean(text);
  else if (field.value !== text) field.value = text;
  field.dataset.draft = "";
}

export function showDrafts(root: HTMLElement, drafts: Drafts): void {
  for (const field of fieldsIn(root)) {
    const draft = drafts[field.name];
    if (draft !== undefined) show(field, draft);
  }
}

/** Every field in an element, as it now reads. */
export function valuesIn(root: HTMLElement): Drafts {
  return Object.fromEntries(fieldsIn(root).map((field) => [field.name, textOf(field)]));
}

export function revert(field: Field): void {
  if (field.matches("select"))
    field.value = (field.querySelector<Field>("[selected]") ?? field.querySelector("option"))?.value ?? "";
  else [field.value, field.checked] = [field.defaultValue, field.defaultChecked];
}

/** Forgets a draft, and puts back what the field showed before in the given elements. */
export function dropDraft(drafts: Drafts, name: string, roots: HTMLElement[]): void {
  Reflect.deleteProperty(drafts, name);
  for (const field of roots.flatMap(fieldsIn).filter((field) => field.name === name)) {
    delete field.dataset.draft;
    revert(field);
  }
}
