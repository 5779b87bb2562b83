import { Blob, File } from "node:buffer";
import path from "node:path";
import type { DOMWindow } from "jsdom";
import { mediaType } from "../server/media-types.ts";

export const ORIGIN = "http://vtt.test";

interface Sources {
  read(path: string): Buffer | undefined;
  random(): number;
}

/** jsdom's own reads only jsdom's blobs, which lack `text` and `arrayBuffer`. */
class FileReader extends EventTarget {
  result: string | null = null;
  onload?: (event: Event) => void;

  readAsDataURL(blob: Blob): void {
    void blob.arrayBuffer().then((bytes) => {
      this.result = `data:${blob.type.replaceAll(" ", "")};base64,${Buffer.from(bytes).toString("base64")}`;
      const event = new Event("load");
      this.dispatchEvent(event);
      this.onload?.(event);
    });
  }
}

/** What a browser has on a plain-HTTP origin and jsdom lacks. There is no `crypto.subtle` and no `randomUUID`. */
export function installBrowser(window: DOMWindow, { read, random }: Sources): void {
  const fetch = async (url: string) => {
    const { pathname } = new URL(url, ORIGIN);
    const file = read(pathname);
    const blob = async () => new Blob(file ? [file] : [], { type: mediaType(path.extname(pathname)) });
    const text = async () => file?.toString() ?? "";
    return { ok: !!file, status: file ? 200 : 404, text, blob, json: async () => window.JSON.parse(await text()) };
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
  Object.assign(window, { matchMedia, CSS, FileReader });
  window.Math.random = random;
  window.Element.prototype.scrollIntoView = () => {};
}
