import * as v from "valibot";
import { displayOf } from "../chat/display.ts";
import { groupOf } from "../chat/groups.ts";
import { mount } from "../chat/mount.ts";
import { repaintWithin } from "../chat/paint.ts";
import { waitingCards } from "../chat/waiting.ts";
import { clickHandlers } from "../forms/actions.ts";
import { GAME_IDS } from "../foundry/games.ts";
import { idInput, parseInput } from "../foundry/input.ts";
import { actorAt, plays } from "../foundry/people.ts";
import { partial, templatePath } from "../foundry/templates.ts";
import { type ChatCard, trustedCard } from "../referee/cards/cards.ts";
import { cardWith } from "../referee/moves.ts";
import { refuse } from "../rules/refusal.ts";
import { type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";
import { underBar } from "./under-bar.ts";
import { waitingView } from "./waiting-view.ts";

const SIDEBAR_WIDTH = 356;
const CARD_WIDTH = 400;
const SCENE_WIDTH = { min: 860, max: 1100 };

/** In the middle of the screen, under the bar, and clear of an open sidebar where there is room. */
function positionFor(isScene: boolean): { width: number; left: number; top: number } {
  const wanted = isScene ? Math.min(Math.max(SCENE_WIDTH.min, innerWidth * 0.58), SCENE_WIDTH.max) : CARD_WIDTH;
  const width = Math.round(Math.min(wanted, innerWidth));
  const left = Math.max(0, Math.min((innerWidth - width) / 2, innerWidth - SIDEBAR_WIDTH - width));
  return { width, left: Math.round(left), top: underBar() };
}

/** A second, large view of a card, in the middle of the screen. */
class Stage extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-stage",
    window: { title: "SOGLIA.Stage.title", minimizable: false },
    actions: clickHandlers({ stage: showOnStage }),
  };
  static override PARTS = { head: { template: templatePath("core/stage") } };

  /** The id of the card that it shows, or "" while it is closed or has none. */
  cardId = "";
  /** A stage that opened by itself also closes by itself. */
  isUnasked = false;
  /** The cards stay in the page while the rest is drawn again. */
  readonly #scenes = Object.assign(document.createElement("div"), { className: "s-scenes" });
  #mounted = "";
  #isScene: boolean | undefined;

  /** One card, or a whole group with this user's own first. */
  get cards(): ChatCard[] {
    const card = trustedCard(game.messages.get(this.cardId));
    const isOwn = ({ kind, state }: ChatCard): number => Number(plays(game.user, actorAt(kind.actor?.(state) ?? "")));
    return card?.message.visible ? groupOf(card).sort((a, b) => isOwn(b) - isOwn(a)) : [];
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { cards } = this;
    const [first] = cards;
    const shown = cards.map(({ id }) => id);
    const group = first && cards.length > 1 ? displayOf(first).stage?.group : undefined;
    return {
      ...(await super._prepareContext(options)),
      shown,
      game: first?.kind.game(first.state),
      heading: group && { body: partial(group.template), ...group.view(cards) },
      others: waitingCards()
        .filter(({ card }) => !shown.includes(card.id))
        .map(waitingView),
    };
  }

  override async refresh(): Promise<void> {
    for (const { message } of this.cards) repaintWithin(message, this.#scenes);
    await super.refresh();
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { cards } = this;
    const [first] = cards;
    const key = cards.map(({ id }) => id).join();
    const isScene = Boolean(first && displayOf(first).stage?.template);
    const size = cards.length > 1 ? "grouped" : isScene ? "scene" : "card";
    if (!this.element.contains(this.#scenes)) this.element.querySelector(".window-content")?.append(this.#scenes);
    if (key !== this.#mounted) this.#scenes.replaceChildren(...cards.map((card) => mount(card, size)));
    for (const id of GAME_IDS) this.element.classList.toggle(id, id === context.game);
    this.element.dataset.size = size;
    if (isScene !== this.#isScene) this.setPosition(positionFor(isScene));
    [this.#mounted, this.#isScene] = [key, isScene];
  }

  /** Tab then leads to the card's first button, and a stray Enter presses nothing. */
  takeFocus(): void {
    this.#scenes.querySelector<HTMLElement>("[data-card]")?.focus({ preventScroll: true });
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#scenes.replaceChildren();
    [this.cardId, this.#mounted, this.#isScene] = ["", "", undefined];
  }
}

let only: Stage | undefined;

export function theStage(): Stage {
  return (only ??= new Stage());
}

/** Shows the card with that id to a user who asked for it. */
export async function showOnStage(id: string): Promise<void> {
  const stage = theStage();
  if (id && !cardWith(id).message.visible) refuse("cardGone");
  Object.assign(stage, { cardId: id, isUnasked: false });
  await stage.render({ force: true });
  stage.takeFocus();
}

/** With no message it shows the first card that waits, or else says that none does. */
export async function openStage(message?: { id: string | null }): Promise<void> {
  const id = message === undefined ? waitingCards()[0]?.card.id : parseInput(v.object({ id: idInput }), message).id;
  await showOnStage(id ?? theStage().cardId);
}

export function closeStage(): Promise<unknown> {
  return theStage().close({ animate: false });
}
