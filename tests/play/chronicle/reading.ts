import { type Client } from "../../support/table.ts";
import { scene, textOf } from "../table/scene.ts";

export const journalOf = (client: Client) => client.game.journal.get("SogliaChronicle0");

export const timesIn = (text: string, part: string): number => text.split(part).length - 1;

/** The usual scene, with ways to read the chronicle and to play what goes in it. */
export async function chronicled(...args: Parameters<typeof scene>) {
  const played = await scene(...args);
  const { gm, player, trust, faith, act, move, pushAll, done } = played;

  /** The book, as a parsed document. */
  const book = async (client: Client) =>
    new client.window.DOMParser().parseFromString(await done(client.game.soglia.chronicle.html()), "text/html");
  return {
    ...played,
    book,
    /** The text of each event, by the title of its chapter. */
    async chapters(client = player): Promise<Record<string, string[]>> {
      const sections = [...(await book(client)).querySelectorAll(".chapter")];
      const eventsIn = (section) => [...section.querySelectorAll("article")].map(textOf);
      return Object.fromEntries(sections.map((section) => [textOf(section.querySelector("h2")), eventsIn(section)]));
    },
    reader: async (client: Client) => (await done<any>(journalOf(client).sheet.render({ force: true }))).element,
    clearChat: () => done(gm.window.ChatMessage.deleteDocuments([], { deleteAll: true })),
    /** Turns “Trust” over, and leaves the act open. */
    async sacrifice(back = "Suspicion") {
      await done(gm.game.soglia.wulfach.writeContrappasso(trust, back));
      const message = await act(20, [1, 2, 3], "Hide the knife");
      await pushAll(message);
      await move(player, message, "sacrifice", { innocence: trust.id });
      return message;
    },
    /** Wins by 2, which consolidates “Faith”. */
    async consolidate() {
      const message = await act(4, [6, 1], "Keep the vigil");
      await move(player, message, "push", { die: 0 });
      await move(player, message, "place", { innocences: { [faith.id]: 1 }, reserve: 1 });
      return message;
    },
  };
}
