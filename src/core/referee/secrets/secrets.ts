// What a new referee does about secrets before its first request.

import { explain, notify } from "../../foundry/i18n.ts";
import { tendKey } from "../../seal/key-care.ts";
import { holdsWorldKey } from "../../seal/keys.ts";
import { trustedCard } from "../cards/cards.ts";
import { Interruption } from "../interruption.ts";
import { isExposed, storedForm } from "./veil.ts";

/** Seals what format 1 kept in the clear. It waits for `keyTended` only if it has something to seal. */
export type SealingDuty = (keyTended: Promise<void>, confirm: () => void) => Promise<void>;

/** Sealing takes a key and time, so these run after the migrations and are not among them. */
export const SEALING_DUTIES: SealingDuty[] = [sealOldCards];

/** Without the key they stay as they were, and can still be revealed. */
async function sealOldCards(keyTended: Promise<void>, confirm: () => void): Promise<void> {
  const exposed = game.messages.contents.flatMap((message) => trustedCard(message) ?? []).filter(isExposed);
  if (!exposed.length) return;
  await keyTended;
  if (!holdsWorldKey()) return;
  const updates = exposed.map(async ({ kind, id, state, steps }) => {
    // An effect that undo leaves alone has done its work, and may name a card.
    const trimmed = steps.map((step) => ({
      ...step,
      effects: step.effects?.filter((effect) => "add" in effect || "was" in effect),
    }));
    return { _id: id, system: await storedForm(kind, id, state, trimmed) };
  });
  const sealed = await Promise.all(updates);
  confirm();
  await ChatMessage.implementation.updateDocuments(sealed as ChatMessage.UpdateData[]);
}

let keyTended: Promise<void> | undefined;

/** Each part is done once in a tab's life, however often the tab becomes the referee. */
export async function takeOverSecrets(confirm: () => void): Promise<void> {
  keyTended ??= tendKey().catch((error: unknown) => notify("warn", explain(error), true));
  for (const duty of [...SEALING_DUTIES]) {
    try {
      await duty(keyTended, confirm);
    } catch (error) {
      if (error instanceof Interruption) throw error;
      console.warn(error);
    }
    SEALING_DUTIES.shift();
  }
}
