// A card in words, for the chronicle, the book and the exported log.

import type { Moment } from "../../foundry/games.ts";

export interface StoryDice {
  label: string;
  sides: 6 | 20;
  /** A die counts if it set the threshold or was pushed. */
  faces: { value: number; counts: boolean }[];
}

export interface StoryHand {
  cards: { img: string; label: string; index?: string; red?: boolean }[];
  text: string;
}

export interface StoryLine {
  who?: string;
  text: string;
  opposing?: boolean;
}

export interface StorySlip {
  front: string;
  /** Only where it is first read. */
  back: string;
  state: string;
  /** What befell it. */
  text: string;
  /** The id of its item. */
  id: string;
}

/** All of it is plain text, in the reader's language or as someone typed it. */
export interface Story {
  who?: string;
  title: string;
  about?: string;
  /** An event that stands out from the acts and checks around it. */
  tone?: "note" | "grave";
  /** The UUIDs of the characters in it, for the book's cast. */
  actors?: string[];
  dice?: StoryDice[];
  hands?: StoryHand[];
  lines?: StoryLine[];
  verdict?: { text: string; won: boolean };
  slips?: StorySlip[];
  costs?: string[];
}

/** How one kind of card is told. The chronicle keeps a copy of the state, and the card itself may be long gone. */
export interface Teller<State> {
  /** Null if it has been taken back, so that there is nothing to tell. */
  tell(state: State): Story | null;
  /** Whether it goes in the chronicle by itself, which costs a write after the step. */
  goesIn?(state: State): boolean;
  /** What the state says of when it happened. The rest is as it was when the card was posted. */
  when?(state: State): Partial<Moment>;
}

function diceLine({ label, faces }: StoryDice): string {
  return `${label}: ${faces.map(({ value, counts }) => (counts ? value : `(${value})`)).join(" ")}`;
}

function handLine({ cards, text }: StoryHand): string {
  const unnamed = cards.map(({ label }) => label).filter((label) => !text.includes(label));
  return unnamed.length ? `${text} (${unnamed.join(", ")})` : text;
}

export function plainLines(story: Story): string[] {
  const { dice = [], hands = [], lines = [], slips = [], costs = [] } = story;
  const said = (who: string | undefined, text: string): string => [who, text].filter(Boolean).join(": ");
  return [
    said(story.who, story.title),
    story.about,
    ...dice.map(diceLine),
    ...hands.map(handLine),
    ...lines.map(({ who, text }) => said(who, text)),
    story.verdict?.text,
    ...costs,
    ...slips.flatMap(({ text, back }) => [text, back]),
  ].filter((line): line is string => Boolean(line));
}
