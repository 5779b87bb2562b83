import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { PACKS } from "../packs/catalogue.ts";
import { artFile } from "../packs/samples.ts";
import { readSources, type Sample } from "../packs/sources.ts";
import { comicPanel, woodcut } from "./art.ts";
import { Output } from "./output.ts";

const picture = (sample: Sample): string =>
  "colour" in sample
    ? comicPanel(sample.icon, sample.colour)
    : woodcut(sample.icon, "qualities" in sample || "status" in sample ? "ink" : "blood");

export async function buildPacks(out: Output): Promise<void> {
  const sources = readSources();
  for (const sample of Object.values(sources).flat()) out.write(artFile(sample), picture(sample));

  // Foundry's CLI compiles a folder that holds one file per document.
  const staging = new Output(mkdtempSync(path.join(tmpdir(), "soglia-packs-")));
  try {
    for (const { name, lang, documents } of PACKS) {
      for (const [index, document] of documents(sources, lang).entries())
        staging.write(`${name}/${index}.json`, JSON.stringify(document));
      await compilePack(staging.path(name), out.path(`packs/${name}`));
    }
  } finally {
    rmSync(staging.folder, { recursive: true });
  }
}
