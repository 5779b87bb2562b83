/// <reference types="vite/client" />

/** The build puts every template in the script, so that nothing waits for the server when it is first drawn. */
const SOURCES = import.meta.glob<string>(["/templates/**/*.hbs", "!/templates/paper/*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** `name` is the file's path under `templates/`, without the extension. */
export function templatePath(name: string): string {
  return `systems/soglia/templates/${name}.hbs`;
}

/** The name under which a template can be used in another. */
export function partial(name: string): string {
  return `soglia/${name}`;
}

/** Foundry fetches a template only if no partial is registered under its path. */
export function registerTemplates(): void {
  for (const [file, source] of Object.entries(SOURCES)) {
    const name = file.slice("/templates/".length, -".hbs".length);
    const template = Handlebars.compile(source, { preventIndent: true });
    compiled.set(name, template);
    Handlebars.registerPartial({ [partial(name)]: template, [templatePath(name)]: template });
  }
}

/** Foundry turns `[[1d6]]` and `@UUID[…]` in stored HTML into rolls and links, unless the brackets stand apart. */
export function inert(html: string): string {
  return html.replaceAll("[", "<span>[</span>");
}

export function render(name: string, context: object): string {
  const template = compiled.get(name);
  if (!template) throw new Error(`There is no template ${name}.`);
  return template(context);
}
