import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { filesIn, folderWith } from "./workspace.ts";

/** The documents of a compiled pack, read by Foundry's CLI from a copy, because opening a pack writes to it. */
export async function readPack(pack: string): Promise<any[]> {
  const [copy, documents] = [folderWith(), folderWith()];
  cpSync(pack, copy, { recursive: true });
  await extractPack(copy, documents);
  return filesIn(documents).map((name) => JSON.parse(readFileSync(path.join(documents, name), "utf8")));
}
