// Nobody can type a sealed text in again, so importing a file over a character never takes one away.

type Part = { name?: unknown; _id?: unknown; system?: unknown };

function keepSeal(imported: Part, stored: Part, field: string): boolean {
  const path = `system.${field}`;
  const isSealed = Boolean(foundry.utils.getProperty(stored, `${path}.text`));
  if (isSealed) foundry.utils.setProperty(imported, path, foundry.utils.getProperty(stored, path));
  return isSealed;
}

/** Puts the actor's sealed texts in place of the file's. If the file is of this character, newer sealed items stay too. */
export function keepSealedTexts(file: Part & { items: Part[] }, actor: Actor): void {
  const stored = actor.toObject();
  const isSameCharacter = file.name === stored.name || file.items.some(({ _id }) => actor.items.has(String(_id)));
  keepSeal(file, stored, "privateNotes");
  for (const item of stored.items) {
    const imported = file.items.find(({ _id }) => _id === item._id);
    if (keepSeal(imported ?? item, item, "sealed") && !imported && isSameCharacter) file.items.push(item);
  }
}
