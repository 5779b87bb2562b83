import { notify } from "../core/foundry/i18n.ts";
import { isFallen } from "../core/foundry/statuses.ts";
import { nudgeFor } from "./apps/nudge.ts";
import { dealTo } from "./apps/tracker.ts";
import { drawnBy } from "./commands/initiative.ts";
import { byName } from "./rules/copies.ts";
import { byInitiative } from "./rules/initiative.ts";

export class SogliaCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** Every button of the tracker ends here, on the client that clicked, and none of them shows an error itself. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    await dealTo(this.id ?? "", [ids].flat());
    return this;
  }

  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return byInitiative(drawnBy(a), drawnBy(b)) || byName(a, b) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    if ("round" in args[0] && nudgeFor(this)) notify("info", nudgeFor(this));
  }
}

export class SogliaCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  override async rollInitiative(): Promise<this> {
    await this.parent?.rollInitiative(this.id ?? "");
    return this;
  }

  /** C9 */
  override get isDefeated(): boolean {
    return super.isDefeated || isFallen(this.actor);
  }
}
