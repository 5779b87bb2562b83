// "Whole or absent": the first world, with each step of the log applied exactly once, must be the world on the server.
// Nothing here comes from src/, so a fault there cannot hide itself.

import assert from "node:assert/strict";

const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Token: "tokens",
  Cards: "cards",
  Combat: "combats",
  Combatant: "combatants",
};
const DEFAULTS = { "table block": "day", "table day": 1 };

const dig = (data: any, path: string) => path.split(".").reduce((value, key) => value?.[key], data);

/** The stored value, which an unlinked token takes from its actor unless it has its own. */
function valueIn(documents: any, target: string, path: string): unknown {
  if (target === "table")
    return dig(JSON.parse(documents.settings.find(({ key }) => key === "soglia.table")?.value ?? "{}"), path);
  let found = documents;
  for (const [, name, id] of target.matchAll(/(\w+)\.(\w+)/g)) {
    if (found?.delta || found?.actorId) return dig(found.delta, path) ?? valueIn(documents, `Actor.${id}`, path);
    found = found?.[COLLECTIONS[name]]?.find(({ _id }) => _id === id);
  }
  return dig(found, path);
}

export function checkStepsAreWhole(first: any, now: any): void {
  const expected = new Map<string, unknown>();
  const set = (key: string, value: any) => {
    if (value === null || typeof value !== "object") expected.set(key, value);
    else for (const [name, part] of Object.entries(value)) set(`${key}.${name}`, part);
  };
  const steps = now.messages.flatMap(({ system }) => system.steps).sort((a, b) => a.n - b.n);
  for (const effect of steps.flatMap(({ effects = [] }) => effects)) {
    const key = `${effect.target} ${effect.path}`;
    const found: any = expected.get(key) ?? valueIn(first, effect.target, effect.path) ?? DEFAULTS[key];
    if ("was" in effect && found !== undefined) assert.equal(effect.was, found, `half a step: ${key} was misread`);
    set(key, "set" in effect ? effect.set : (found ?? 0) + effect.add);
  }
  for (const [key, value] of expected) {
    const [target, path] = key.split(" ");
    const isOver = target.startsWith("Combat.") && !valueIn(now, target, "_id");
    const stored = valueIn(now, target, path);
    if (!isOver) assert.equal(stored, value, `half a step: ${key} is ${stored}, and the log makes it ${value}`);
  }
}
