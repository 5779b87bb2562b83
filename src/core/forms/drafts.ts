// What a user has typed or picked and not yet committed. It is kept outside the page, which is redrawn at any time.

/** By the key of each field. */
export type Drafts = Record<string, string>;
/** An input, a text area or a select. Windows can be detached, so elements are never tested with `instanceof`. */
export type FormField = HTMLInputElement;

const FIELDS = "input[name], textarea[name], select[name]";

export function asField(target: EventTarget | null): FormField | null {
  const element = target as FormField | null;
  return element?.matches(FIELDS) && !element.closest("prose-mirror") ? element : null;
}

export function fieldsIn(root: HTMLElement): FormField[] {
  return [...root.querySelectorAll<FormField>(FIELDS)];
}

/** A field's name, unless that can come to mean another field, as an index in a list can. Then it has a `data-key`. */
export function keyOf(element: HTMLElement): string {
  return element.dataset.key ?? element.getAttribute("name") ?? "";
}

/** A checkbox is "on" or "". */
export function textOf(field: FormField): string {
  return field.type === "checkbox" ? (field.checked ? "on" : "") : field.value;
}

export function showDraft(field: FormField, text: string): void {
  if (field.type === "radio") field.checked = field.value === text;
  else if (field.type === "checkbox") field.checked = Boolean(text);
  else if (field.value !== text) field.value = text;
  field.dataset.draft = "";
}

export function showDrafts(root: HTMLElement, drafts: Drafts): void {
  for (const field of fieldsIn(root)) {
    const draft = drafts[keyOf(field)];
    if (draft !== undefined) showDraft(field, draft);
  }
}

/** Every field in an element, as it now reads. */
export function valuesIn(root: HTMLElement): Drafts {
  const answering = fieldsIn(root).filter(({ type, checked }) => type !== "radio" || checked);
  return Object.fromEntries(answering.map((field) => [keyOf(field), textOf(field)]));
}

function revert(field: FormField): void {
  delete field.dataset.draft;
  if (field.matches("select"))
    field.value = (field.querySelector<FormField>("[selected]") ?? field.querySelector("option"))?.value ?? "";
  else [field.value, field.checked] = [field.defaultValue, field.defaultChecked];
}

function fieldsWithKey(roots: HTMLElement[], key: string): FormField[] {
  return roots.flatMap(fieldsIn).filter((field) => keyOf(field) === key);
}

/** Forgets a draft, and puts back what the field showed before in the given elements. */
export function dropDraft(drafts: Drafts, key: string, roots: HTMLElement[]): void {
  Reflect.deleteProperty(drafts, key);
  fieldsWithKey(roots, key).forEach(revert);
}

/** Gives back a text that was refused. What has been typed since follows it in a `data-clears` field, and else wins. */
function giveBack(drafts: Drafts, key: string, refused: string, roots: HTMLElement[]): void {
  const fields = fieldsWithKey(roots, key);
  const since = drafts[key];
  const joins = fields.some((field) => "clears" in field.dataset);
  const text = since && joins ? `${refused} ${since}` : (since ?? refused);
  drafts[key] = text;
  for (const field of fields) showDraft(field, text);
}

/** Empties the fields at once, so that someone can type straight on, and fills them again if `send` is refused. */
export async function sendDrafts(
  drafts: Drafts,
  keys: string[],
  roots: () => HTMLElement[],
  send: () => unknown,
): Promise<void> {
  const sent = Object.entries(drafts).filter(([key]) => keys.includes(key));
  for (const [key] of sent) dropDraft(drafts, key, roots());
  try {
    await send();
  } catch (error) {
    for (const [key, text] of sent) giveBack(drafts, key, text, roots());
    throw error;
  }
}
