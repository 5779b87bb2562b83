/** Thrown by a check that could not be made. The message says why. */
export class Skipped extends Error {}

/** One thing that we assume of Foundry. It throws if that does not hold. */
export type Diagnostic = (trial: Trial) => Promise<unknown>;

/** Failures are in English, since they are meant for a bug report. */
export function assume(holds: unknown, assumption: string): asserts holds {
  if (!holds) throw new Error(`Expected that ${assumption}.`);
}

/** Marks the documents that a check makes. They are found by this mark, so an interrupted run is cleaned up too. */
export const TRIAL = { name: "Soglia", flags: { soglia: { trial: true } } as object };

export class Trial {
  /** A message that only this GM sees. It is abandoned from the start, since an unfinished card would outlive the run. */
  async message({ system, ...data }: { system?: object; [field: string]: unknown }): Promise<ChatMessage> {
    const message = await ChatMessage.implementation.create({
      content: "<p></p>",
      whisper: [game.user.id],
      flags: TRIAL.flags,
      system: { ...system, steps: [{ n: 0, id: "", user: "", type: "abandon" }] },
      ...data,
    } as ChatMessage.CreateData);
    assume(message, "a chat message can be created");
    return message;
  }

  async cleanUp(): Promise<void> {
    const documents = [...game.actors, ...game.items, ...game.messages, ...game.cards];
    const ours = documents.filter((document) => foundry.utils.getProperty(document, "flags.soglia.trial"));
    await Promise.all(ours.map((document) => (document as Actor).delete()));
  }
}
