import { GAMES } from "../../foundry/games.ts";
import { t } from "../../foundry/i18n.ts";
import { partial } from "../../foundry/templates.ts";
import { seal } from "../../referee/secrets/key-commands.ts";
import { pingOtherTabs, pingReferee } from "../../referee/ping.ts";
import { reviewKeys } from "../../seal/key-care.ts";
import { hideKeyFolder, isOnTheForge, playersWhoBrowse } from "../../seal/key-folder.ts";
import { publicKey } from "../../seal/key-record.ts";
import { unseal } from "../../seal/seal.ts";
import { assume, type Diagnostic, Skipped, type Trial, TRIAL } from "./trial.ts";

async function oneOfEachType(): Promise<(Actor | Item)[]> {
  const data = (types: string[]): object[] => types.map((type) => ({ ...TRIAL, type }));
  const actors = data(GAMES.flatMap(({ actorTypes }) => actorTypes)) as Actor.CreateData[];
  const items = data(GAMES.flatMap(({ itemTypes }) => itemTypes)) as Item.CreateData[];
  const made = [
    ...(await Actor.implementation.createDocuments(actors)),
    ...(await Item.implementation.createDocuments(items)),
  ];
  assume(made.length === actors.length + items.length, "an actor and an item of each type can be created");
  return made;
}

async function subtypes(trial: Trial): Promise<void> {
  const id = foundry.utils.randomID();
  const [kept] = await Actor.implementation.createDocuments(
    [{ ...TRIAL, _id: id, type: GAMES[0]?.actorTypes[0] } as Actor.CreateData],
    { keepId: true },
  );
  assume(kept?.id === id, "a new document can keep its id");
  const messages = await Promise.all(
    Object.keys(CONFIG.ChatMessage.dataModels)
      .filter((type) => !type.includes("."))
      .map((type) => trial.message({ type })),
  );
  for (const { type, system } of [...(await oneOfEachType()), ...messages]) {
    assume(system instanceof foundry.abstract.TypeDataModel, `${type} has its data model`);
  }
}

async function templates(trial: Trial): Promise<void> {
  assume(partial("core/note") in Handlebars.partials, "templates are registered as partials");
  const card = await (await trial.message({ type: "note", system: { kind: "reshuffle" } })).renderHTML();
  assume(
    card.querySelector(".soglia-card")?.textContent.includes(t("Note.reshuffle")),
    "a chat card is drawn in its message",
  );
}

async function socket(): Promise<void> {
  assume(game.system.socket, "the manifest asks for a socket");
  await pingReferee({});
  if (!game.users.some((user) => user.active && !user.isSelf)) throw new Skipped(t("Diagnostics.alone"));
  assume(await pingOtherTabs(), "another user answers over the socket, and the server names them");
}

async function key(): Promise<void> {
  if (publicKey()) await reviewKeys();
  const text = foundry.utils.randomID();
  assume((await unseal(await seal(text, "trial", ""), "trial", "")) === text, "a sealed text opens again");
}

async function privacy(): Promise<void> {
  assume(publicKey(), "the world has a key");
  if (isOnTheForge()) throw new Skipped(t("Diagnostics.onForge"));
  if (await hideKeyFolder()) return;
  assume(!playersWhoBrowse().length, "the key folder is private, or that no player can browse files");
  throw new Skipped(t("Diagnostics.notPrivate"));
}

async function sheets(): Promise<void> {
  const open = async ({ sheet, type }: Actor | Item): Promise<void> => {
    const app = sheet as foundry.applications.api.ApplicationV2;
    await app.render({ force: true });
    const drawn = app.element.querySelector(".soglia .s-name");
    await app.close({ animate: false });
    assume(drawn, `the sheet of ${type} opens`);
  };
  await Promise.all((await oneOfEachType()).map(open));
}

async function packs(): Promise<void> {
  const ours = game.packs.filter(({ metadata }) => metadata.packageName === "soglia");
  assume(ours.length && ours.length === game.system.packs.size, "every compendium in the manifest is there");
  const contents = await Promise.all(ours.map((pack) => pack.getDocuments()));
  ours.forEach((pack, index) => assume(contents[index]?.length, `${pack.collection} has documents`));
}

export const DIAGNOSTICS: Record<string, Diagnostic> = { subtypes, templates, socket, key, privacy, sheets, packs };
