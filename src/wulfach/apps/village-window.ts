import { type RenderContext, type RenderOptions, SogliaMixin } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import type { FormField } from "../../core/forms/drafts.ts";
import { typedWords } from "../../core/forms/typed-values.ts";
import { requiredKey } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { packFor } from "../../core/foundry/samples.ts";
import { openSheet } from "../../core/foundry/sheets.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { doneOrWaiting } from "../../core/referee/commands.ts";
import { setStatus } from "../commands/village.ts";
import { STATUSES } from "../rules/village.ts";
import { askConflict } from "./dialogs.ts";
import { printBlankVillager } from "./paper.ts";
import { villageView } from "./village-view.ts";

export function saveStatus(actor: string, status: string): Promise<void> {
  return doneOrWaiting(() => setStatus({ actor, status: requiredKey(status, STATUSES, "Standing", "status") }));
}

function addTownsfolk(data: Actor.CreateData[]): Promise<unknown> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return Actor.implementation.createDocuments(data.map((actor) => ({ ...actor, ownership })));
}

async function addSampleTownsfolk(): Promise<unknown> {
  const packed = (await packFor("townsfolk").getDocuments()) as Actor[];
  const missing = packed.filter(({ name }) => !game.actors.getName(name));
  return addTownsfolk(missing.map((actor) => game.actors.fromCompendium(actor) as Actor.CreateData));
}

/** W20: everyone in Wulfach, and what has become of them. */
class VillageWindow extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-village",
    classes: ["wulfach"],
    window: { title: "SOGLIA.Village.title", resizable: true },
    position: { width: 760, height: 600 },
    actions: clickHandlers({
      sheet: (uuid) => openSheet(uuid),
      conflict: () => askConflict(),
      printBlank: printBlankVillager,
      sampleTownsfolk: addSampleTownsfolk,
      introduce: (uuid) => actorAt(uuid)?.update({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }),
    }),
  };

  static override PARTS = { village: { template: templatePath("wulfach/village"), scrollable: [""] } };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), ...villageView() };
  }

  override _savesField(): boolean {
    return true;
  }

  override _saveField(field: FormField, text: string): unknown {
    if (field.name !== "newName") return saveStatus(field.name, text);
    const name = typedWords(field, text);
    return name && addTownsfolk([{ type: "townsfolk", name }]);
  }
}

let village: VillageWindow | undefined;

export function openVillage(): Promise<unknown> {
  village ??= new VillageWindow();
  return village.render({ force: true });
}
