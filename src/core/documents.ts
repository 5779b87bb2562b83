import { artFor } from "./foundry/art.ts";
import { readExport } from "./foundry/exported.ts";
import { shownGames } from "./foundry/games.ts";
import { notify, t } from "./foundry/i18n.ts";
import { isNewerWorld } from "./foundry/migrations.ts";
import { impliedStatus, redrawStatus, withImpliedStatus } from "./foundry/statuses.ts";
import { defaultToken } from "./foundry/tokens.ts";
import { newestStep } from "./referee/cards/card-index.ts";
import { STEP_PATH } from "./referee/steps/effects.ts";
import { keepSealedTexts } from "./seal/imported.ts";

/** A world from a later release may hold data that this one would drop. */
function refusesEdits(): boolean {
  if (isNewerWorld()) notify("error", t("Refusal.newerWorld"));
  return isNewerWorld();
}

/** A character put back from a file or a compendium has an old step number, and would be given the newest step again. */
function upToDate(): Record<string, number> {
  return { [STEP_PATH]: newestStep()?.step.n ?? 0 };
}

/** A module's subtypes are named after it, as in `module.type`. */
function isModuleType(type: string): boolean {
  return type.includes(".");
}

export class SogliaActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    if (isModuleType(data?.type ?? "")) return super.getDefaultArtwork(data);
    return { img: artFor(data?.type), texture: { src: artFor(data?.type) } };
  }

  /** A world offers its own game's types, and those of modules. */
  static override createDialog(
    ...[data, create, options, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const types = [...shownGames().flatMap(({ actorTypes }) => actorTypes), ...Actor.TYPES.filter(isModuleType)];
    return super.createDialog(data, create, { types, ...options } as object, ...rest);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    if (isModuleType(this.type)) return undefined;
    // What the creator set, as in a copy or an import, stays.
    this.updateSource({
      prototypeToken: foundry.utils.mergeObject(defaultToken(this), args[0].prototypeToken ?? {}),
    } as Actor.UpdateData);
    if (args[1].keepId) for (const part of [this, ...this.items]) part.updateSource(upToDate());
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    return refusesEdits() || (await super._preUpdate(...args)) === false ? false : undefined;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const status = impliedStatus(this);
    if (status) this.statuses.add(status);
  }

  /** V14 draws a token's icons from these. */
  override get appliedEffects(): ActiveEffect[] {
    return withImpliedStatus(this, super.appliedEffects);
  }

  /** V13 draws them from these. */
  override get temporaryEffects(): ActiveEffect[] {
    return withImpliedStatus(this, super.temporaryEffects);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    redrawStatus(this);
  }

  override async importFromJSON(json: string): Promise<this> {
    const data = readExport(json, this);
    if (!data) return this;
    keepSealedTexts(data, this);
    for (const part of [data, ...data.items]) foundry.utils.mergeObject(part, upToDate());
    return super.importFromJSON(JSON.stringify(data));
  }
}

export class SogliaItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    if (isModuleType(data?.type ?? "")) return super.getDefaultArtwork(data);
    return { img: artFor(data?.type ?? "innocence") };
  }

  static override createDialog(
    ...[data, create, options, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = [...shownGames().flatMap(({ itemTypes }) => itemTypes), ...Item.TYPES.filter(isModuleType)];
    return super.createDialog(data, create, { types, ...options } as object, ...rest);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    return refusesEdits() || (await super._preUpdate(...args)) === false ? false : undefined;
  }
}
