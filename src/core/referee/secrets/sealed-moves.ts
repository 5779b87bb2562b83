// Every tab hears a request, so a move on a hidden card travels sealed.

import * as v from "valibot";
import { parseInput } from "../../foundry/input.ts";
import { type SealedFor, unseal } from "../../seal/seal.ts";
import { sealDataTo } from "../../seal/sealed-data.ts";
import { type ChatCard, publicType } from "../cards/cards.ts";
import { sealingKey } from "./key-commands.ts";
import type { AnyMove } from "../cards/move-table.ts";

const openedInput = v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.string() }));

function forMove(card: ChatCard, user: User): SealedFor {
  return ["move", `${card.id} ${user.id}`];
}

export async function sealedMove(card: ChatCard, move: AnyMove): Promise<AnyMove & { sealed?: string }> {
  const type = publicType(card.kind, move.type);
  const tellsNothing = type === move.type && Object.keys(move).length === 1;
  if (tellsNothing) return move;
  return { type, sealed: await sealDataTo(await sealingKey(), move, forMove(card, game.user)) };
}

export async function openedMove(card: ChatCard, move: AnyMove & { sealed?: unknown }, user: User): Promise<AnyMove> {
  if (typeof move.sealed !== "string") return move;
  return parseInput(openedInput, await unseal(move.sealed, ...forMove(card, user)));
}
