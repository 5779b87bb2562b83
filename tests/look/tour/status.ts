import type { Guide } from "./guide.ts";

declare const game: any;

/** The bar of a player who has a request waiting, another refused, and a connection that has dropped. Comes last. */
export async function tourStatus(guide: Guide): Promise<void> {
  const { gm, player } = guide;
  // Without its socket the GM's tab referees no more, so the requests stay as they are written.
  await gm.evaluate(() => void game.socket.disconnect());
  await player.evaluate(async () => {
    const line = (text: string) => ({ command: "move", input: JSON.stringify({ move: { type: "say", text } }) });
    const refusal = { reason: "movedOn", details: {} };
    await game.user.setFlag("soglia", "requests", {
      ["a".repeat(16)]: {
        ...line("Sbarro la porta, e aspetto che i passi si allontanino."),
        moment: "",
        at: 1,
        refusal,
      },
      ["b".repeat(16)]: { ...line("Accendo la lanterna."), moment: "", at: 2 },
      ["c".repeat(16)]: { ...line("Chiamo Veit per nome."), moment: "", at: 3 },
      ["d".repeat(16)]: { command: "check", input: "{}", moment: "", at: 4 },
    });
  });
  await guide.keep("bar: requests", "player", "#soglia-bar:has([data-action=withdrawRequest])");
  await guide.keep("bar: stale", "gm", "#soglia-bar:has([data-action=reload])");
}
