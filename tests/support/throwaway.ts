// Looks after the world of `npm run test:foundry`. Each function stands alone, since it runs inside the GM's page.

declare const game: any, getDocumentClass: any;

/** By name, with their roles: those of the sandbox. */
export const USERS = { Gamemaster: 4, Assistant: 3, "Player 1": 1, "Player 2": 1, "Player 3": 1, "Player 4": 1 };

/** What the world holds, beyond those users and the scene and hints that Foundry gives a new one. */
export function survey(users: string[]) {
  const isStock = (document: any) =>
    document.documentName === "User"
      ? users.includes(document.name)
      : (document.id === "NUEDEFAULTSCENE0" && !document.tokens.size) || document.flags?.core?.nue;
  const counts = [...game.collections.values()]
    .filter(({ documentName }) => documentName !== "Setting")
    .map((all) => [all.documentName, all.filter((one: any) => !isStock(one)).length + all.invalidDocumentIds.size]);
  counts.push(["Compendium", game.packs.filter(({ metadata }: any) => metadata.packageType === "world").length]);
  return {
    world: game.world.id as string,
    system: game.system.id as string,
    users: game.users.map(({ name }: any) => name) as string[],
    content: counts.flatMap(([name, count]) => (count ? `${name} (${count})` : [])),
  };
}

/** Deletes all that a scenario can make, and leaves exactly these users. Only for the world that was surveyed. */
export async function reset({ world, users }: { world: string; users: Record<string, number> }): Promise<void> {
  if (game.world.id !== world) throw new Error(`The world "${game.world.id}" was never checked, so it is left alone.`);
  const remove = async (name: string, documents: any[]) =>
    documents.length && getDocumentClass(name).deleteDocuments(documents.map(({ id }) => id));

  // An unfinished card refuses deletion. Any other refuses to be abandoned, which does no harm.
  for (const message of game.messages.filter(({ type }: any) => type !== "base"))
    await game.soglia.move(message, { type: "abandon" }).catch(() => {});
  for (const user of game.users) {
    for (const key of Object.keys(user.flags.soglia ?? {})) await user.unsetFlag("soglia", key);
    for (const slot of Object.keys(user.hotbar)) await user.assignHotbarMacro(null, slot);
    if (user.character) await user.update({ character: null });
  }
  await remove(
    "User",
    game.users.filter(({ name, role, isSelf }: any) => !isSelf && users[name] !== role),
  );
  const missing = Object.entries(users).filter(([name]) => !game.users.getName(name));
  if (missing.length) await getDocumentClass("User").createDocuments(missing.map(([name, role]) => ({ name, role })));

  // A fight goes before its scene. A second pass takes what deleting has made, such as a deck's last chat message.
  const names = new Set(["Combat", ...game.collections.keys()]);
  for (const kept of ["User", "Setting"]) names.delete(kept);
  for (const name of [...names, ...names])
    await remove(
      name,
      game.collections.get(name).filter(({ id }: any) => id !== "NUEDEFAULTSCENE0"),
    );
  const settings = game.settings.storage.get("world");
  await remove(
    "Setting",
    settings.filter(({ key }: any) => key.startsWith("soglia.") || key === "core.permissions"),
  );
}
