import { game } from "../state.ts";
import { h } from "./dom.ts";

const DELAY_MS = 500;
const MARGIN = 5;
const TIPPED = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** `game.tooltip`. Only a resting pointer shows one: a keyboard, a finger and a screen reader get nothing. */
export class TooltipManager {
  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  element: HTMLElement | null = null;
  #pending: ReturnType<typeof setTimeout> | undefined;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerover", ({ target, pointerType }) => {
      const tipped = (target as Element).closest<HTMLElement>(TIPPED);
      if (tipped && tipped === this.element) return;
      this.deactivate();
      if (tipped && pointerType !== "touch") this.#pending = setTimeout(() => this.activate(tipped), DELAY_MS);
    });
  }

  /** `data-tooltip` is a key or else HTML, so a name belongs in `data-tooltip-text`. */
  activate(element: HTMLElement, { text = element.dataset.tooltipText }: { text?: string } = {}): void {
    this.deactivate();
    if (!element.isConnected) return;
    const { tooltip = "", tooltipHtml } = element.dataset;
    if (text !== undefined) this.tooltip.textContent = text;
    else if (tooltip || tooltipHtml) this.tooltip.innerHTML = tooltipHtml ?? game.i18n.localize(tooltip);
    else this.tooltip.textContent = element.getAttribute("aria-label");
    [this.element, this.tooltip.hidden] = [element, !this.tooltip.textContent];
    this.#placeBy(element.getBoundingClientRect());
  }

  deactivate(): void {
    clearTimeout(this.#pending);
    [this.element, this.tooltip.hidden] = [null, true];
  }

  #placeBy({ left, width, top, bottom }: DOMRect): void {
    const { offsetWidth, offsetHeight, style } = this.tooltip;
    const fitsBelow = bottom + MARGIN + offsetHeight <= innerHeight;
    style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
    style.top = `${fitsBelow ? bottom + MARGIN : top - MARGIN - offsetHeight}px`;
  }
}
