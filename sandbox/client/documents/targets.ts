import { Hooks } from "../hooks.ts";
import { game } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { TokenDocument } from "./token.ts";

/** Stands for a token on the canvas. */
export class Target {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  setTarget(targeted = true, options: { releaseOthers?: boolean } = {}): void {
    setTarget(this.document, targeted, options);
  }
}

export class UserTargets extends Set<Target> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }

  first(): Target | undefined {
    return [...this][0];
  }
}

export function releaseTargets(kept?: TokenDocument): void {
  for (const { document } of [...game.user.targets]) if (document !== kept) setTarget(document, false);
}

/** Does what a click on the canvas would: without Shift, it releases the others. Targets stay in the tab that chose them. */
export function setTarget(token: TokenDocument, targeted = true, { releaseOthers = true } = {}): void {
  if (targeted && releaseOthers) releaseTargets(token);
  const { targets } = game.user;
  const present = [...targets].find(({ document }) => document === token);
  const target = present ?? new Target(token);
  if (targeted) targets.add(target);
  else targets.delete(target);
  if (targeted !== !!present) Hooks.callAll("targetToken", game.user, target, targeted);
}
