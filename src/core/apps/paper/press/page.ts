/// <reference types="vite/client" />

import storyStyles from "../../../../../styles/core/story.css?raw";
import { embedInStyles, type Pictures } from "./embed.ts";

const SOURCES = import.meta.glob<string>(["/templates/paper/*.hbs", "/styles/paper/*.css"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const compiled = new Map<string, Handlebars.TemplateDelegate>();

export function fill(name: string, context: object): string {
  const source = SOURCES[`/templates/paper/${name}.hbs`];
  const template = compiled.get(name) ?? Handlebars.compile(source, { preventIndent: true });
  compiled.set(name, template);
  return template(context);
}

/** A whole HTML file, which runs no script and asks the network for nothing. `styles` are files in `styles/paper/`. */
export async function standAlone(title: string, body: string, styles: string[], pictures: Pictures): Promise<string> {
  const own = ["base", ...styles].map((name) => SOURCES[`/styles/paper/${name}.css`]);
  const css = await Promise.all([embedInStyles([storyStyles, ...own].join("\n")), pictures.styles()]);
  return fill("page", { title, body, lang: game.i18n.lang, css: css.join("\n") });
}
