import { bundle } from "lightningcss";
import { fromPackage, fromRoot } from "../paths.ts";
import type { Output } from "./output.ts";

const FONT = /fonts\/([a-z-]+)-(\d{3})(-italic)?\.woff2/g;

/** Bundles the styles, whose URLs are already relative to the system folder, with the fonts that they name. */
export function buildStyles(out: Output): void {
  const css = bundle({ filename: fromRoot("styles/main.css"), minify: true }).code.toString();
  out.write("soglia.css", css);
  for (const [name, family, weight, italic] of css.matchAll(FONT)) {
    const source = `@fontsource/${family}`;
    out.copy(fromPackage(source, `files/${family}-latin-${weight}-${italic ? "italic" : "normal"}.woff2`), name);
    out.copy(fromPackage(source, "LICENSE"), `licenses/${family}.txt`);
  }
}
