import { allCards, type Card } from "../chat/card.ts";
import { CHRONICLE_ID } from "../chronicle.ts";
import { type Game, GAMES, shownGames } from "../games.ts";
import { refuse } from "../rules/refusal.ts";
import { addSamples, packFor } from "../samples.ts";
import { type Actions, openSheet } from "./actions.ts";
import type { Changes } from "./commit.ts";
import { Window } from "./screen.ts";
import { partial } from "./templates.ts";

function sections(part: "bar" | "panel"): object[] {
  return shownGames().map((shown) => ({ id: shown.id, body: partial(`${shown.id}/${part}`), ...shown[part]() }));
}

function waitingFor(card: Card): object[] {
  const waiting = card.kind.waiting?.(card);
  // What a hidden card waits for can give its draw away.
  if (!waiting || !(card.message.isContentVisible || waiting.users.includes(game.user))) return [];
  const names = waiting.users.map(({ name }) => name).join(", ");
  return [
    {
      names,
      task: waiting.task,
      me: waiting.users.includes(game.user),
      away: !waiting.users.some(({ active }) => active),
    },
  ];
}

function openJournal(journal: JournalEntry | undefined): unknown {
  return ((journal ?? refuse("noJournal")).sheet as foundry.applications.api.ApplicationV2 | null)?.render({
    force: true,
  });
}

function gameWith(id: string): Game[] {
  return GAMES.filter((known) => known.id === id);
}

function tableActions(): Actions {
  const shared: Actions = {
    panel: openPanel,
    sheet: openSheet,
    samples: (id) => addSamples(gameWith(id)),
    chronicle: () => openJournal(game.journal.get(CHRONICLE_ID)),
    rules: async () => openJournal((await packFor("rules").getDocuments())[0] as JournalEntry | undefined),
  };
  return Object.assign(shared, ...GAMES.map(({ actions }) => actions)) as Actions;
}

/** The whole table on one screen. */
class TablePanel extends Window {
  static override DEFAULT_OPTIONS = {
    id: "soglia-panel",
    window: { title: "SOGLIA.Panel.title", resizable: true },
    position: { width: 680, height: 640 },
  };

  readonly body = "core/panel";

  view(): object {
    return {
      sections: sections("panel"),
      waiting: allCards().flatMap(waitingFor),
      chronicle: game.journal.has(CHRONICLE_ID),
    };
  }

  actions(): Actions {
    return tableActions();
  }

  override changes(): Changes {
    return Object.assign({}, ...GAMES.map(({ changes }) => changes)) as Changes;
  }
}

let panel: TablePanel | undefined;

export function openPanel(): Promise<unknown> {
  return (panel ??= new TablePanel()).render({ force: true });
}

/** What everyone must always see, at the top of the screen. It leans on none of Foundry's own markup. */
export class TableBar extends Window {
  static override DEFAULT_OPTIONS = { id: "soglia-bar", window: { frame: false, positioned: false } };

  readonly body = "core/bar";

  view(): object {
    return { sections: sections("bar") };
  }

  actions(): Actions {
    return tableActions();
  }
}
