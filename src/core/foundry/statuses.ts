// The few statuses of a token. Those that follow from a sheet are drawn from it, so no step has to write them.

import { artFor } from "./art.ts";

/** Foundry's tracker and vision know these by their ids. */
const MARKED = ["dead", "invisible", "blind", "fly", "held"];
const IMPLIED = ["out", "accused", "burned"];
const FALLEN = ["out", "dead", "burned"];
/** V14's `ACTIVE_EFFECT_SHOW_ICON.ALWAYS`. V13 has no such field, and drops it. */
const ALWAYS_SHOWN = 2;

export function registerStatuses(): void {
  CONFIG.statusEffects = [...MARKED, ...IMPLIED].map((id) => ({
    id,
    name: `SOGLIA.TokenStatus.${id}`,
    img: artFor(`status-${id}`),
    hud: MARKED.includes(id),
  }));
}

/** What the actor's data model says of it, in its `tokenStatus`. */
export function impliedStatus({ system }: Actor): string | null {
  return "tokenStatus" in system && typeof system.tokenStatus === "string" ? system.tokenStatus : null;
}

export function isFallen(actor: Actor | null): boolean {
  return actor !== null && FALLEN.includes(impliedStatus(actor) ?? "");
}

/** The effects that a token and the tracker draw, with one that is never saved for the implied status. */
export function withImpliedStatus(actor: Actor, effects: ActiveEffect[]): ActiveEffect[] {
  const id = impliedStatus(actor);
  if (!id || effects.some(({ statuses }) => statuses.has(id))) return effects;
  const data = {
    _id: `soglia${id}`.padEnd(16, "0"),
    name: game.i18n.localize(`SOGLIA.TokenStatus.${id}`),
    img: artFor(`status-${id}`),
    statuses: [id],
    showIcon: ALWAYS_SHOWN,
    flags: { core: { overlay: FALLEN.includes(id) } },
  };
  return [...effects, new ActiveEffect.implementation(data, { parent: actor })];
}

const drawn = new WeakMap<Actor, string | null>();

/** Foundry need not redraw a token's icons, or the tracker, when no stored effect has changed. */
export function redrawStatus(actor: Actor): void {
  if (drawn.get(actor) === impliedStatus(actor)) return;
  drawn.set(actor, impliedStatus(actor));
  for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true });
  if (game.combat) void ui.combat.render();
}
