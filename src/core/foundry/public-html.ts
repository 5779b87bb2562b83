const LINK = /@\w+\[[^\]]*\](?:\{([^}]*)\})?/g;

export function parsedHtml(html: string): HTMLElement {
  return new DOMParser().parseFromString(html, "text/html").body;
}

/** Rich text, which Foundry's server has sanitised, as anyone may read it. Secret blocks go, and a link leaves its label. */
export function publicHtml(html: string): string {
  if (!html) return "";
  const body = parsedHtml(html);
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.innerHTML.replace(LINK, "$1");
}
