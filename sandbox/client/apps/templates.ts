import Handlebars from "handlebars";
import type { Data } from "../../common/objects.ts";
import { escapeHTML, fetchWithTimeout } from "../foundry-utils.ts";
import { game } from "../state.ts";
import { notImplemented } from "../strict.ts";

type Template = Handlebars.TemplateDelegate;
type Options = { hash: Data };

export async function getTemplate(path: string, id = path): Promise<Template> {
  if (!(id in Handlebars.partials)) {
    const source = await (await fetchWithTimeout(path)).text();
    Handlebars.registerPartial(id, Handlebars.compile(source));
  }
  return Handlebars.partials[id] as Template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: Data | unknown[], { hash }: Options): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const entries = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object"
      ? [(choice as Data)[valueAttr as string] ?? key, (choice as Data)[labelAttr as string]]
      : [key, choice],
  );
  const options = [...(blank === undefined ? [] : [["", blank]]), ...entries].map(([value, label]) => {
    const text = escapeHTML(localize ? game.i18n.localize(String(label)) : label);
    return `<option value="${escapeHTML(value)}"${String(value) === String(selected) ? " selected" : ""}>${text}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

/** Foundry's helpers and no others: there is none for arithmetic or for ranges. */
export function registerHelpers(): void {
  const values = (args: unknown[]) => args.slice(0, -1);
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Options) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: unknown[]) => new Handlebars.SafeString(values(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Options) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => args.every(Boolean),
    or: (...args: unknown[]) => values(args).some(Boolean),
    selectOptions,
  });
  for (const name of ["numberFormat", "numberInput", "radioBoxes", "formInput", "formGroup", "editor", "timeSince"]) {
    Handlebars.registerHelper(name, () => {
      throw new Error(notImplemented(`template helper ${name}`));
    });
  }
}
