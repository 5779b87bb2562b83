const compiled = new Map<string, Handlebars.TemplateDelegate>();
let loading: Promise<unknown> = Promise.resolve();

/** `name` is the file's path under `templates/`, without the extension. */
export function templatePath(name: string): string {
  return `systems/soglia/templates/${name}.hbs`;
}

/** The name under which a template can be used in another. */
export function partial(name: string): string {
  return `soglia/${name}`;
}

/** Fetches them all at once at start, so that nothing waits for the server when it is drawn. */
export function loadTemplates(names: string[]): void {
  const { getTemplate } = foundry.applications.handlebars;
  loading = Promise.all(
    names.map(async (name) => compiled.set(name, await getTemplate(templatePath(name), partial(name)))),
  );
}

export function templatesLoaded(): Promise<unknown> {
  return loading;
}

/** Foundry turns `[[1d6]]` and `@UUID[…]` in stored HTML into rolls and links, unless the brackets stand apart. */
export function inert(html: string): string {
  return html.replaceAll("[", "<span>[</span>");
}

export function render(name: string, context: object): string {
  const template = compiled.get(name);
  if (!template) throw new Error(`The template ${name} is not loaded.`);
  return template(context);
}
