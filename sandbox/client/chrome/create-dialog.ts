import type { Data } from "../../common/objects.ts";
import { typesOf } from "../../common/protocol.ts";
import type { Phrase } from "../../common/translate.ts";
import { CONFIG, game, session } from "../state.ts";
import { t } from "../words.ts";
import { ask } from "./ask.ts";
import { h, labelled, select } from "./dom.ts";

const TITLES: Record<string, Phrase> = {
  Actor: "Create Actor",
  Item: "Create Item",
  Cards: "Create Cards",
  JournalEntry: "Create Journal Entry",
  Scene: "Create Scene",
};

export const createLabel = (name: string): string => t(TITLES[name] ?? "Create");

export async function askForDocument(name: string, data: Data, offered?: string[]): Promise<Data | null> {
  const types = typesOf(session, name).filter((type) => type !== "base" && (offered?.includes(type) ?? true));
  if (offered && !types.length) throw new Error("The array of sub-types to restrict to must not be empty");
  const labelOf = (type: string) => {
    const key = CONFIG[name as "Actor"].typeLabels[type] ?? "";
    return game.i18n.has(key) ? game.i18n.localize(key) : type;
  };
  const type = Object.assign(select(Object.fromEntries(types.map((key) => [key, labelOf(key)])), data.type), {
    name: "type",
  });
  const fields = [
    labelled(t("Name"), h("input", { name: "name", value: data.name, autofocus: true })),
    types.length > 0 && labelled(t("Type"), type),
  ];
  const chosen = await ask(createLabel(name), fields, t("Create"));
  return chosen && { ...chosen, name: String(chosen.name).trim() || labelOf(String(chosen.type ?? name)) };
}
