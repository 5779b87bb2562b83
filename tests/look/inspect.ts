// Each function runs inside the gallery's page, and lists the faults that it finds.

export function rawKeys(): string[] {
  return [...document.querySelectorAll<HTMLElement>("[data-exhibit]")].flatMap((exhibit) => {
    const labels = [...exhibit.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
    );
    const raw = `${exhibit.textContent} ${labels.join(" ")}`.match(
      /(SOGLIA|TYPES)\.\S+|\{\w+\}|\b(undefined|null|false|NaN)\b|\[object/g,
    );
    return raw ? [`${exhibit.dataset.exhibit}: ${raw}`] : [];
  });
}

/** Words that spill out of their box or break in the middle, and fields too small for what they show. */
export function clippedLabels(): string[] {
  const faults: string[] = [];
  const report = (element: Element, text: string) =>
    faults.push(`${element.closest<HTMLElement>("[data-exhibit]")!.dataset.exhibit}: ${text}`);
  const range = new Range();
  const pen = document.createElement("canvas").getContext("2d")!;
  for (const element of document.querySelectorAll<HTMLInputElement>(".soglia, .soglia *")) {
    if (!element.checkVisibility() || element.matches("textarea")) continue;
    const style = getComputedStyle(element);
    if (style.overflowX === "auto" && element.scrollWidth > element.clientWidth) report(element, "scrolls sideways");
    if (element.matches("input[type=text], select") && style.textOverflow !== "ellipsis") {
      const choice = element.querySelector("option:checked");
      const text = choice?.textContent ?? (element.value || element.placeholder);
      const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      if (pen.measureText(text).width > room + (choice ? -16 : 2)) report(element, text);
    }
    const box = element.closest("button, li, td, th, label, .s-tag, .s-face, .soglia")!.getBoundingClientRect();
    for (const node of element.childNodes) {
      for (const { 0: word, index } of node instanceof Text ? node.data.matchAll(/[\p{L}\d]+/gu) : []) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...rest] = range.getClientRects();
        if (rest.length || first.left < box.left - 1 || first.right > box.right + 1) report(element, word);
      }
    }
  }
  return faults;
}

/**
 * Text under 4.5:1 with these themes on the page, on a part of it, and on each exhibit. axe passes over text on a
 * texture, so this measures against the colour beneath.
 */
export function faintText(themes: string[]): string[] {
  const [page, part, own] = themes.map((theme) => `themed theme-${theme}`);
  document.body.className = page;
  document.querySelector("main")!.className = part;
  for (const exhibit of document.querySelectorAll("[data-exhibit]")) exhibit.className = own;
  const luminance = (colour: string) => {
    const [r, g, b] = colour.match(/[\d.]+/g)!.map((channel) => Number(channel) / 255);
    const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  };
  const behind = (element: Element): string => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor.startsWith("rgb(") ? backgroundColor : behind(element.parentElement!);
  };
  return [...document.querySelectorAll<HTMLInputElement>(".soglia *")].flatMap((element) => {
    const written = [...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")).join("");
    const text = written || element.value || element.placeholder;
    if (!text || !element.checkVisibility() || element.type === "checkbox") return [];
    const { color } = getComputedStyle(element, text === element.placeholder ? "::placeholder" : null);
    const ratio = luminance(color) / luminance(behind(element));
    const { exhibit } = element.closest<HTMLElement>("[data-exhibit]")!.dataset;
    return Math.max(ratio, 1 / ratio) < 4.5 ? [`${exhibit}: ${text}`] : [];
  });
}
