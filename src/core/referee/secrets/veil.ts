// Whispers reach every browser. So a hidden card stores a stand-in for its state, and the rest sealed to the world's key.

import { isSecret } from "../../rules/secret.ts";
import type { Step, Value } from "../../rules/steps.ts";
import { holdsWorldKey } from "../../seal/keys.ts";
import type { SealedFor } from "../../seal/seal.ts";
import { openData, sealData } from "../../seal/sealed-data.ts";
import { type CardKind, type CardSecret, type ChatCard, forCard, veiledStep, withSecret } from "../cards/cards.ts";

/** What an effect's secret is sealed for. */
export function forTarget(target: string): SealedFor {
  return ["effect", target];
}

/** The card as it really is, for the referee, whether or not its user may see it. */
export async function unveiled(card: ChatCard): Promise<ChatCard> {
  return card.veiled ? withSecret(card, await secretOf(card)) : card;
}

export async function secretOf({ id, sealed }: ChatCard): Promise<CardSecret> {
  return (await openData(sealed, forCard(id))) as CardSecret;
}

async function sealedValue(value: Value, target: string): Promise<Value> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (isSecret(value)) return sealData(value.$secret, forTarget(target));
  const parts = Object.entries(value).map(async ([key, part]) => [key, await sealedValue(part, target)] as const);
  return Object.fromEntries(await Promise.all(parts));
}

/** The step with each `secret` in its effects sealed, so that a referee without the key can still finish it. */
export async function withSealedEffects(step: Step): Promise<Step> {
  if (!step.effects) return step;
  const effects = step.effects.map(async (effect) =>
    "set" in effect ? { ...effect, set: await sealedValue(effect.set, effect.target) } : effect,
  );
  return { ...step, effects: await Promise.all(effects) };
}

/** The part of a message's `system` that holds a state and its steps. Without the key, a hidden one is refused. */
export async function storedForm(kind: CardKind, id: string, state: object, steps: Step[]): Promise<object> {
  const standIn = kind.secrecy?.standIn(state);
  if (!standIn) return { ...state, steps, sealed: "" };
  const schema = new foundry.data.fields.SchemaField(kind.schema.fields());
  const secret: CardSecret = {
    state: Object.fromEntries(Object.entries(state).filter(([name]) => name in schema.fields)),
    steps: steps.map(({ type, undo }) => ({ type, undo })),
  };
  return {
    // Cleaning gives every field that the stand-in leaves out its initial value.
    ...schema.clean(foundry.utils.deepClone(standIn)),
    steps: steps.map((step) => veiledStep(kind, step)),
    sealed: await sealData(secret, forCard(id)),
  };
}

/** A hidden card of format 1, which had no key to be sealed to. */
export function isExposed({ kind, state, sealed }: ChatCard): boolean {
  return !sealed && Boolean(kind.secrecy?.standIn(state));
}

/** As `storedForm`, after a further step. Without the key, a card stays as sealed or as exposed as it was. */
export async function storedAfter(card: ChatCard, state: object, step: Step): Promise<object> {
  const steps = [...card.steps, step];
  const staysAsItIs = card.veiled || (isExposed(card) && !holdsWorldKey());
  return staysAsItIs ? { ...state, steps } : storedForm(card.kind, card.id, state, steps);
}
