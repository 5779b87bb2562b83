import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";

const ZIP = "soglia.zip";
const MANIFEST = "system.json";

export interface ReleaseOptions {
  /** The web address of the repository whose releases will hold the two files. */
  repository?: string;
  /** The git tag being released. */
  tag?: string;
}

function addresses(repository: string, tag: string) {
  if (!/^https?:\/\/[^\s?#]+$/.test(repository))
    throw new Error(`The repository must be a web address that starts with https://, not "${repository}".`);
  const url = repository.replace(/(\.git)?\/*$/, "");
  return {
    url,
    // Foundry looks for updates at the manifest's address, so that one must not name a version.
    manifest: `${url}/releases/latest/download/${MANIFEST}`,
    download: `${url}/releases/download/${tag}/${ZIP}`,
  };
}

/** Writes the two files that Foundry's "Install System" needs, from a built system folder. */
export function writeRelease(system: string, destination: string, { repository, tag }: ReleaseOptions = {}): void {
  const built = JSON.parse(readFileSync(path.join(system, MANIFEST), "utf8"));
  const versionTag = `v${built.version}`;
  if (tag !== undefined && tag !== versionTag)
    throw new Error(
      `The tag is "${tag}", but the version in package.json needs "${versionTag}". Nothing was packaged.`,
    );
  const manifest = `${JSON.stringify({ ...built, ...(repository && addresses(repository, versionTag)) }, null, 2)}\n`;

  const files = readdirSync(system, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(path.join(system, name)).isFile())
    .map((name) => [name.replaceAll(path.sep, "/"), readFileSync(path.join(system, name))]);
  mkdirSync(destination, { recursive: true });
  writeFileSync(
    path.join(destination, ZIP),
    zipSync({ ...Object.fromEntries(files), [MANIFEST]: Buffer.from(manifest) }),
  );
  writeFileSync(path.join(destination, MANIFEST), manifest);
}
