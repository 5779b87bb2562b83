import type { Data } from "../../common/objects.ts";
import { typesOf } from "../../common/protocol.ts";
import { CONFIG, game, session } from "../state.ts";
import { ask } from "./ask.ts";
import { h, labelled, select } from "./dom.ts";

export async function askForDocument(name: string, data: Data, offered?: string[]): Promise<Data | null> {
  const types = typesOf(session.manifest, name).filter((type) => offered?.includes(type) ?? true);
  if (offered && !types.length) throw new Error("The array of sub-types to restrict to must not be empty");
  const labelOf = (type: string) => {
    const key = CONFIG[name as "Actor"].typeLabels[type] ?? "";
    return game.i18n.has(key) ? game.i18n.localize(key) : type;
  };
  const type = Object.assign(select(Object.fromEntries(types.map((key) => [key, labelOf(key)])), data.type), {
    name: "type",
  });
  const fields = [
    labelled("Name", h("input", { name: "name", value: data.name, autofocus: true })),
    types.length > 0 && labelled("Type", type),
  ];
  const chosen = await ask(`Create ${name}`, fields, "Create");
  return chosen && { ...chosen, name: String(chosen.name).trim() || labelOf(String(chosen.type ?? name)) };
}
