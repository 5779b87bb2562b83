// A card's author can edit it. When a referee is demoted or deleted, the sitting one becomes the author of their cards.

import { rememberedReferees, rememberReferees } from "../../foundry/referees.ts";
import { cardAuthors } from "../cards/card-index.ts";

/** Also remembers this user as a referee. Says whether all went well. */
export async function takeOverCards(confirm: () => void): Promise<boolean> {
  const isGM = (id: string): boolean => game.users.get(id)?.isGM ?? false;
  const orphans = (): string[] => [...cardAuthors()].filter(([, author]) => !isGM(author)).map(([card]) => card);
  const updates: object[] = orphans().map((_id) => ({ _id, author: game.user.id }));
  confirm();
  if (updates.length)
    await ChatMessage.implementation.updateDocuments(updates as ChatMessage.UpdateData[]).catch(console.warn);

  // A former referee is trusted only until the last of their cards has been taken over.
  const referees = [game.user.id, ...cardAuthors().values(), ...rememberedReferees().filter(isGM)];
  confirm();
  if (game.user.can("SETTINGS_MODIFY")) await rememberReferees(referees).catch(console.warn);
  return !orphans().length;
}
