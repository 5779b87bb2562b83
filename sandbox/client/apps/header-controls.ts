import { h } from "../chrome/dom.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { game } from "../state.ts";
import { t } from "../words.ts";
import type { ApplicationV2 } from "./application.ts";

export interface HeaderControl {
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: Parameters<ClientDocument["testUserPermission"]>[1];
}

function isShown(app: ApplicationV2, { visible = true, ownership }: HeaderControl): boolean {
  const document = app.options.document as ClientDocument | undefined;
  if (ownership && document && !document.testUserPermission(game.user, ownership)) return false;
  return typeof visible === "function" ? visible.call(app) : visible;
}

/** As in Foundry, they are two clicks away: a button in the header opens their menu. */
export function headerControls(app: ApplicationV2): { toggle?: HTMLElement; menu?: HTMLElement } {
  const shown = app._getHeaderControls().filter((control) => isShown(app, control));
  if (!shown.length) return {};
  const entries = shown.map(({ action, label }) =>
    h("li", { "data-action": action }, h("button", { type: "button" }, game.i18n.localize(label))),
  );
  const flip = () => menu.toggleAttribute("hidden");
  const menu: HTMLElement = h("menu", { class: "controls-dropdown", hidden: true, onclick: flip }, entries);
  const attributes = { type: "button", class: "header-control", "data-action": "toggleControls", onclick: flip };
  return { toggle: h("button", { ...attributes, "aria-label": t("More controls") }, "⋮"), menu };
}
