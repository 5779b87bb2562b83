// W13, W14: the back of a slip is sealed in its author's browser, and opened by the referee at the flip.

import * as v from "valibot";
import { explain, notify } from "../../core/foundry/i18n.ts";
import { parseInput, textInput, uuidInput } from "../../core/foundry/input.ts";
import { itemAt } from "../../core/foundry/people.ts";
import { command } from "../../core/referee/commands.ts";
import { seal } from "../../core/referee/secrets/key-commands.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { unseal } from "../../core/seal/seal.ts";
import { InnocenceData } from "../data/innocence.ts";
import { readTable } from "../data/settings.ts";
import { isFlipped } from "../rules/villager.ts";

const PURPOSE = "contrappasso";
const MARK_LENGTH = 24;
const backInput = textInput({ max: LIMITS.line, required: true });
/** Base64 of the longest text, in the widest characters. */
const ciphertext = textInput({ max: 5 * LIMITS.line, required: true });

export function slipAt(uuid: string): InnocenceData {
  const system = itemAt(uuid)?.system;
  return system instanceof InnocenceData ? system : refuse("noSuchSlip");
}

export function writableBy(user: User, uuid: string): InnocenceData {
  const slip = slipAt(uuid);
  const closed = slip.whyNotWrite(user);
  return closed ? refuse(closed) : slip;
}

/** Tells one seal from another. It is "" for a blank back. */
export function sealMark(slip: InnocenceData): string {
  return slip.isSealed ? slip.sealed.text.slice(-MARK_LENGTH) : "";
}

/** W13: nobody replaces another's back without knowing that it is there. */
function refuseIfOvertaken(slip: InnocenceData, user: User, seen: string): void {
  const { author } = slip.sealed;
  if (slip.isSealed && sealMark(slip) !== seen && author !== user.id)
    refuse("writtenMeanwhile", { name: game.users.get(author)?.name ?? "?" });
}

const wordingInput = v.optional(textInput({ max: LIMITS.line }));

/** `wording` is the front, and `seen` the mark of the seal, as the writer saw them. */
const storeSealedBack = command(
  "sealBack",
  v.object({ slip: uuidInput, sealed: ciphertext, wording: wordingInput, seen: v.optional(v.string(), "") }),
  async (input, call) => {
    const slip = writableBy(call.user, input.slip);
    if (isFlipped(slip)) refuse("flippedMeanwhile");
    refuseIfOvertaken(slip, call.user, input.seen);
    const sealed = { text: input.sealed, for: slip.parent.uuid, author: call.user.id };
    call.confirm();
    await slip.parent.update({ system: { sealed, wording: input.wording ?? slip.parent.name } });
    return slipAt(input.slip).sealed.text === input.sealed ? undefined : refuse("writeFailed");
  },
  { anyTime: true },
);

/** W13: the back of a reworded slip stays as it is. */
export const keepBack = command(
  "keepBack",
  v.object({ slip: uuidInput, wording: wordingInput }),
  async (input, call) => {
    const slip = writableBy(call.user, input.slip);
    call.confirm();
    await slip.parent.update({ system: { wording: input.wording ?? slip.parent.name } });
    return undefined;
  },
  { anyTime: true },
);

/**
 * A slip that was turned over with nothing showing has no secret to keep. Without a text, its seal is tried again,
 * since the key may be back. Gives the id of the note, if there was something to show.
 */
export const showBack = command(
  "showBack",
  v.object({ slip: uuidInput, text: v.optional(backInput) }),
  async (input, call) => {
    const slip = writableBy(call.user, input.slip);
    if (!isFlipped(slip)) refuse("notNow");
    const text = input.text ?? (await openBack(input.slip));
    if (!text) return undefined;
    const details = { name: slip.parent.actor?.name ?? "", slip: slip.parent.name };
    const note = { game: "wulfach", kind: "lateBack", details, text, chronicleDay: readTable().day } as const;
    return postNote(call, note, [{ target: input.slip, path: "system.contrappasso", set: text }]);
  },
);

/** `seen` is the mark of the seal that the writer knows of. */
export async function writeContrappasso(
  item: { uuid: string } | undefined,
  typed: string,
  seen?: string,
): Promise<void> {
  const slip = item?.uuid ?? refuse("noSuchSlip");
  const { text } = parseInput(v.object({ text: backInput }), { text: typed });
  const data = writableBy(game.user, slip);
  if (isFlipped(data)) return void (await showBack({ slip, text }));
  const known = { wording: data.parent.name, seen: seen ?? sealMark(data) };
  refuseIfOvertaken(data, game.user, known.seen);
  await storeSealedBack({ slip, ...known, sealed: await seal(text, PURPOSE, slip) }, text);
}

/** The back of a slip, or "" if it is blank or cannot be opened. The ciphertext stays, and play goes on. */
export async function openBack(uuid: string): Promise<string> {
  const { sealed } = slipAt(uuid);
  try {
    // Always with the slip's own UUID, so that flipping a copy cannot reveal the original.
    return sealed.text && parseInput(backInput, await unseal(sealed.text, PURPOSE, uuid));
  } catch (error) {
    notify("warn", explain(error));
    return "";
  }
}
