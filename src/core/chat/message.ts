import { gestureIn } from "../forms/gestures.ts";
import { notifyOnError } from "../foundry/i18n.ts";
import { cardDeleted, cardWritten } from "../referee/repairs/card-copies.ts";
import { type ChatCard, maySee, trustedCard, untrustedCard } from "../referee/cards/cards.ts";
import { spareUnfinished, vetoesDeletion } from "../referee/repairs/deletion.ts";
import { isToBeOpened, openForViewer } from "../referee/secrets/opening.ts";
import { announce } from "./announce.ts";
import { displayOf } from "./display.ts";
import { exportedText } from "./exported-log.ts";
import { localStateOf, rootsOf } from "./local.ts";
import { mount } from "./mount.ts";
import { repaint } from "./paint.ts";

function whisperedCard(message: ChatMessage): ChatCard | undefined {
  return message.whisper.length ? untrustedCard(message) : undefined;
}

function concernsMe(card: ChatCard): boolean {
  const { kind } = card;
  return [...(kind.waiting?.(card)?.users ?? []), ...(kind.secrecy?.concerns(card) ?? [])].includes(game.user);
}

export class SogliaMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** Anyone whom a hidden card waits for sees their prompt. */
  override get visible(): boolean {
    const card = whisperedCard(this);
    if (!card) return super.visible;
    return this.isContentVisible || card.requester === game.user.id || concernsMe(card);
  }

  override get isContentVisible(): boolean {
    const card = whisperedCard(this);
    return card ? maySee(card, game.user) : super.isContentVisible;
  }

  override export(): string {
    return exportedText(this, super.export());
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await gestureIn(rootsOf(localStateOf(this)));
    const html = await super.renderHTML(options);
    const card = untrustedCard(this);
    if (card) html.querySelector(".message-content")?.replaceChildren(mount(card));
    return html;
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    const card = trustedCard(this);
    if (card && cardWritten(card, "create", args[1])) this.#onNewStep();
    super._onCreate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    const [changed, options, userId] = args;
    const card = trustedCard(this);
    const stands = card && cardWritten(card, "update", options);
    if (stands && foundry.utils.hasProperty(changed, "system.steps")) this.#onNewStep();
    super._onUpdate(...args);
    const clearedHere = userId === game.user.id && "whisper" in changed && !this.whisper.length;
    if (card && clearedHere) void notifyOnError(() => displayOf(card).onWhisperCleared?.(card));
  }

  protected override async _preDelete(...args: Parameters<ChatMessage["_preDelete"]>): Promise<boolean | undefined> {
    return vetoesDeletion(this, args[0]) || (await super._preDelete(...args)) === false ? false : undefined;
  }

  protected override _onDelete(...args: Parameters<ChatMessage["_onDelete"]>): void {
    const card = trustedCard(this);
    if (card) cardDeleted(card, args[0]);
    super._onDelete(...args);
  }

  protected static override async _preDeleteOperation(
    ...args: Parameters<typeof ChatMessage._preDeleteOperation>
  ): Promise<boolean | undefined> {
    if ((await super._preDeleteOperation(...args)) === false) return false;
    spareUnfinished(args[1]);
    return undefined;
  }

  /** A step on a hidden card arrives once this tab has opened it. */
  #onNewStep(): void {
    if (!isToBeOpened(this)) return this.#onStepArrived();
    void openForViewer(this).then(() => {
      this.#onStepArrived();
      repaint(this);
    });
  }

  #onStepArrived(): void {
    const card = trustedCard(this);
    const step = card?.steps.at(-1);
    const local = localStateOf(this);
    if (!card || !step || local.arrived?.n === step.n) return;
    local.arrived = { n: step.n, at: performance.now() };
    if (this.isContentVisible && !card.veiled) announce(card.kind.summary(card.state));
    displayOf(card).onStep?.(card, step, local);
  }
}
