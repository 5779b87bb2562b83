import { documentAt } from "../../foundry/people.ts";
import { applied, type Effect, setsValue, type Step } from "../../rules/steps.ts";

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

function numberAt(target: string, path: string): number {
  const value = valueAt(target, path);
  return typeof value === "number" ? value : 0;
}

/** A player can write anything here, so it is only ever compared, and no step's number is taken from it. */
export function stepOn(target: string): number {
  return numberAt(target, STEP_PATH);
}

function setByPath(path: string): string {
  return `flags.soglia.setBy.${path.replaceAll(".", "-")}`;
}

/** The number of the last step that set a value and has not been undone, or 0. */
export function setBy({ target, path }: Effect): number {
  return numberAt(target, setByPath(path));
}

/** Notes on each effect of a new step how it finds its target. Those of an undo keep the `since` that they restore. */
export function withMarks(effects: Effect[], type: string): Effect[] {
  return effects.map((effect) => {
    const since = type !== "undo" && setBy(effect);
    return { ...effect, after: stepOn(effect.target), ...(since ? { since } : {}) };
  });
}

/** The targets that still exist and do not have the step yet. */
export function owedTargets({ n, effects = [] }: Step): string[] {
  const owed = effects.filter(({ target, after }) => {
    // Steps of format 1 did not note what they found.
    return targetExists(target) && (after === undefined ? stepOn(target) < n : stepOn(target) === after);
  });
  return [...new Set(owed.map(({ target }) => target))];
}

/** The update that gives a target its share of a step. */
export function changesFor(target: string, { n, type, effects = [] }: Step): object {
  const changes = {};
  for (const effect of effects.filter((effect) => effect.target === target)) {
    const value = applied(effect, valueAt(target, effect.path));
    foundry.utils.setProperty(changes, effect.path, foundry.utils.deepClone(value));
    if (setsValue(effect))
      foundry.utils.setProperty(changes, setByPath(effect.path), type === "undo" ? (effect.since ?? 0) : n);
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

function isWritable(document: object | null): document is Writable {
  return document !== null && "updateDocuments" in document.constructor;
}

export function targetsOf({ effects = [] }: Step): string[] {
  return effects.map(({ target }) => target).filter(targetExists);
}

export function applyEffects(step: Step, targets: string[]): Promise<void> {
  return writeTargets(new Map(targets.map((target) => [target, changesFor(target, step)])));
}

/** All at once, and siblings in one request. A vetoed update resolves like any other, so look at what came of it. */
export async function writeTargets(updates: Map<string, object>): Promise<void> {
  const writes: Promise<unknown>[] = [];
  const batches = new Map<string, { document: Writable; changes: object }[]>();
  for (const [target, changes] of updates) {
    const store = SETTING_TARGETS.get(target);
    if (store) {
      writes.push(store.write(changes));
      continue;
    }
    const document = documentAt(target);
    if (!isWritable(document)) continue;
    const siblings = `${document.documentName} ${document.parent?.uuid}`;
    batches.set(siblings, [...(batches.get(siblings) ?? []), { document, changes }]);
  }
  for (const [first, ...rest] of batches.values()) {
    if (!first) continue;
    const { document } = first;
    const siblings = [first, ...rest].map(({ document, changes }) => ({ ...changes, _id: document.id }));
    // The actor of an unlinked token has no siblings, and is written through its own `update`.
    writes.push(
      rest.length
        ? document.constructor.updateDocuments(siblings, { parent: document.parent })
        : document.update(first.changes),
    );
  }
  for (const write of await Promise.allSettled(writes)) if (write.status === "rejected") console.warn(write.reason);
}
