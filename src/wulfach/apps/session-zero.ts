import { askForm } from "../../core/apps/dialog.ts";
import { type RenderContext, type RenderOptions, SogliaMixin } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import type { FormField } from "../../core/forms/drafts.ts";
import { saveSheetField } from "../../core/forms/save-field.ts";
import { isShown } from "../../core/foundry/games.ts";
import { t } from "../../core/foundry/i18n.ts";
import { packFor } from "../../core/foundry/samples.ts";
import { showSheet } from "../../core/foundry/sheets.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { watch } from "../../core/foundry/watch.ts";
import { doneOrWaiting } from "../../core/referee/commands.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { slipAt } from "../commands/contrappasso.ts";
import { makeVillager, slipsInPlay } from "../commands/session-zero.ts";
import { assignRole } from "../commands/table.ts";
import type { InnocenceData } from "../data/innocence.ts";
import { isSessionZero } from "../data/settings.ts";
import { villagerOf } from "../data/village.ts";
import { ROLES } from "../rules/table.ts";
import { hasWeight } from "../rules/villager.ts";
import { BACK_ACTIONS } from "./dialogs.ts";
import { playersView, sessionZeroView, STEPS, type ZeroStep } from "./session-zero-view.ts";
import { addSlip, VillagerFields } from "./villager-fields.ts";
import { characterView } from "./villager-view.ts";

const IDEAS_AT_ONCE = 4;

/** Only a slip that has more on it than its front is worth a question. */
function deleteSlip(slip: InnocenceData): Promise<unknown> {
  const { parent: item } = slip;
  if (!slip.isSealed && !hasWeight(slip)) return item.delete();
  const form = { text: t("Sheet.deleteText.innocence", { name: item.name }), confirm: t("Sheet.delete") };
  return askForm("wulfach", t("Sheet.deleteTitle"), form, () => item.delete());
}

function finish(): Promise<unknown> {
  const end = (): Promise<unknown> => game.settings.set("soglia", "sessionZero", false);
  const unready = playersView().filter(({ ready }) => !ready);
  if (!unready.length) return end();
  const text = t("Zero.unready", { names: unready.map(({ name }) => name).join(", ") });
  return askForm("wulfach", t("Zero.title"), { text, confirm: t("Zero.finish") }, end);
}

/** Leads the table from an empty world to its first day. Everyone has it open, and goes at their own pace. */
class SessionZeroWindow extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-session-zero",
    classes: ["wulfach"],
    window: { title: "SOGLIA.Zero.title", resizable: true },
    position: { width: 820, height: 620 },
    actions: clickHandlers<SessionZeroWindow>({
      async step(step) {
        // Going on finishes a name that was typed, as it does any other field.
        if (this.drafts.villagerName?.trim() && !villagerOf(game.user)) await this.#makeVillager();
        this.#step = STEPS.find((id) => id === step) ?? this.#step;
        return this.render();
      },
      makeVillager() {
        return this.#makeVillager();
      },
      idea(id) {
        const idea = this.#ideas?.find((item) => item.id === id) ?? refuse("itemGone");
        return addSlip(this.#actor, game.items.fromCompendium(idea) as Item.CreateData);
      },
      moreIdeas() {
        this.#ideas?.push(...this.#ideas.splice(0, IDEAS_AT_ONCE));
        return this.render();
      },
      deleteItem(id) {
        return deleteSlip(slipAt(this.#actor.items.get(id)?.uuid ?? ""));
      },
      done() {
        return this.close();
      },
      finish,
      ...BACK_ACTIONS,
    }),
  };

  static override PARTS = {
    steps: { template: templatePath("wulfach/zero-steps") },
    page: { template: templatePath("wulfach/zero-page"), scrollable: [""] },
    foot: { template: templatePath("wulfach/zero-foot") },
  };

  #step: ZeroStep = "roles";
  #ideas?: Item[];
  #fields?: VillagerFields;

  get #actor(): Actor {
    return villagerOf(game.user)?.parent ?? refuse("actorGone");
  }

  async #makeVillager(): Promise<void> {
    await doneOrWaiting(() => makeVillager({ name: this.drafts.villagerName ?? "" }));
    Reflect.deleteProperty(this.drafts, "villagerName");
  }

  #fieldsOf(actor: Actor): VillagerFields {
    if (this.#fields?.actor !== actor) this.#fields = new VillagerFields(actor);
    return this.#fields;
  }

  /** The sample innocences that nobody has taken. Each player starts at a different place among them. */
  async #ideasView(): Promise<object[]> {
    if (!this.#ideas) {
      const packed = (await packFor("innocences").getDocuments()) as Item[];
      const start = (game.users.contents.indexOf(game.user) * IDEAS_AT_ONCE) % packed.length;
      this.#ideas = [...packed.slice(start), ...packed.slice(0, start)];
    }
    const taken = slipsInPlay().map(({ parent }) => parent.name);
    const free = this.#ideas.filter(({ name }) => !taken.includes(name));
    return free.slice(0, IDEAS_AT_ONCE).map(({ id, name, img }) => ({ id, name, img }));
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const villager = villagerOf(game.user);
    const own = villager && {
      ...characterView(villager),
      name: villager.parent.name,
      qualities: this.#fieldsOf(villager.parent).qualities.view(this.drafts),
      ideas: this.#step === "innocences" && (await this.#ideasView()),
    };
    return { ...(await super._prepareContext(options)), ...sessionZeroView(this.#step), own, editable: true };
  }

  override _savesField({ name }: FormField): boolean {
    return name !== "villagerName";
  }

  override _saveField(field: FormField, text: string): unknown {
    const role = ROLES.find((role) => role === field.name);
    if (role) return assignRole({ role, user: text });
    const fields = this.#fieldsOf(this.#actor);
    return fields.has(field) ? fields.save(field, text) : saveSheetField(this.#actor, field, text);
  }
}

let guide: SessionZeroWindow | undefined;

function showGuide(): Promise<unknown> {
  guide ??= new SessionZeroWindow();
  return guide.render({ force: true });
}

/** For a GM this begins it, if it is not under way. */
export function openSessionZero(): Promise<unknown> {
  return isSessionZero() ? showGuide() : game.settings.set("soglia", "sessionZero", true);
}

/** The window opens for everyone as session zero begins or as they join it. As it ends, each gets their sheet. */
export function followSessionZero(): void {
  let wasOn = false;
  const follow = (): void => {
    const isOn = isSessionZero() && isShown("wulfach");
    if (isOn === wasOn) return;
    wasOn = isOn;
    if (isOn) return void showGuide();
    void guide?.close({ animate: false });
    const villager = villagerOf(game.user);
    const windows = [...foundry.applications.instances.values()];
    const isAnswering = windows.some((open) => open.rendered && open.element.querySelector("[data-action=answer]"));
    if (villager && !isAnswering) showSheet(villager.parent);
  };
  watch(follow);
  follow();
}
