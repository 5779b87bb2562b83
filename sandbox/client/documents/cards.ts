import { CARD_DRAW_MODES } from "../../common/constants.ts";
import { type Data, mergeObject } from "../../common/objects.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { escapeHTML } from "../foundry-utils.ts";
import { game } from "../state.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { flag, ForeignField, named, number, optionalText, type Schema, text } from "./schema.ts";
import type { User } from "./user.ts";
import { getDocumentClass } from "./uuid.ts";

interface Side {
  name: string;
  img: string | null;
}

interface Options {
  how?: number;
  updateData?: Data;
  chatNotification?: boolean;
}

const side = () => new SchemaField({ name: text(), text: text(), img: optionalText() });
const size = () => ({ description: text(), width: number(null), height: number(null), rotation: number(0) });

async function notify({ chatNotification = true }: Options, words: string): Promise<void> {
  if (chatNotification) await getDocumentClass("ChatMessage").create({ content: escapeHTML(words) });
}

export class Card extends ClientDocument {
  declare readonly parent: Cards;
  declare faces: Side[];
  declare back: Side;
  declare face: number | null;
  declare drawn: boolean;
  declare origin: Cards | null;
  declare sort: number;

  static override documentName = "Card";

  static override defineSchema(): Schema {
    const sides = { faces: new ArrayField(side()), back: side(), face: number(null) };
    const place = { drawn: flag(), origin: new ForeignField((id) => game.cards.get(id)) };
    return { ...super.defineSchema(), ...size(), ...sides, ...place, name: named(), suit: text(), value: number(null) };
  }

  get currentFace(): Side | null {
    return this.faces[this.face ?? -1] ?? null;
  }

  get img(): string {
    return this.currentFace?.img || this.back.img || "icons/svg/card-joker.svg";
  }

  override prepareDerivedData(): void {
    this.name = this.currentFace ? this.currentFace.name || this.name : this.back.name || "Unknown card";
  }

  async pass(to: Cards, options?: Options): Promise<ClientDocument | undefined> {
    return (await this.parent.pass(to, [this.id], options))[0];
  }

  /** Sends the card home with plain writes, and so past any override of `Cards#pass`. */
  async recall(): Promise<Card | undefined> {
    const original = (this.origin ?? this.parent).cards.get(this.id);
    if (this.origin && this.origin !== this.parent) await this.delete();
    await original?.update({ drawn: false });
    return original;
  }

  play(to: Cards, options?: Options): Promise<unknown> {
    return this.pass(to, options);
  }

  discard(to: Cards, options?: Options): Promise<unknown> {
    return this.pass(to, options);
  }
}

export class Cards extends ClientDocument {
  declare cards: EmbeddedCollection<Card>;

  static override documentName = "Cards";

  static override defineSchema(): Schema {
    const img = text({ nullable: true, initial: "icons/svg/card-hand.svg" });
    return { ...super.defineSchema(), ...size(), name: named(), img, displayCount: flag() };
  }

  get availableCards(): Card[] {
    return this.cards.filter((card) => this.type !== "deck" || !card.drawn);
  }

  get drawnCards(): Card[] {
    return this.cards.filter((card) => card.drawn);
  }

  _drawCards(count: number, how = CARD_DRAW_MODES.TOP): Card[] {
    const cards = this.availableCards.sort((a, b) => a.sort - b.sort);
    if (cards.length < count) throw new Error(`There are not ${count} available cards remaining in ${this.name}.`);
    if (how === CARD_DRAW_MODES.BOTTOM) cards.reverse();
    return (how === CARD_DRAW_MODES.RANDOM ? shuffled(cards) : cards).slice(0, count);
  }

  async deal(to: Cards[], count = 1, options: Options = {}): Promise<this> {
    const cards = this._drawCards(count * to.length, options.how);
    for (const [seat, hand] of to.entries())
      await move(
        this,
        hand,
        cards.filter((_, i) => i % to.length === seat),
        options,
      );
    await notify(options, `Dealt ${cards.length} cards from ${this.name}.`);
    return this;
  }

  async pass(to: Cards, ids: string[], options: Options = {}): Promise<ClientDocument[]> {
    const cards = ids.map((id) => this.cards.get(id, { strict: true }) as Card);
    if (this.type === "deck" && cards.some((card) => card.drawn))
      throw new Error("You may not pass a card which has already been drawn.");
    const created = await move(this, to, cards, options);
    await notify(options, `Passed ${ids.length} cards from ${this.name} to ${to.name}.`);
    return created;
  }

  async draw(from: Cards, count = 1, options: Options = {}): Promise<ClientDocument[]> {
    return from.pass(
      this,
      from._drawCards(count, options.how).map(({ id }) => id),
      options,
    );
  }

  async shuffle(options: Options = {}): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Card",
      shuffled(this.cards.contents).map(({ id }, sort) => ({ _id: id, sort })),
    );
    await notify(options, `Shuffled ${this.name}.`);
    return this;
  }

  async recall(options: Options = {}): Promise<this> {
    const isDeck = this.type === "deck";
    for (const stack of isDeck ? game.cards.filter((other) => other !== this) : [this]) {
      for (const card of stack.cards.filter(({ origin }) => (isDeck ? origin === this : !!origin))) {
        await move(stack, card.origin as Cards, [card], options);
      }
    }
    await this.updateEmbeddedDocuments(
      "Card",
      this.drawnCards.map(({ id }) => ({ _id: id, drawn: false })),
    );
    await notify(options, `Recalled the cards of ${this.name}.`);
    return this;
  }

  override async _preDelete(options: Data, user: User): Promise<unknown> {
    await this.recall();
    return super._preDelete(options, user);
  }
}

function shuffled<T>(items: T[]): T[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Up to four separate writes, any of which can fail alone. A card never leaves its own deck: it is marked as drawn. */
async function move(from: Cards, to: Cards, cards: Card[], { updateData = {} }: Options): Promise<ClientDocument[]> {
  const isOwn = (card: Card) => from.type === "deck" && (card.origin ?? from) === from;
  const top = Math.max(0, ...to.cards.map(({ sort }) => sort));
  const copy = (card: Card, index: number) =>
    mergeObject(
      { ...card.toObject(), drawn: false, sort: top + index + 1, origin: isOwn(card) ? from.id : card._source.origin },
      updateData,
    );
  const mark = (some: Card[], drawn: boolean) => some.map(({ id }) => ({ _id: id, drawn }));
  const created = await to.createEmbeddedDocuments("Card", cards.filter(({ origin }) => origin !== to).map(copy), {
    keepId: true,
  });
  await to.updateEmbeddedDocuments(
    "Card",
    mark(
      cards.filter(({ origin }) => origin === to),
      false,
    ),
  );
  await from.updateEmbeddedDocuments("Card", mark(cards.filter(isOwn), true));
  await from.deleteEmbeddedDocuments(
    "Card",
    cards.filter((card) => !isOwn(card)).map(({ id }) => id),
  );
  return created;
}
