// Puts fonts and pictures inside the page that uses them.

const PATIENCE_MS = 10_000;

/** A file as a `data:` address, or "" if it cannot be had. The page then does without it. */
export async function dataUrl(path: string): Promise<string> {
  if (!path || path.startsWith("data:")) return path;
  const read = async (): Promise<string> => {
    const response = await fetch(path);
    if (!response.ok) return "";
    const reader = new FileReader();
    const loaded = new Promise((resolve, reject) => Object.assign(reader, { onload: resolve, onerror: reject }));
    reader.readAsDataURL(await response.blob());
    await loaded;
    return String(reader.result);
  };
  const late = new Promise<string>((resolve) => setTimeout(resolve, PATIENCE_MS, ""));
  return Promise.race([read().catch(() => ""), late]);
}

/** Its addresses are relative to the system's folder. */
export async function embedInStyles(css: string): Promise<string> {
  const address = /(?<=url\(")[^"]+/g;
  const paths = [...new Set(css.match(address))];
  const files = await Promise.all(paths.map((path) => dataUrl(`systems/soglia/${path}`)));
  return css.replace(address, (path) => files[paths.indexOf(path)] ?? "");
}

/** For rich text. What a page cannot hold, such as a video, is left out. */
export async function embedInHtml(html: string): Promise<string> {
  if (!/<(img|iframe|video|audio)\b/.test(html)) return html;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const player of body.querySelectorAll("iframe, video, audio, source")) player.remove();
  const embed = async (img: HTMLImageElement): Promise<void> => {
    const file = await dataUrl(img.getAttribute("src") ?? "");
    img.removeAttribute("srcset");
    if (file) img.setAttribute("src", file);
    else img.remove();
  };
  await Promise.all([...body.querySelectorAll("img")].map(embed));
  return body.innerHTML;
}

/** Pictures that a page may show many times, and holds once. An element shows one by its `data-picture`. */
export class Pictures {
  readonly #numbers = new Map<string, number>();

  numberOf(path: string): number {
    const number = this.#numbers.get(path) ?? this.#numbers.size + 1;
    this.#numbers.set(path, number);
    return number;
  }

  async styles(): Promise<string> {
    const rules = [...this.#numbers].map(async ([path, number]) => {
      const file = (await dataUrl(path)).replace(/["<\\\n]/g, encodeURIComponent);
      return file && `[data-picture="${number}"]{background-image:url("${file}")!important}`;
    });
    return (await Promise.all(rules)).join("\n");
  }
}
