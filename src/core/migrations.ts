import { notify, t } from "./i18n.ts";
import { migrate, type Migration, type Source, type Stored } from "./rules/migrate.ts";

/** Append one for each change to what worlds store, along with a fixture world of the old format. */
const MIGRATIONS: Migration[] = [];
export const FORMAT = MIGRATIONS.length + 1;

const FORMAT_PATH = "flags.soglia.format";

/** A world saved by a later release is left untouched. */
export function isNewerWorld(): boolean {
  return game.settings.get("soglia", "format") > FORMAT;
}

interface Migratable {
  documentName: string;
  uuid: string;
  name?: string;
  toObject(): Source;
  update(changes: Source): Promise<unknown>;
}

function stored(document: Migratable): Stored {
  const format = (): number => Number(foundry.utils.getProperty(document.toObject(), FORMAT_PATH) ?? 0);
  return {
    kind: document.documentName,
    name: document.name ?? document.uuid,
    source: () => document.toObject(),
    format,
    async save(changes, to) {
      await document.update({ ...changes, [FORMAT_PATH]: to });
      return format() === to;
    },
  };
}

function worldDocuments(): object[] {
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => (token.actor?.isToken ? [token.actor] : [])),
  );
  // A token comes before its actor, whose stamp it would otherwise inherit.
  const actors = [...unlinked, ...game.actors];
  return [
    ...actors,
    ...actors.flatMap((actor) => actor.items.contents),
    ...game.items,
    ...game.messages,
    ...game.cards,
  ];
}

/** The world's format is saved last, and only when every document has made it. A new world has none yet. */
export async function migrateWorld(): Promise<void> {
  const from = game.settings.get("soglia", "format");
  if (from >= FORMAT) return;
  const failed = from ? await migrate(from, MIGRATIONS, (worldDocuments() as Migratable[]).map(stored)) : [];
  if (failed.length) notify("error", t("Referee.migrationFailed", { names: failed.join(", ") }), true);
  else await game.settings.set("soglia", "format", FORMAT).catch(console.warn);
}
