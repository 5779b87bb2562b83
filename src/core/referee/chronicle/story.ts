// A card in words, for the chronicle, the book and the exported log.

import type { Moment } from "../../foundry/games.ts";
import { t } from "../../foundry/i18n.ts";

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
  /** Blank unless it has been turned over. */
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
  tone?: "note" | "grave" | "aside";
  /** The UUIDs of the characters in it, for the book's cast. */
  actors?: string[];
  dice?: StoryDice[];
  hands?: StoryHand[];
  lines?: StoryLine[];
  /** The slips that were given up on the way to the verdict. */
  sacrifices?: StorySlip[];
  verdict?: { text: string; won: boolean };
  /** The slips that the verdict changed. */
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
  const values = (counted: boolean): string =>
    faces.flatMap(({ value, counts }) => (counts === counted ? value : [])).join(" ");
  const idle = values(false) && `(${t("Story.uncounted", { dice: values(false) })})`;
  return [`${label}:`, values(true), idle].filter(Boolean).join(" ");
}

const slipLines = ({ text, back }: StorySlip): string[] => [text, back];

function handLine({ cards, text }: StoryHand): string {
  const unnamed = cards.map(({ label }) => label).filter((label) => !text.includes(label));
  return unnamed.length ? `${text} (${unnamed.join(", ")})` : text;
}

export function plainLines(story: Story): string[] {
  const { dice = [], hands = [], lines = [], sacrifices = [], slips = [], costs = [] } = story;
  const said = (who: string | undefined, text: string): string => [who, text].filter(Boolean).join(": ");
  return [
    said(story.who, story.title),
    story.about,
    ...dice.map(diceLine),
    ...hands.map(handLine),
    ...lines.map(({ who, text }) => said(who, text)),
    ...sacrifices.flatMap(slipLines),
    story.verdict?.text,
    ...costs,
    ...slips.flatMap(slipLines),
  ].filter((line): line is string => Boolean(line));
}
