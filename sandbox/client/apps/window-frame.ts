import { h } from "../chrome/dom.ts";
import { ui } from "../state.ts";
import { t } from "../words.ts";
import type { ApplicationV2, Position } from "./application.ts";
import { headerControls } from "./header-controls.ts";

const [TABS_WIDTH, PANE_WIDTH, HOTBAR_HEIGHT] = [56, 300, 58];
const [PHONE, WIDE_SCREEN] = [620, 1024];

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
}

/** Calls `move` with the application's box when the drag began, and how far the pointer has gone. */
function onDrag(
  handle: HTMLElement,
  app: ApplicationV2,
  move: (box: DOMRect, dx: number, dy: number) => Position,
): HTMLElement {
  handle.addEventListener("pointerdown", (start) => {
    if ((start.target as Element).closest("button")) return;
    const box = app.element.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      app.setPosition(move(box, clientX - start.clientX, clientY - start.clientY));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
  return handle;
}

export function buildWindow(app: ApplicationV2, frame: HTMLElement): WindowParts {
  const { contentClasses, contentTag, resizable } = app.options.window;
  const title = h("h1", { class: "window-title" });
  const close = h(
    "button",
    { type: "button", class: "header-control", "data-action": "close", "aria-label": t("Close window") },
    "✕",
  );
  const { toggle, menu } = headerControls(app);
  const header = onDrag(h("header", { class: "window-header" }, title, toggle, close), app, (box, dx, dy) => ({
    left: box.left + dx,
    top: box.top + dy,
  }));
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  frame.append(header, menu ?? "", content);
  const resize = (box: DOMRect, dx: number, dy: number) => ({ width: box.width + dx, height: box.height + dy });
  if (resizable) frame.append(onDrag(h("div", { class: "window-resize-handle" }), app, resize));
  return { header, title, close, content };
}

/** The width that new windows are centred in. On a phone that is the whole screen. */
function tableWidth(): number {
  if (innerWidth >= WIDE_SCREEN) return innerWidth - TABS_WIDTH - PANE_WIDTH;
  if (innerWidth < PHONE) return innerWidth;
  return innerWidth - (ui.sidebar.expanded ? PANE_WIDTH : TABS_WIDTH);
}

/** Sizes a window, centres it unless it has a place, and keeps it on the screen. */
export function place(element: HTMLElement, position: Position): void {
  // A new window leaves the sidebar and the hotbar clear, even in a seat that has half of a screen.
  const table = tableWidth();
  if (position.left === undefined && typeof position.width === "number")
    position.width = Math.min(position.width, table);
  const size = (value: unknown) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: size(position.width), height: size(position.height) });
  const within = (wanted: number | undefined, room: number) => Math.max(0, Math.min(wanted ?? room / 2, room));
  const floor = position.top === undefined && table < innerWidth ? HOTBAR_HEIGHT : 0;
  position.left = within(position.left ?? (table - element.offsetWidth) / 2, innerWidth - element.offsetWidth);
  position.top = within(position.top, innerHeight - element.offsetHeight);
  // It is remembered, so that the window is no taller when it is opened again.
  if (floor && typeof position.height === "number")
    position.height = Math.min(position.height, innerHeight - position.top - floor);
  Object.assign(element.style, {
    left: size(position.left),
    top: size(position.top),
    maxHeight: `calc(100vh - ${position.top + floor}px)`,
  });
}
