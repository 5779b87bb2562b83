import type { Scene } from "../documents/scene.ts";
import { game } from "../state.ts";
import { t } from "../words.ts";
import { button, type Child, h, iconButton, toolbar } from "./dom.ts";
import { onChange } from "./on-change.ts";

function sceneRow(scene: Scene): HTMLElement {
  const activate = iconButton("★", t("Activate {name}", scene), () => scene.activate());
  activate.setAttribute("aria-pressed", String(scene.active));
  const view = button(scene.name, () => scene.view(), { class: "sandbox-name" });
  return h("li", { "aria-current": scene.isView && "true" }, view, activate);
}

export const scenesPane = (): Child => [
  toolbar(button(t("Create Scene"), () => game.scenes.documentClass.createDialog())),
  h("ul", { class: "sandbox-list" }, game.scenes.map(sceneRow)),
];

const isBlindIn = ({ tokenVision, tokens }: Scene) =>
  tokenVision && !game.user.isGM && !tokens.some(({ isOwner, sight }) => isOwner && sight.enabled);

/** In place of the canvas: the viewed scene's picture, which is black for a player who has no token that can see. */
export function board(): HTMLElement {
  const element = h("div", { id: "board" });
  const draw = () => {
    const scene = game.scenes.viewed;
    const src = (scene?.levels?.[0] ?? scene)?.background?.src;
    element.classList.toggle("unseen", !!scene && !!src && isBlindIn(scene));
    element.style.backgroundImage = src ? `url(${JSON.stringify(src)})` : "";
  };
  onChange(["Scene", "Token", "Actor"], draw);
  draw();
  return element;
}
