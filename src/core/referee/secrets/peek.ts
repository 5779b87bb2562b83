// Opens hidden cards for those who may see them. A GM has the key; anyone else asks the referee.

import * as v from "valibot";
import { idInput, textInput } from "../../foundry/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { KeyPair } from "../../seal/cipher.ts";
import { holdsWorldKey, keysLoaded } from "../../seal/keys.ts";
import { openWith, type SealedFor } from "../../seal/seal.ts";
import { rememberData, sealDataTo } from "../../seal/sealed-data.ts";
import { type CardSecret, type ChatCard, forCard, maySee, trustedCard } from "../cards/cards.ts";
import { command } from "../commands.ts";
import { secretOf } from "./veil.ts";

export const CARDS_AT_ONCE = 20;

const FOR_PEEK: SealedFor = ["peek", ""];

type Shown = { id: string; sealed: string; secret: CardSecret };

/** It lasts as long as this tab, and is stored nowhere. */
let tabKey: KeyPair | undefined;

/** One that cannot be opened stays face down, and a move on it says why. */
async function secretsOf(cards: ChatCard[]): Promise<Shown[]> {
  const opened = await Promise.allSettled(
    cards.map(async (card) => ({ id: card.id, sealed: card.sealed, secret: await secretOf(card) })),
  );
  return opened.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
}

/** Every tab hears the answer, so it is sealed to the key of the one that asked. */
const peek = command(
  "peek",
  v.object({ cards: v.pipe(v.array(idInput), v.maxLength(CARDS_AT_ONCE)), key: textInput({ max: LIMITS.label }) }),
  async ({ cards, key }, { user }) => {
    const asked = cards.flatMap((id) => trustedCard(game.messages.get(id)) ?? []);
    return sealDataTo(key, await secretsOf(asked.filter((card) => card.sealed && maySee(card, user))), FOR_PEEK);
  },
  { waits: false },
);

/** After this, reading one of these cards gives its real state. */
export async function learnSecrets(cards: ChatCard[]): Promise<void> {
  await keysLoaded();
  if (holdsWorldKey()) return void (await secretsOf(cards));
  const key = (tabKey ??= await (await import("../../seal/cipher.ts")).newKeyPair());
  const answer = await peek({ cards: cards.map(({ id }) => id), key: key.publicKey });
  const shown = JSON.parse(await openWith(key, answer, FOR_PEEK)) as Shown[];
  for (const { id, sealed, secret } of shown) rememberData(sealed, forCard(id), secret);
}
