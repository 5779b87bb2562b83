import { actorParts, actorTabs } from "../../core/apps/actor-sheet.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import type { FormField } from "../../core/forms/drafts.ts";
import { typedNumber } from "../../core/forms/typed-values.ts";
import { correct } from "../../core/referee/corrections.ts";
import { valueAt } from "../../core/referee/steps/effects.ts";
import { recoverNpc } from "../commands/characters.ts";
import { type Stat, STATS } from "../rules/character.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { withCopy } from "./copies.ts";

export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 620, height: 560 },
    actions: clickHandlers<NpcSheet>({
      recover() {
        return withCopy(this.document, ({ uuid }) => recoverNpc({ actor: uuid }));
      },
    }),
  };

  static override PARTS = actorParts("caos/header", { play: "caos/character" });
  static override TABS = actorTabs("play");

  /** The current value that was typed last, until another field is saved or the sheet closes. */
  #typedCurrent?: { stat: Stat; value: number; stored: number };
  /** One at a time, since each box of a pair depends on the other. */
  readonly #pairEdits = new foundry.utils.Semaphore(1);

  override _saveField(field: FormField, text: string): unknown {
    const stat = STATS.find((stat) => field.closest(`[data-stat="${stat}"]`));
    if (stat) return this.#pairEdits.add(() => this.#saveInPair(stat, field, text));
    this.#typedCurrent = undefined;
    return super._saveField(field, text);
  }

  override _onClose(options: object): void {
    super._onClose(options);
    void this.#pairEdits.add(() => (this.#typedCurrent = undefined));
  }

  /** The current value and the base stand side by side. Typed one after the other, both are stored as typed. */
  async #saveInPair(stat: Stat, field: FormField, text: string): Promise<void> {
    const target = this.document.uuid;
    const [currentPath, basePath] = [`system.${stat}.value`, `system.${stat}.max`];
    const storedCurrent = (): number => Number(valueAt(target, currentPath));
    const { value, relative } = typedNumber(field, text);
    const earlier = this.#typedCurrent;
    const isCurrent = field.name === currentPath;
    const keptCurrent = earlier?.stat === stat && earlier.stored === storedCurrent() ? earlier.value : undefined;
    const current = relative ? undefined : isCurrent ? value : keptCurrent;
    const setsBase = !isCurrent || value > Number(valueAt(target, basePath));

    if (current !== undefined && setsBase)
      await correct({ target, path: basePath, value, together: { [currentPath]: current } });
    else await correct({ target, path: field.name, value, relative });
    this.#typedCurrent = current === undefined ? undefined : { stat, value: current, stored: storedCurrent() };
  }
}
