import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isGM } from "../common/access.ts";
import type { Source } from "../common/kinds.ts";
import { readInside, type System } from "./system.ts";
import { may, type WorldData } from "./world.ts";

export interface FileRequest {
  action: "browse" | "createDirectory" | "upload" | "configurePath";
  target: string;
  name?: string;
  content?: string;
  private?: boolean;
}

const UPLOADABLE = /^[^/\\]+\.(json|txt|md|csv|ya?ml|pdf|png|jpe?g|webp|gif|svg|avif)$/i;
const parentOf = (file: string) => file.split("/").slice(0, -1).join("/");
const tidy = (target: string) => path.posix.join("/", decodeURIComponent(target), ".").slice(1);

/** Foundry's user data folder: the system's files, read-only, and whatever has been uploaded. */
export class Files {
  constructor(
    private readonly world: WorldData,
    private readonly system: System,
    private readonly privacyWorks: boolean,
  ) {}

  /** Anyone who knows a path can fetch it, private folder or not. */
  read(url: string): Buffer | undefined {
    const file = tidy(url);
    const inSystem = this.#inSystem(file);
    if (inSystem !== undefined) return readInside(this.system.folder, inSystem);
    return Object.hasOwn(this.world.files, file) ? Buffer.from(this.world.files[file] as string, "base64") : undefined;
  }

  handle(user: Source, request: FileRequest): unknown {
    const target = tidy(request.target);
    const { directories, files } = this.world;
    const permission = request.action === "browse" ? "FILES_BROWSE" : "FILES_UPLOAD";
    if (request.action === "configurePath" ? !isGM(user) : !may(this.world, user, permission)) {
      throw new Error(`You do not have permission to ${request.action} in the host's file system.`);
    }
    if (request.action === "browse") return this.#browse(user, target);
    const home = request.action === "createDirectory" ? parentOf(target) : target;
    if (home && !Object.hasOwn(directories, home)) throw new Error(`ENOENT: the directory ${home} does not exist.`);
    if (request.action === "createDirectory") {
      if (Object.hasOwn(directories, target)) throw new Error(`EEXIST: file already exists, mkdir '${target}'`);
      directories[target] = { private: false };
      return target;
    }
    if (request.action === "configurePath") {
      return (directories[target] = { private: this.privacyWorks && !!request.private });
    }
    if (!UPLOADABLE.test(request.name ?? "")) throw new Error(`The file ${request.name} is not of an allowed type.`);
    const file = path.posix.join(target, request.name ?? "");
    files[file] = request.content ?? "";
    return { status: "success", message: `${request.name} saved to ${target}`, path: encodeURI(file) };
  }

  #inSystem(file: string): string | undefined {
    const root = `systems/${this.system.manifest.id}/`;
    return `${file}/`.startsWith(root) ? file.slice(root.length) : undefined;
  }

  #list(target: string): { dirs: string[]; files: string[] } | undefined {
    const inSystem = this.#inSystem(target);
    if (inSystem === undefined) {
      const dirs = [...Object.keys(this.world.directories), "systems", `systems/${this.system.manifest.id}`];
      const here = (paths: string[]) => paths.filter((entry) => parentOf(entry) === target);
      return target && !dirs.includes(target)
        ? undefined
        : { dirs: here(dirs), files: here(Object.keys(this.world.files)) };
    }
    const folder = path.join(this.system.folder, inSystem);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    const entries = readdirSync(folder, { withFileTypes: true });
    const named = (dirs: boolean) => entries.filter((e) => e.isDirectory() === dirs).map((e) => `${target}/${e.name}`);
    return { dirs: named(true), files: named(false) };
  }

  #browse(user: Source, target: string): unknown {
    const isPrivate = (folder: string): boolean =>
      !!folder && (!!this.world.directories[folder]?.private || isPrivate(parentOf(folder)));
    const isOpen = (folder: string) => isGM(user) || !isPrivate(folder);
    const listing = isOpen(target) && this.#list(target);
    if (!listing)
      throw new Error(`Directory ${target} does not exist or is not accessible in the provided storage location`);
    const dirs = listing.dirs.filter(isOpen);
    return {
      target,
      private: isPrivate(target),
      gridSize: null,
      dirs: dirs.map(encodeURI),
      privateDirs: dirs.filter(isPrivate).map(encodeURI),
      files: listing.files.map(encodeURI),
      extensions: [],
    };
  }
}
