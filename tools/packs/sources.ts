import { readFileSync } from "node:fs";
import * as v from "valibot";
import { parse } from "yaml";
import { COMIC_COLOURS, type ComicColour } from "../build/art.ts";
import { fromRoot } from "../paths.ts";

export const LANGUAGES = ["en", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

const line = v.pipe(v.string(), v.nonEmpty());
const text = v.strictObject({ en: line, it: line });
const properName = v.pipe(
  line,
  v.transform((name) => ({ en: name, it: name })),
);
const score = v.pipe(v.number(), v.integer(), v.minValue(0));
const loss = v.optional(score, 0);

const sample = { id: line, icon: line, name: text, notes: text };
const comic = { ...sample, colour: v.picklist(Object.keys(COMIC_COLOURS) as ComicColour[]) };
const fighter = { ...comic, pf: score, pp: score, agi: score, powers: v.array(line) };

const SOURCES = v.object({
  innocences: v.array(v.strictObject(sample)),
  villagers: v.array(
    v.strictObject({
      ...sample,
      name: properName,
      fear: score,
      lycanthropy: score,
      innocence: score,
      qualities: v.array(text),
      innocences: v.array(line),
    }),
  ),
  townsfolk: v.array(v.strictObject({ ...sample, status: v.picklist(["living", "accused"]) })),
  powers: v.array(
    v.strictObject({
      ...comic,
      cost: score,
      rank: v.picklist(["major", "minor"]),
      stat: v.picklist(["pf", "pp", "agi"]),
      sideEffect: text,
      loss: v.optional(v.strictObject({ pf: loss, pp: loss, agi: loss }), {}),
    }),
  ),
  heroes: v.array(v.strictObject(fighter)),
  npcs: v.array(v.strictObject({ ...fighter, disposition: v.picklist(["hostile", "neutral"]) })),
});

export type Sources = v.InferOutput<typeof SOURCES>;
export type Sample = Sources[keyof Sources][number];

/** Reads packs/*.yaml, and stops at a misspelt field or a missing translation. */
export function readSources(): Sources {
  const files = Object.keys(SOURCES.entries).map((kind) => [
    kind,
    parse(readFileSync(fromRoot(`packs/${kind}.yaml`), "utf8")),
  ]);
  const result = v.safeParse(SOURCES, Object.fromEntries(files));
  if (!result.success) throw new Error(`The sources in packs/ are not valid:\n${v.summarize(result.issues)}`);
  return result.output;
}
