import { type Actions, clickHandlers } from "../forms/actions.ts";
import { notify, notifyOnError, t } from "../foundry/i18n.ts";
import { templatePath } from "../foundry/templates.ts";
import { replaceKey } from "../referee/secrets/key-commands.ts";
import { downloadKeys, restoreKeys } from "../seal/key-backup.ts";
import { isOnTheForge } from "../seal/key-folder.ts";
import { amendKeyRecord, keyRecord, publicKey } from "../seal/key-record.ts";
import { holdsWorldKey, keysLoaded, whyNoKey } from "../seal/keys.ts";
import { type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";

async function restoreFrom(picker: HTMLInputElement): Promise<void> {
  const [file] = picker.files ?? [];
  if (!file) return;
  const json = await foundry.utils.readTextFromFile(file);
  // The same file can then be picked again.
  picker.value = "";
  const added = await restoreKeys(json);
  if (holdsWorldKey()) notify("info", t(added ? "Key.restored" : "Key.alreadyHeld"));
  else notify("warn", t("Key.anotherKey"));
}

/** Says whether the world has its key, and lets a GM download, restore or replace it. */
class KeyWindow extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-key",
    window: { title: "SOGLIA.Key.title" },
    position: { width: 480 },
    actions: clickHandlers<KeyWindow>({
      downloadKey: downloadKeys,
      restoreKey() {
        this.element.querySelector("input")?.click();
      },
      newKey: () => replaceKey({}),
    }),
  };

  static override PARTS = { key: { template: templatePath("core/key") } };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    await keysLoaded();
    const reason = whyNoKey();
    const problem = !holdsWorldKey() && t(reason === "keyMissing" ? "Key.missing" : `Refusal.${reason}`);
    return { ...(await super._prepareContext(options)), problem, hadKey: Boolean(publicKey()), forge: isOnTheForge() };
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const picker = this.element.querySelector("input");
    picker?.addEventListener("change", () => void notifyOnError(() => restoreFrom(picker)));
  }
}

export function registerKeyWindow(): void {
  game.settings.registerMenu("soglia", "key", {
    name: "SOGLIA.Key.title",
    label: "SOGLIA.Key.open",
    hint: "SOGLIA.Key.hint",
    icon: "fa-solid fa-key",
    type: KeyWindow,
    restricted: true,
  });
}

/** The table panel asks a GM for a backup until one answer has been given, for each new key. */
export function isKeyReminderDue(): boolean {
  return game.user.isGM && holdsWorldKey() && !keyRecord().reminded;
}

export const KEY_REMINDER_ACTIONS: Actions = {
  downloadKey: downloadKeys,
  skipKeyBackup: () => amendKeyRecord({ reminded: true }),
};
