import { readFileSync } from "node:fs";
import { marked } from "marked";
import { fromRoot } from "../paths.ts";
import { identity, type PackDocument } from "./identity.ts";
import type { Language } from "./sources.ts";

/** Foundry's CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML_FORMAT = 1;

/** A game's page in docs/rules as a journal entry: its title and opening, then a page for each section. */
export function rulesJournal(game: string, lang: Language): PackDocument {
  const markdown = readFileSync(fromRoot(`docs/rules/${game}.${lang}.md`), "utf8");
  const pages = markdown
    .split(/^##? /m)
    .slice(1)
    .map((section, index) => {
      const [name, ...lines] = section.split(/\r?\n/);
      return {
        ...identity("journal.pages", game, `${game}-${index}`),
        name,
        type: "text",
        sort: (index + 1) * 100_000,
        title: { show: true, level: 1 },
        text: { format: HTML_FORMAT, content: marked.parse(lines.join("\n"), { async: false }) },
      };
    });
  return {
    ...identity("journal", game),
    name: pages[0]?.name,
    pages,
    flags: { soglia: { game: game === "caos-city" ? "caos" : game } },
  };
}
