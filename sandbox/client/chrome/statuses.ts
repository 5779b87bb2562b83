import type { Actor } from "../documents/actor.ts";
import { CONFIG, game } from "../state.ts";
import { t } from "../words.ts";
import { button, h, iconButton } from "./dom.ts";
import { PlainWindow } from "./plain-window.ts";

export function statusIcons(actor: Actor | null): HTMLElement {
  const shown = actor?.appliedEffects.filter(({ img, statuses, isTemporary }) => img && (statuses.size || isTemporary));
  const icons = shown?.map(({ img, name }) => h("img", { class: "token-effect", src: img, alt: name, title: name }));
  return h("span", { class: "token-effects" }, icons);
}

/** Stands for the palette of statuses on a token's HUD. */
export function statusButton(actor: Actor, name: string): HTMLElement {
  const title = t("Statuses of {name}", { name });
  const open = () => {
    const toggle = (id: string) => actor.toggleStatusEffect(id).then(() => palette.render());
    const content = () =>
      CONFIG.statusEffects
        .filter(({ hud }) => hud !== false)
        .map(({ id, name }) =>
          button(game.i18n.localize(name), () => toggle(id), { "aria-pressed": String(actor.statuses.has(id)) }),
        );
    const palette = new PlainWindow({ id: "sandbox-statuses", window: { title }, position: { width: 240 }, content });
    return palette.render({ force: true });
  };
  return iconButton("✱", title, open);
}
