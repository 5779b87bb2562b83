/** Views ask for the same few texts at every redraw. */
const known = new Map<string, string>();

function read(html: string): string {
  // A template's content loads no picture and runs no script.
  const template = document.createElement("template");
  template.innerHTML = html;
  const { content } = template;
  for (const unseen of content.querySelectorAll(".secret:not(.revealed), script, style")) unseen.remove();
  for (const block of content.querySelectorAll("p, br, li, div, tr, h1, h2, h3, h4, h5, h6")) block.after("\n");
  const labelled = content.textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1");
  return labelled.replace(/\s*\n\s*/g, "\n").trim();
}

/** Rich text as anyone may read it: a line for each paragraph, links by their labels, and no secret block. */
export function plainText(html: string): string {
  const text = known.get(html) ?? read(html);
  known.set(html, text);
  return text;
}

/** Typed text as rich text, with a paragraph for each line. */
export function richText(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}

/** Whether rich text is only paragraphs, so that nothing is lost on the way to plain text and back. */
export function isPlainText(html: string): boolean {
  return !/<(?!\/?p>)|@\w+\[/.test(html);
}
