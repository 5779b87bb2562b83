import { type Actions, openSheet, showSheet } from "../forms/actions.ts";
import type { Changes } from "../forms/commit.ts";
import { GAMES, shownGames } from "../foundry/games.ts";
import { addSamples, packFor } from "../foundry/samples.ts";
import { partial } from "../foundry/templates.ts";
import { allCards, type ChatCard } from "../referee/cards.ts";
import { CHRONICLE_ID } from "../referee/chronicle.ts";
import { refuse } from "../rules/refusal.ts";
import { openPanel, windowsOf } from "./open.ts";
import { Screen } from "./screen.ts";

function waitingFor(card: ChatCard): object[] {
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

async function openRules(id: string): Promise<unknown> {
  const journals = (await packFor("rules").getDocuments()) as JournalEntry[];
  return showSheet(journals.find((journal) => journal.getFlag("soglia", "game") === id) ?? refuse("noJournal"));
}

/** What the buttons of the bar and the panel do. */
export function tableActions(): Actions {
  const shared: Actions = {
    panel: openPanel,
    sheet: openSheet,
    samples: (id) => addSamples(GAMES.filter((added) => added.id === id)),
    chronicle: () => showSheet(game.journal.get(CHRONICLE_ID) ?? refuse("noJournal")),
    rules: openRules,
  };
  return Object.assign(shared, ...GAMES.map((added) => windowsOf(added).actions)) as Actions;
}

/** The whole table on one screen. */
export class Panel extends Screen {
  protected readonly body = "core/panel";

  protected view(): object {
    return {
      sections: shownGames().map((shown) => ({
        id: shown.id,
        body: partial(`${shown.id}/panel`),
        ...windowsOf(shown).panel(),
      })),
      waiting: allCards().flatMap(waitingFor),
      chronicle: game.journal.has(CHRONICLE_ID),
    };
  }

  protected actions(): Actions {
    return tableActions();
  }

  protected override changes(): Changes {
    return Object.assign({}, ...GAMES.map((added) => windowsOf(added).changes)) as Changes;
  }
}
