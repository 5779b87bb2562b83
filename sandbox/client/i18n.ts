import { type Data, getProperty, mergeObject } from "../common/objects.ts";
import type { DataModel } from "./data/model.ts";
import { childrenOf } from "./data/container-fields.ts";
import type { DataField } from "./data/fields.ts";
import { fetchJsonWithTimeout } from "./foundry-utils.ts";
import { game, session } from "./state.ts";

async function load(lang: string): Promise<Data> {
  const { id, languages = [] } = session.manifest;
  const translations: Data = {};
  for (const { path } of languages.filter((language) => language.lang === lang)) {
    mergeObject(translations, (await fetchJsonWithTimeout(`systems/${id}/${path}`)) as Data);
  }
  return translations;
}

const fill = (text: string, data: Data) => text.replace(/\{([^}]+)\}/g, (_, key: string) => String(data[key]));

export class Localization {
  lang = "en";
  /** Empty during `init`, as in Foundry. */
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    this.translations = await load(this.lang);
    if (this.lang !== "en") this._fallback = await load("en");
    document.documentElement.lang = this.lang;
  }

  has(key: string, fallback = true): boolean {
    return [this.translations, fallback && this._fallback].some((table) => typeof getProperty(table, key) === "string");
  }

  localize(key: string, data?: Data): string {
    const found = getProperty(this.translations, key) ?? getProperty(this._fallback, key);
    const text = typeof found === "string" ? found : key;
    return data && session.generation >= 14 ? fill(text, data) : text;
  }

  format(key: string, data: Data = {}): string {
    return fill(this.localize(key), data);
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  static localizeDataModel(Model: typeof DataModel): void {
    const label = (parent: DataField, prefix: string) => {
      for (const [name, field] of Object.entries(childrenOf(parent))) {
        for (const part of ["label", "hint"] as const) {
          if (game.i18n.has(`${prefix}.${name}.${part}`)) field[part] = game.i18n.localize(`${prefix}.${name}.${part}`);
        }
        label(field, `${prefix}.${name}`);
      }
    };
    for (const prefix of Model.LOCALIZATION_PREFIXES) label(Model.schema, `${prefix}.FIELDS`);
  }
}
