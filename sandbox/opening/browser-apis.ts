import { Blob, File } from "node:buffer";
import type { DOMWindow } from "jsdom";

export const ORIGIN = "http://vtt.test";

interface Sources {
  read(path: string): Buffer | undefined;
  random(): number;
}

/** What a browser has on a plain-HTTP origin and jsdom lacks. There is no `crypto.subtle` and no `randomUUID`. */
export function installBrowser(window: DOMWindow, { read, random }: Sources): void {
  const fetch = async (url: string) => {
    const file = read(new URL(url, ORIGIN).pathname);
    const text = async () => file?.toString() ?? "";
    return { ok: !!file, status: file ? 200 : 404, text, json: async () => window.JSON.parse(await text()) };
  };
  const getRandomValues = (array: Uint8Array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => random() * 256));
    return array;
  };
  Object.defineProperty(window, "crypto", { value: { getRandomValues }, configurable: true });
  // Bytes must belong to the window's own realm, or a library's `instanceof Uint8Array` fails.
  class WindowTextEncoder extends TextEncoder {
    override encode = (text?: string) => window.Uint8Array.from(super.encode(text));
  }
  const matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
  const CSS = { escape: (text: string) => text.replace(/[^\w-]/g, "\\$&") };
  Object.assign(window, { fetch, structuredClone, TextEncoder: WindowTextEncoder, TextDecoder, Blob, File });
  Object.assign(window, { matchMedia, CSS });
  window.Math.random = random;
  window.Element.prototype.scrollIntoView = () => {};
}
