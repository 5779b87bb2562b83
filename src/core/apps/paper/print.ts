import { gameOf } from "../../foundry/games.ts";
import { plainText } from "../../foundry/plain-text.ts";
import { refuse } from "../../rules/refusal.ts";
import { paperOf } from "./game-paper.ts";
import { loadPress } from "./load-press.ts";
import type { PaperSheet } from "./press/printing.ts";

/** Opens the browser's print dialog on one A4 page. */
export async function printSheet(sheet: PaperSheet): Promise<void> {
  await (await loadPress()).printSheet(sheet);
}

export async function printActor(actor: Actor): Promise<void> {
  if (!actor.testUserPermission(game.user, "OBSERVER")) refuse("notYours");
  const heading = { name: actor.name, img: actor.img ?? "", kind: game.i18n.localize(`TYPES.Actor.${actor.type}`) };
  const { id } = gameOf(actor.type);
  const notes = plainText(String(foundry.utils.getProperty(actor, "system.notes") ?? ""));
  await printSheet({ game: id, title: actor.name, view: { ...heading, notes, ...paperOf(actor).sheet(actor) } });
}
