import sanitizeHtml from "sanitize-html";
import { kindOf } from "../common/kinds.ts";
import { type Data, getProperty, setProperty } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";

const words = (text: string) => text.split(" ");

// A subset of Foundry's documented ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES.
const RULES: sanitizeHtml.IOptions = {
  allowedTags: words(
    "header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details " +
      "span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li " +
      "dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button fieldset legend " +
      "meter progress textarea output figure figcaption caption img",
  ),
  allowedAttributes: {
    "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang"),
    a: words("href name target rel"),
    button: words("disabled name type value"),
    details: ["open"],
    img: words("src alt width height"),
    input: words("checked disabled name value placeholder type max min readonly step"),
    td: words("colspan rowspan"),
    th: words("colspan rowspan scope"),
  },
  allowedSchemes: words("http https data mailto"),
};

/** Cleans, in a new document or in changes to one, the fields that Foundry or the manifest declares as HTML. */
export function sanitise(manifest: Manifest, name: string, subtype: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[name]?.[subtype as string]?.htmlFields ?? [];
  const paths = [...(kindOf(name).htmlFields ?? []), ...declared.map((field) => `system.${field}`)];
  for (const path of paths.flatMap((field) => [field, `==${field}`])) {
    const html = getProperty(data, path);
    if (html && typeof html === "string") setProperty(data, path, sanitizeHtml(html, RULES));
  }
}
