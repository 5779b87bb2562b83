import { currentTheme } from "../core-settings.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import type { MenuConfig, SettingConfig } from "../settings.ts";
import { game, session } from "../state.ts";
import { t } from "../words.ts";
import { button, type Child, h, labelled, select } from "./dom.ts";

const localize = (key?: string) => game.i18n.localize(key ?? "");

function settingRow(setting: SettingConfig): HTMLElement {
  const { namespace, key, type, range } = setting;
  const value = game.settings.get(namespace, key);
  const save = async (chosen: unknown) => {
    await game.settings.set(namespace, key, typeof value === "number" ? Number(chosen) : chosen);
    if (setting.requiresReload) session.reload();
  };
  const choices = setting.choices ?? (type as { choices?: Record<string, string> } | undefined)?.choices;
  const { min, max, step } = range ?? (type instanceof NumberField ? type : ({} as NumberField));
  const isFlag = typeof value === "boolean" || type instanceof BooleanField;
  const onchange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    return input.reportValidity() && save(isFlag ? input.checked : input.value);
  };
  const kind = isFlag
    ? { type: "checkbox", checked: value }
    : typeof value === "number"
      ? { type: "number", required: true, value, min, max, step }
      : { value };
  const control = choices
    ? select(
        Object.fromEntries(Object.entries(choices).map(([choice, label]) => [choice, localize(label)])),
        value,
        save,
      )
    : h("input", { ...kind, onchange });
  return labelled(localize(setting.name), Object.assign(control, { name: setting.id }), localize(setting.hint));
}

const menuRow = (menu: MenuConfig) =>
  h(
    "div",
    { class: "sandbox-field" },
    button(localize(menu.label), () => new menu.type().render(true)),
    h("small", {}, localize(menu.hint)),
  );

function languageRow(): HTMLElement {
  const choices = game.settings.settings.get("core.language")?.choices ?? {};
  const choose = (lang: string) => game.settings.set("core", "language", lang).then(session.reload);
  return labelled(t("Language"), Object.assign(select(choices, game.i18n.lang, choose), { name: "core.language" }));
}

export function settingsPane(): Child {
  const mayModify = game.user.can("SETTINGS_MODIFY");
  const setTheme = (theme: string) =>
    game.settings.set("core", "uiConfig", { colorScheme: { applications: theme, interface: theme } });
  return [
    languageRow(),
    labelled(t("Theme"), select({ dark: t("Dark"), light: t("Light") }, currentTheme(), setTheme)),
    [...game.settings.settings.values()]
      .filter(({ config, scope }) => config && (mayModify || scope !== "world"))
      .map(settingRow),
    [...game.settings.menus.values()].filter(({ restricted }) => mayModify || !restricted).map(menuRow),
  ];
}
