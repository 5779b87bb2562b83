import type { PackDocument } from "./identity.ts";
import { rulesJournal } from "./rules.ts";
import { heroOrNpc, item, townsfolk, villager } from "./samples.ts";
import { LANGUAGES, type Language, type Sources } from "./sources.ts";

interface Kind {
  type: "Actor" | "Item" | "JournalEntry";
  label: Record<Language, string>;
  secret?: true;
  documents(sources: Sources, lang: Language): PackDocument[];
}

const KINDS: Record<string, Kind> = {
  villagers: {
    type: "Actor",
    label: { en: "Wulfach: Villagers", it: "Wulfach: Abitanti" },
    documents: (all, lang) => all.villagers.map((sample) => villager(sample, lang, all)),
  },
  townsfolk: {
    type: "Actor",
    label: { en: "Wulfach: Townsfolk", it: "Wulfach: Paesani" },
    documents: (all, lang) => all.townsfolk.map((sample) => townsfolk(sample, lang)),
  },
  innocences: {
    type: "Item",
    label: { en: "Wulfach: Innocences", it: "Wulfach: Innocenze" },
    documents: (all, lang) => all.innocences.map((sample) => item(sample, lang)),
  },
  heroes: {
    type: "Actor",
    label: { en: "Caos City: Heroes", it: "Caos City: Eroi" },
    documents: (all, lang) => all.heroes.map((sample) => heroOrNpc(sample, lang, all)),
  },
  powers: {
    type: "Item",
    label: { en: "Caos City: Powers", it: "Caos City: Poteri" },
    documents: (all, lang) => all.powers.map((sample) => item(sample, lang)),
  },
  npcs: {
    type: "Actor",
    label: { en: "Caos City: NPCs", it: "Caos City: PNG" },
    secret: true,
    documents: (all, lang) => all.npcs.map((sample) => heroOrNpc(sample, lang, all)),
  },
  rules: {
    type: "JournalEntry",
    label: { en: "Rules", it: "Regole" },
    documents: (_, lang) => ["wulfach", "caos-city"].map((game) => rulesJournal(game, lang)),
  },
};

const FOLDERS = { en: "Soglia in English (unofficial)", it: "Soglia in italiano (non ufficiale)" };

/** Every kind of content, once in each language. */
export const PACKS = LANGUAGES.flatMap((lang) =>
  Object.entries(KINDS).map(([kind, pack]) => ({ ...pack, lang, name: `${kind}-${lang}` })),
);

/** The part of system.json that declares the packs. */
export const PACK_MANIFEST = {
  packs: PACKS.map(({ name, lang, label, type, secret }) => ({
    name,
    label: label[lang],
    type,
    path: `packs/${name}`,
    system: "soglia",
    ownership: { PLAYER: secret ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
  })),
  packFolders: LANGUAGES.map((lang) => ({
    name: FOLDERS[lang],
    sorting: "m",
    color: "#7a1f1a",
    packs: PACKS.filter((pack) => pack.lang === lang).map((pack) => pack.name),
  })),
};
