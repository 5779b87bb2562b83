import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.ts";
import type { Data } from "../../common/objects.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { game } from "../state.ts";
import { t } from "../words.ts";
import { ask } from "./ask.ts";
import { labelled, select } from "./dom.ts";

const { INHERIT } = DOCUMENT_OWNERSHIP_LEVELS;

/** A player who is left at "Like everyone" gets no entry, since even a 0 would outrank the default. */
export async function editOwnership(document: ClientDocument): Promise<void> {
  const present = document._source.ownership as Data;
  const levels = { 0: t("None"), 1: t("Limited"), 2: t("Observer"), 3: t("Owner") };
  const field = (name: string, label: string, choices: Record<string, string>) =>
    labelled(label, Object.assign(select(choices, present[name] ?? INHERIT), { name }));
  const fields = [
    field("default", t("Everyone"), levels),
    game.users.players.map(({ id, name }) => field(id, name, { ...levels, [INHERIT]: t("Like everyone") })),
  ];
  const chosen = await ask(t("Ownership of {name}", document), fields, t("Save"));
  if (!chosen) return;
  const entries = Object.entries({ ...present, ...chosen }).map(([id, level]) => [id, Number(level)]);
  const ownership = Object.fromEntries(entries.filter(([, level]) => level !== INHERIT));
  await document.update({ ownership }, { diff: false, recursive: false });
}
