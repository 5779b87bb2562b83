import { marked } from "marked";
import { identity, type PackDocument } from "./identity.ts";
import type { Language, Sample, Sources } from "./sources.ts";

// Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const DISPLAY = { hover: 30, owner: 40 };

const NPC_BONUS = 8;
const UNOFFICIAL = { en: "An unofficial sample character.", it: "Personaggio di esempio, non ufficiale." };

export const artFile = ({ id }: Sample): string => `art/samples/${id}.svg`;

const html = (markdown: string) => marked.parse(markdown, { async: false }).trim();
const face = (sample: Sample, lang: Language) => ({
  name: sample.name[lang],
  img: `systems/soglia/${artFile(sample)}`,
});
const full = (score: number) => ({ value: score, max: score });

type ItemSample = Sources["innocences" | "powers"][number];

function itemData(sample: ItemSample, lang: Language) {
  const notes = html(sample.notes[lang]);
  if (!("cost" in sample))
    return { type: "innocence", system: { tokens: 0, state: "intact", dice: 0, contrappasso: "", notes } };
  const { cost, rank, stat, sideEffect, loss } = sample;
  return { type: "power", system: { cost, rank, stat, sideEffect: sideEffect[lang], loss, notes } };
}

export const item = (sample: ItemSample, lang: Language): PackDocument => ({
  ...identity("items", sample.id),
  ...face(sample, lang),
  ...itemData(sample, lang),
});

function embeddedItems(owner: Sample, ids: string[], from: ItemSample[], lang: Language) {
  return ids.map((id, index) => {
    const sample = from.find((candidate) => candidate.id === id);
    if (!sample) throw new Error(`The sample "${owner.id}" has an unknown item, "${id}".`);
    return { ...item(sample, lang), ...identity("actors.items", owner.id, id), sort: (index + 1) * 100_000 };
  });
}

function actor(sample: Sample, lang: Language, system: object, token: object) {
  const { name, img } = face(sample, lang);
  return {
    ...identity("actors", sample.id),
    name,
    img,
    system: { ...system, notes: html(`${sample.notes[lang]}\n\n*${UNOFFICIAL[lang]}*`) },
    prototypeToken: {
      name,
      texture: { src: img },
      actorLink: true,
      disposition: DISPOSITIONS.friendly,
      displayName: DISPLAY.hover,
      sight: { enabled: true },
      bar1: { attribute: null },
      bar2: { attribute: null },
      ...token,
    },
  };
}

export function villager(sample: Sources["villagers"][number], lang: Language, sources: Sources): PackDocument {
  const { fear, lycanthropy, innocence } = sample;
  const qualities = sample.qualities.map((quality) => quality[lang]);
  return {
    ...actor(sample, lang, { fear, lycanthropy, innocence, reserve: 0, qualities }, {}),
    type: "villager",
    items: embeddedItems(sample, sample.innocences, sources.innocences, lang),
  };
}

export const townsfolk = (sample: Sources["townsfolk"][number], lang: Language): PackDocument => ({
  ...actor(sample, lang, { status: sample.status }, { disposition: DISPOSITIONS.neutral, sight: { enabled: false } }),
  type: "townsfolk",
  items: [],
});

export function heroOrNpc(sample: Sources["heroes" | "npcs"][number], lang: Language, sources: Sources): PackDocument {
  const { type, system, token } =
    "disposition" in sample
      ? {
          type: "npc",
          system: { bonus: NPC_BONUS },
          token: { actorLink: false, sight: { enabled: false }, disposition: DISPOSITIONS[sample.disposition] },
        }
      : { type: "hero", system: { xp: 0 }, token: {} };
  const scores = { pf: full(sample.pf), pp: full(sample.pp), agi: full(sample.agi), defence: null };
  const bars = { bar1: { attribute: "pf" }, displayBars: DISPLAY.owner };
  return {
    ...actor(sample, lang, { ...scores, ...system }, { ...bars, ...token }),
    type,
    items: embeddedItems(sample, sample.powers, sources.powers, lang),
  };
}
