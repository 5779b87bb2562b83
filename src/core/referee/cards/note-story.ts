import type { Details } from "../../rules/refusal.ts";
import type { Teller } from "../chronicle/story.ts";

interface Told {
  kind: string;
  details: Details;
  text: string;
  chronicleDay: number;
  undone: boolean;
}

const GRAVE = ["death", "conflict", "dead", "burned"];
const CORRECTIONS = ["override", "overrideItem", "edit"];

export function noteTeller<Note extends Told>(sentence: (note: Note) => string): Teller<Note> {
  return {
    tell(note) {
      const { details, text, undone } = note;
      if (undone) return null;
      return {
        title: sentence(note),
        tone: GRAVE.includes(note.kind) ? "grave" : CORRECTIONS.includes(note.kind) ? "aside" : "note",
        actors: [details.actor, details.target].flatMap((uuid) => (uuid ? [String(uuid)] : [])),
        lines: text ? [{ text }] : [],
      };
    },
    goesIn: ({ chronicleDay }) => chronicleDay > 0,
    // The note that opens a day or a night is posted while the one before still lasts.
    when({ kind, details, chronicleDay }) {
      if (kind === "day" || kind === "night") return { day: Number(details.day), night: kind === "night" };
      return chronicleDay ? { day: chronicleDay } : {};
    },
  };
}
