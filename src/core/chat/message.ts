import { announce } from "../apps/announce.ts";
import { templatesLoaded } from "../apps/templates.ts";
import { type Card, cardOf, readCard } from "./card.ts";
import { localOf } from "./local.ts";
import { move } from "./move.ts";
import { mount } from "./paint.ts";
import { attempt } from "../i18n.ts";

function whisperedCard(message: ChatMessage): Card | undefined {
  return message.whisper.length ? readCard(message) : undefined;
}

function awaitsMe(card: Card): boolean {
  return card.kind.waiting?.(card)?.users.includes(game.user) ?? false;
}

export class SogliaMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** Anyone whom a hidden card waits for sees their prompt. */
  override get visible(): boolean {
    const card = whisperedCard(this);
    if (!card) return super.visible;
    return this.isContentVisible || card.requester === game.user.id || awaitsMe(card);
  }

  /** The requester stands in for the author, who is only the referee. */
  override get isContentVisible(): boolean {
    const card = whisperedCard(this);
    if (!card) return super.isContentVisible;
    return this.whisper.some((id) => id === game.user.id) || (card.requester === game.user.id && !this.blind);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const [html] = await Promise.all([super.renderHTML(options), templatesLoaded()]);
    const card = readCard(this);
    if (card) html.querySelector(".message-content")?.replaceChildren(mount(card));
    return html;
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    this.#greetStep();
    super._onCreate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    const [changed, , userId] = args;
    if (foundry.utils.hasProperty(changed, "system.steps")) this.#greetStep();
    super._onUpdate(...args);
    // Foundry's own "Reveal to everyone" only clears the whisper, and a blind check has rewards waiting for it.
    const card = cardOf(this);
    const stillHidden = card?.kind.audience?.(card.state, card.requester).whisper.length;
    if (userId === game.user.id && "whisper" in changed && !this.whisper.length && stillHidden && card.kind.moves) {
      void attempt(() => move(this, { type: "reveal" }));
    }
  }

  #greetStep(): void {
    const card = cardOf(this);
    const step = card?.steps.at(-1);
    const local = localOf(this);
    if (!card || !step || local.arrived?.n === step.n) return;
    local.arrived = { n: step.n, at: performance.now() };
    if (this.isContentVisible) announce(card.kind.summary(card.state));
    card.kind.onStep?.(card, step, local);
  }
}
