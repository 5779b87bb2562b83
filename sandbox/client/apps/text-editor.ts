import type { Data } from "../../common/objects.ts";
import { h } from "../chrome/dom.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { Roll } from "../roll.ts";
import { CONFIG } from "../state.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

const DOCUMENT_LINKS: Enricher = {
  pattern: /@UUID\[([^\]#]+)[^\]]*\](?:\{([^}]+)\})?/g,
  enricher: ([, uuid, label]) =>
    h(
      "a",
      { class: "content-link", href: "#", "data-link": true, "data-uuid": uuid },
      label ?? fromUuidSync(uuid, { strict: false })?.name ?? uuid,
    ),
};

const INLINE_ROLLS: Enricher = {
  pattern: /\[\[([^/].*?)\]{2,3}/g,
  async enricher([, formula = ""]) {
    try {
      const { total } = await new Roll(formula).evaluate();
      return h("a", { class: "inline-roll inline-result" }, String(total));
    } catch {
      // What is no formula stays as it was written.
      return null;
    }
  },
};

/** What Foundry does to a new message's content before it is stored. */
export async function rollInline(content: string): Promise<string> {
  for (const match of content.matchAll(INLINE_ROLLS.pattern))
    content = content.replace(match[0], (await INLINE_ROLLS.enricher(match, {}))?.outerHTML ?? "$&");
  return content;
}

export async function followLink(event: Event): Promise<void> {
  const link = (event.target as Element).closest?.<HTMLElement>("a[data-link]");
  if (!link) return;
  event.preventDefault();
  const document = await fromUuid(link.dataset.uuid);
  await (document?.sheet ?? document?.parent?.sheet)?.render({ force: true });
}

const textsIn = (node: Node): Text[] =>
  [...node.childNodes].flatMap((child) => (child.nodeType === Node.TEXT_NODE ? (child as Text) : textsIn(child)));

async function enrich(root: HTMLElement, { id, pattern, enricher, onRender }: Enricher, options: Data): Promise<void> {
  for (const text of textsIn(root)) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(id && onRender ? h("enriched-content" as "span", { enricher: id }, element) : element);
    }
  }
}

export const TextEditor = {
  get implementation(): unknown {
    return CONFIG.ux.TextEditor;
  },

  /** The result is a string, so a listener that an enricher adds is lost: that is what `onRender` is for. */
  async enrichHTML(content: string, options: Data = {}): Promise<string> {
    const root = h("div", { innerHTML: content ?? "" });
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [DOCUMENT_LINKS, INLINE_ROLLS, ...CONFIG.TextEditor.enrichers])
      await enrich(root, enricher, options);
    return root.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    } catch {
      return {};
    }
  },
};

export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
