// The members of `foundry.utils` that the sandbox's server does not share.
import { session } from "./state.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: unknown): string => String(text).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);

export function debounce<Args extends unknown[]>(
  task: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => task.apply(this, args), delay);
  };
}

export const debouncedReload = debounce(() => session.reload(), 250);

export const getRoute = (path: string): string => `/${path.replace(/^\/+|\/+$/g, "")}`;

export async function fetchWithTimeout(url: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${response.status} while fetching ${url}`);
  return response;
}

export const fetchJsonWithTimeout = async (url: string, init?: RequestInit): Promise<unknown> =>
  (await fetchWithTimeout(url, init)).json();

export const isNewerVersion = (version: string | number, than: string | number): boolean =>
  String(version).localeCompare(String(than), "en", { numeric: true }) > 0;

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 100);
}

export const readTextFromFile = (file: File): Promise<string> => file.text();
