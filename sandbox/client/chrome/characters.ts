import { game } from "../state.ts";
import { t } from "../words.ts";
import { button, h, refill } from "./dom.ts";
import { onChange } from "./on-change.ts";

/** Where Foundry has its canvas: the user's own actors, each a click from its sheet. */
export function showCharacters(): void {
  const element = h("section", { id: "characters", "aria-label": t("Your characters") });
  const draw = () => {
    const buttons = game.actors
      .filter(({ isOwner }) => isOwner)
      .map((actor) =>
        button([h("img", { src: actor._source.img, alt: "" }), actor.name], () => actor.sheet?.render({ force: true })),
      );
    refill(element, buttons.length > 0 && [h("p", {}, t("Open a character to play.")), h("div", {}, buttons)]);
  };
  onChange(["Actor"], draw);
  draw();
  document.getElementById("board")?.after(element);
}
