import { migrate, type Migration, type Source, type Stored } from "../rules/migrate.ts";
import { assignOldCorrections } from "../rules/old-corrections.ts";
import { notify, t } from "./i18n.ts";

/** Each message is an update of its own, and a long log must not wait for them one by one. */
const MESSAGES_AT_ONCE = 200;

const registered: { format: number; migration: Migration }[] = [{ format: 2, migration: assignOldCorrections }];

/** Adds one change to those that lead to a format. Its keys are paths, as in an update. */
export function registerMigration(format: number, migration: Migration): void {
  registered.push({ format, migration });
}

/** All the changes that lead to a format, in order. Each sees the data as those before it left it. */
function migrationTo(format: number): Migration {
  return (kind, source) => {
    const changes: Source = {};
    for (const { migration } of registered.filter((entry) => entry.format === format)) {
      Object.assign(changes, migration(kind, source));
      for (const [path, value] of Object.entries(changes)) foundry.utils.setProperty(source, path, value);
    }
    return Object.keys(changes).length ? changes : undefined;
  };
}

/** Append one for each release that changes what worlds store, along with a fixture world of the old format. */
const MIGRATIONS: Migration[] = [migrationTo(2)];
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

function documentsInOrder(): object[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const unlinked = tokens.flatMap((token) => (token.actor?.isToken ? [token.actor] : []));
  // A token comes before its actor, whose stamp it would otherwise inherit.
  const actors = [...unlinked, ...game.actors];
  const items = [...actors.flatMap((actor) => actor.items.contents), ...game.items];
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const pages = game.journal.contents.flatMap((journal) => journal.pages.contents);
  return [...tokens, ...actors, ...items, ...game.cards, ...combatants, ...pages];
}

/** Gives the names of the documents that could not be migrated. */
async function migrateDocuments(from: number): Promise<string[]> {
  const run = (documents: object[]): Promise<string[]> =>
    migrate(from, MIGRATIONS, (documents as Migratable[]).map(stored));
  const failed = await run(documentsInOrder());
  const messages = game.messages.contents;
  for (let start = 0; start < messages.length; start += MESSAGES_AT_ONCE) {
    const batch = messages.slice(start, start + MESSAGES_AT_ONCE);
    failed.push(...(await Promise.all(batch.map((message) => run([message])))).flat());
  }
  return failed;
}

/** The world's format is saved last, and only when every document has made it. A new world has none yet. */
export async function migrateWorld(): Promise<void> {
  const from = game.settings.get("soglia", "format");
  if (from >= FORMAT) return;
  const failed = from ? await migrateDocuments(from) : [];
  if (failed.length) notify("error", t("Referee.migrationFailed", { names: failed.join(", ") }), true);
  else await game.settings.set("soglia", "format", FORMAT).catch(console.warn);
}
