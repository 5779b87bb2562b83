import { type Data, deepClone } from "../common/objects.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import { DataField } from "./data/fields.ts";
import { DataModel } from "./data/model.ts";
import { getDocumentClass } from "./documents/uuid.ts";
import { Hooks } from "./hooks.ts";
import { game, session } from "./state.ts";
import { deprecatedInV14 } from "./strict.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: DataField | typeof DataModel | ((value: unknown) => unknown);
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

const isModel = (type: unknown): type is typeof DataModel => (type as typeof DataModel)?.prototype instanceof DataModel;
const ownerOf = ({ scope }: SettingConfig) => (scope === "user" ? game.userId : null);
const holds = (config: SettingConfig, { key, user = null }: Data) => key === config.id && user === ownerOf(config);
const documentOf = (config: SettingConfig) =>
  game.collections.get("Setting")?.find(({ _source }) => holds(config, _source));

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === null || value === undefined) return value;
  if (isModel(type)) return value instanceof type ? value : type.fromSource(value as Data);
  return type && ["String", "Number", "Boolean"].includes(type.name) ? type(value) : value;
}

/** Only a DataField or a DataModel checks a value: `choices` and `range` shape the form, and nothing else. */
function checked({ type, id }: SettingConfig, value: unknown): unknown {
  if (isModel(type)) return new type(value as Data).toObject();
  if (!(type instanceof DataField)) return value;
  const cleaned = type.clean(value);
  const fault = type._fault(cleaned);
  if (fault) throw new Error(`${id}: ${fault}`);
  return cleaned;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  get storage(): Map<string, unknown> {
    return new Map<string, unknown>().set("client", localStorage).set("world", game.collections.get("Setting"));
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : undefined;
    this.settings.set(id, {
      scope: "client",
      ...config,
      default: config.default ?? initial ?? null,
      id,
      namespace,
      key,
    });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof config.type?.prototype?.render !== "function")
      throw new Error("A menu's type must be an application class.");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(`${namespace}.${key}`);
    const json = this.#stored(config);
    return cast(config, json ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(`${namespace}.${key}`);
    const json = JSON.stringify(checked(config, value === undefined ? config.default : value));
    if (config.scope !== "client") {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const setting = documentOf(config);
      await (setting?.update({ value: json }, options) ??
        getDocumentClass("Setting").create({ key: config.id, user: ownerOf(config), value: json }, options));
    } else if (json !== this.#stored(config)) {
      localStorage.setItem(session.storagePrefix + config.id, json);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    }
    return this.get(namespace, key);
  }

  #stored(config: SettingConfig): string | null | undefined {
    if (config.scope === "client") return localStorage.getItem(session.storagePrefix + config.id);
    const source = session.documentsReady ? documentOf(config)?._source : this._early.find((one) => holds(config, one));
    return source?.value as string | undefined;
  }

  /** The settings as they arrived, for `init`, when there are no documents yet. */
  readonly _early: Data[] = [];

  #config(id: string): SettingConfig {
    if (id === "core.rollMode" && session.generation >= 14) throw new Error(deprecatedInV14(`The setting ${id}`));
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }
}
