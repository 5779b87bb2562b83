import { kindOf, type Source } from "./kinds.ts";
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;

export interface PackMetadata extends Data {
  name: string;
  label: string;
  type: string;
  path?: string;
}

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  packs?: PackMetadata[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
}

/** An active module, of which the sandbox knows only the subtypes that it declares. */
export type Module = Pick<Manifest, "id" | "documentTypes">;

export const typesOf = ({ manifest, modules }: { manifest: Manifest; modules: Module[] }, name: string): string[] => [
  ...(kindOf(name).coreTypes ?? []),
  ...Object.keys(manifest.documentTypes?.[name] ?? {}),
  ...modules.flatMap(({ id, documentTypes }) =>
    Object.keys(documentTypes?.[name] ?? {}).map((type) => `${id}.${type}`),
  ),
];

/** One write request, and also its answer. For a deletion each entry has only an `_id`. */
export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid?: string | null;
  pack?: string | null;
  data: Source[];
  /** The server deletes the whole collection, whatever `data` names. */
  deleteAll?: boolean;
  options: Data;
}

export interface PackSummary {
  id: string;
  metadata: PackMetadata;
  locked: boolean;
  index: Source[];
}

/** All that a client is told when it joins: every world document, whoever owns it. */
export interface Welcome {
  userId: string;
  generation: Generation;
  manifest: Manifest;
  modules: Module[];
  serverTime: number;
  paused: boolean;
  world: { id: string; title: string };
  documents: Record<string, Source[]>;
  packs: PackSummary[];
  activeUsers: string[];
}

/** What crosses the socket, as JSON. A frame with an `id` is a request or, without an `event`, its answer. */
export interface Frame {
  event?: string;
  args?: unknown[];
  id?: number;
  result?: unknown;
  error?: string;
}

export const indexEntry = ({ _id, name, type, img, sort, folder }: Source): Source => ({
  _id,
  name,
  type,
  img,
  sort,
  folder,
});
