import { documentAt } from "../foundry/people.ts";
import { applied, type Effect, type Step } from "../rules/steps.ts";

/** Every target keeps the number of the last step that changed it. */
export const STEP_PATH = "flags.soglia.step";

/** A target that is not a document, such as a world setting. */
export interface SettingTarget {
  read(): object;
  write(changes: object): Promise<unknown>;
}

export const SETTING_TARGETS = new Map<string, SettingTarget>();

function sourceOf(target: string): object | undefined {
  return SETTING_TARGETS.get(target)?.read() ?? documentAt(target)?._source;
}

export function targetExists(target: string): boolean {
  return sourceOf(target) !== undefined;
}

export function valueAt(target: string, path: string): unknown {
  return foundry.utils.getProperty(sourceOf(target) ?? {}, path);
}

export function stepOn(target: string): number {
  const step = valueAt(target, STEP_PATH);
  return typeof step === "number" && step < 2 ** 50 ? step : 0;
}

/** The targets that still exist and do not have the step yet. */
export function owedTargets({ n, effects = [] }: Step): string[] {
  return [...new Set(effects.map(({ target }) => target))].filter(
    (target) => targetExists(target) && stepOn(target) < n,
  );
}

function changesFor(target: string, effects: Effect[], n: number): object {
  const changes = {};
  for (const effect of effects.filter((effect) => effect.target === target)) {
    const value = applied(effect, valueAt(target, effect.path));
    foundry.utils.setProperty(changes, effect.path, foundry.utils.deepClone(value));
  }
  foundry.utils.setProperty(changes, STEP_PATH, n);
  return changes;
}

/** What every kind of document can do, which the types can state only for one kind at a time. */
interface Writable {
  id: string;
  documentName: string;
  parent: { uuid: string } | null;
  constructor: { updateDocuments(updates: object[], operation: object): Promise<unknown> };
  update(changes: object): Promise<unknown>;
}

/**
 * Writes what a step still owes, all at once, and siblings in one request. It is safe to call again. A vetoed update
 * resolves like any other, so the caller asks `owed` what came of it.
 */
export async function applyEffects(step: Step): Promise<void> {
  const writes: Promise<unknown>[] = [];
  const batches = new Map<string, { document: Writable; changes: object }[]>();
  for (const target of owedTargets(step)) {
    const changes = changesFor(target, step.effects ?? [], step.n);
    const store = SETTING_TARGETS.get(target);
    if (store) {
      writes.push(store.write(changes));
      continue;
    }
    const document = documentAt(target) as object as Writable;
    const siblings = `${document.documentName} ${document.parent?.uuid}`;
    batches.set(siblings, [...(batches.get(siblings) ?? []), { document, changes }]);
  }
  for (const [first, ...rest] of batches.values()) {
    if (!first) continue;
    const { document } = first;
    const updates = [first, ...rest].map(({ document, changes }) => ({ ...changes, _id: document.id }));
    // The actor of an unlinked token has no siblings, and is written through its own `update`.
    writes.push(
      rest.length
        ? document.constructor.updateDocuments(updates, { parent: document.parent })
        : document.update(first.changes),
    );
  }
  for (const write of await Promise.allSettled(writes)) if (write.status === "rejected") console.warn(write.reason);
}
