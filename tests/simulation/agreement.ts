// Whether the tabs, their users and the chronicle agree with the server.

import assert from "node:assert/strict";
import type { Tab } from "./tab.ts";
import type { Witness } from "./witness.ts";

const COLLECTIONS = ["actors", "messages", "cards", "combats", "scenes", "journal"];

/** A client fills in defaults, so it may hold more than the server, but nothing else. */
function differenceIn(stored: any, held: any, path: string): string | undefined {
  if (stored === null || typeof stored !== "object") return stored === held ? undefined : path;
  if (Array.isArray(stored) && stored.length !== held?.length) return path;
  for (const key in stored) {
    const difference = key !== "_stats" && differenceIn(stored[key], held?.[key], `${path}.${key}`);
    if (difference) return difference;
  }
}

/** A document that replaces another of its id may take its place, or go last. */
const byId = (documents: any[]) => documents.toSorted((a, b) => (a._id < b._id ? -1 : 1));

export function checkClients(now: any, tabs: Tab[]): void {
  for (const { game } of tabs) {
    for (const name of COLLECTIONS) {
      const held = game[name].map(({ _source }) => _source);
      const difference = differenceIn(byId(now[name]), byId(held), name);
      assert(!difference, `disagreement: ${game.user.name} differs from the server at ${difference}`);
    }
  }
}

/** A request that resolved left one step, a refused one none, and one without an answer at most one. */
export function checkAnswers(now: any, tabs: Tab[], { stored, refused }: Witness): void {
  const keyOf = ({ user, card, type }: any) => `${user} ${card} ${type}`;
  const requests = new Map<string, string>();
  const numbers = new Set<number>();
  for (const { _id, system } of now.messages) {
    for (const [index, step] of system.steps.entries()) {
      // One request can ask several heroes for a check, in steps that follow each other.
      assert(!requests.has(step.id) || (!index && numbers.has(step.n - 1)), `applied twice: request ${step.id}`);
      assert(!numbers.has(step.n), `out of order: two steps have the number ${step.n}`);
      numbers.add(step.n);
      requests.set(step.id, keyOf({ ...step, card: index ? _id : "" }));
    }
  }
  for (const id of stored)
    assert(requests.has(id) !== refused.has(id), `wrong answer: stored request ${id} was not made or refused`);
  const counts = new Map<string, Record<string, number>>();
  const count = (key: string, what: string) => {
    if (!counts.has(key)) counts.set(key, { steps: 0, made: 0, unsure: 0, refused: 0 });
    counts.get(key)![what]++;
  };
  for (const key of requests.values()) count(key, "steps");
  for (const asked of tabs.flatMap(({ asked }) => asked)) if (asked.type) count(keyOf(asked), asked.outcome);
  const reasons = (key: string) =>
    tabs.flatMap(({ asked }) => asked.filter((one) => keyOf(one) === key).flatMap(({ reason }) => reason ?? []));
  for (const [key, { steps, made, unsure, refused }] of counts) {
    const told = `${made} made, ${refused} refused and ${unsure} unanswered`;
    assert(
      steps >= made && steps <= made + unsure,
      `wrong answer: ${key} has ${steps} steps, after ${told} (${reasons(key)})`,
    );
  }
}

/** A page that the server refused may be missing, if its referee left before trying again. */
export function checkChronicle(now: any, refused: Set<string>): void {
  const filed = Object.assign({}, ...now.journal.flatMap(({ pages }) => pages.map(({ flags }) => flags.soglia.events)));
  for (const { _id, type, system, whisper } of now.messages) {
    if (!["act", "check"].includes(type) || refused.has(_id)) continue;
    const turnsSlip = system.fates?.some(({ kind }) => kind !== "placed");
    const hasEvent = [system.card, system.attack?.guard?.card].some(
      (card, index) =>
        card?.startsWith("joker") || (card?.startsWith("A") && (index ? system.attack.guard : system).hero),
    );
    const hasEnded = type === "act" && system.phase === "done" && system.outcome;
    const standsOut =
      hasEvent || [system, system.attack?.guard].some((draw) => draw?.success && draw.power) || system.attack?.fell;
    const isWithdrawn = system.phase === "done" && system.success === null;
    const due = Boolean(turnsSlip || hasEnded || (standsOut && !whisper.length && !isWithdrawn));
    assert.equal(Boolean(filed[_id]?.state), due, `chronicle: card ${_id} ${due ? "is missing" : "does not belong"}`);
  }
}
