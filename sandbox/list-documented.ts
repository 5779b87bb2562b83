// Rewrites client/documented.json, the names of Foundry's documented members: `npx tsx sandbox/list-documented.ts`.
import { readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";

const TYPES = new URL("../node_modules/fvtt-types/src/foundry/", import.meta.url);

const CLASSES: Record<string, string> = {
  "common/abstract/data": "DataModel",
  "common/abstract/document": "Document",
  "common/abstract/embedded-collection": "EmbeddedCollection",
  "common/utils/collection": "Collection",
  "client/documents/abstract/client-document": "InternalClientDocument",
  "client/documents/abstract/document-collection": "DocumentCollection",
  "client/documents/abstract/world-collection": "WorldCollection",
  "client/documents/collections/compendium-collection": "CompendiumCollection",
  "client/documents/active-effect": "ActiveEffect",
  "client/documents/actor": "Actor",
  "client/documents/item": "Item",
  "client/documents/card": "Card",
  "client/documents/cards": "Cards",
  "client/documents/chat-message": "ChatMessage",
  "client/documents/combat": "Combat",
  "client/documents/combatant": "Combatant",
  "client/documents/folder": "Folder",
  "client/documents/journal-entry": "JournalEntry",
  "client/documents/macro": "Macro",
  "client/documents/scene": "Scene",
  "client/documents/token": "TokenDocument",
  "client/documents/user": "User",
  "client/dice/roll": "Roll",
  "client/game": "InternalGame",
  "client/config": "CONFIG",
  "client/audio/helper": "AudioHelper",
  "client/helpers/time": "GameTime",
  "client/helpers/interaction/client-keybindings": "ClientKeybindings",
  "client/helpers/interaction/tooltip-manager": "TooltipManager",
  "client/applications/sidebar/sidebar": "Sidebar",
  "client/helpers/localization": "Localization",
  "client/helpers/client-settings": "ClientSettings",
  "client/applications/api/application": "ApplicationV2",
  "client/applications/api/document-sheet": "DocumentSheetV2",
  "client/applications/sheets/actor-sheet": "ActorSheetV2",
  "client/applications/apps/file-picker": "FilePicker",
  "client/applications/apps/document-sheet-config": "DocumentSheetConfig",
  "client/applications/sidebar/tabs/chat": "ChatLog",
  "client/applications/ui/notifications": "Notifications",
  "client/applications/ux/text-editor": "TextEditor",
};

const MODULES: Record<string, string> = {
  CONST: "common/constants",
  "foundry.abstract": "common/abstract/_module",
  "foundry.data.fields": "common/data/fields",
  "foundry.utils": "client/utils/_module",
  "foundry.dice": "client/dice/_module",
  "foundry.documents": "client/documents/_module",
  "foundry.helpers": "client/helpers/_module",
  "foundry.applications": "client/applications/_module",
  "foundry.applications.api": "client/applications/api/_module",
  "foundry.applications.apps": "client/applications/apps/_module",
  "foundry.applications.sheets": "client/applications/sheets/_module",
  "foundry.applications.ux": "client/applications/ux/_module",
};

const fileOf = (name: string) => new URL(`${name}.d.mts`, TYPES);
const joined = (names: string[]) => [...new Set(names)].filter((name) => /^_?[A-Za-z]\w*$/.test(name)).join(" ");
const names: Record<string, string> = {};

for (const [file, name] of Object.entries(CLASSES)) {
  const members: (ts.ClassElement | ts.TypeElement)[] = [];
  const visit = (node: ts.Node): void => {
    if ((ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) && node.name?.text === name)
      members.push(...node.members);
    else ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(fileOf(file), "utf8"), ts.ScriptTarget.Latest, true));
  const isStatic = (member: ts.Declaration) => !!(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static);
  const list = (statics: boolean) =>
    joined(members.filter((m) => isStatic(m) === statics).map((m) => m.name?.getText() ?? ""));
  const key = name.replace("Internal", "");
  Object.assign(names, { [`${key}#`]: list(false), [key]: list(true) });
}

const paths = Object.values(MODULES).map((file) => fileOf(file).pathname);
const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();
for (const [name, file] of Object.entries(MODULES)) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(file).pathname) as ts.Node) as ts.Symbol;
  names[name] = joined(checker.getPropertiesOfType(checker.getTypeOfSymbol(module)).map((symbol) => symbol.name));
}

const globals = readFileSync(fileOf("client/client"), "utf8").matchAll(/accessing the global \{@linkcode (\w+)\}/g);
names.oldGlobals = joined([...globals].map((match) => match[1] ?? ""));

const filled = Object.fromEntries(Object.entries(names).filter(([, list]) => list));
writeFileSync(new URL("client/documented.json", import.meta.url), `${JSON.stringify(filled, null, 2)}\n`);
