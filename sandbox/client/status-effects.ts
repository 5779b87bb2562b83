import type { Data } from "../common/objects.ts";
import { CONFIG, session } from "./state.ts";
import { deprecatedInV14 } from "./strict.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img?: string;
  _id?: string;
  statuses?: string[];
}

export const SPECIAL_STATUSES = {
  DEFEATED: "dead",
  INVISIBLE: "invisible",
  BLIND: "blind",
  BURROW: "burrow",
  HOVER: "hover",
  FLY: "fly",
};

/** A sample of the fantasy statuses that a world has until its system replaces them. */
const CORE_STATUSES = ["Dead", "Unconscious", "Prone", "Blind", "Invisible", "Fly", "Curse", "Bless"];

/** V14's list also answers to ids, and its keys are the ids (foundryvtt/foundryvtt#13122). */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const indexOf = (key: string | symbol) => list.findIndex(({ id }) => id === key);
  const isId = (key: string | symbol) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  return new Proxy(list, {
    get(_, key) {
      // In Foundry it corrupts the list without a word.
      if (key === "splice") throw new Error(deprecatedInV14("Splicing CONFIG.statusEffects"));
      return isId(key) ? list[indexOf(key)] : Reflect.get(list, key);
    },
    set(_, key, value) {
      if (!isId(key)) return Reflect.set(list, key, value);
      return Reflect.set(list, indexOf(key) < 0 ? list.length : indexOf(key), value);
    },
    deleteProperty(_, key) {
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
    has: (_, key) => key in list || indexOf(key) >= 0,
    ownKeys: () => [...new Set(list.map(({ id }) => id)), "length"],
    getOwnPropertyDescriptor: (_, key) =>
      indexOf(key) < 0
        ? Reflect.getOwnPropertyDescriptor(list, key)
        : { value: list[indexOf(key)], enumerable: true, configurable: true, writable: true },
  });
}

export function installStatusEffects(): void {
  const core = CORE_STATUSES.map((name) => ({ id: name.toLowerCase(), name, img: "icons/svg/aura.svg" }));
  if (session.generation < 14) return void (CONFIG.statusEffects = core);
  let statuses = keyedById(core);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (given: StatusEffect[] | Record<string, StatusEffect>) => (statuses = keyedById(Object.values(given))),
  });
}
