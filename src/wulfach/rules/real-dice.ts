import { refuse } from "../../core/rules/refusal.ts";

export interface Throw {
  sides: number;
  wanted: number;
}

/** Real dice must be as many as the pool, and show faces that they have. */
export function requireFaces(faces: number[], { sides, wanted }: Throw): void {
  const face = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
  if (face !== undefined) refuse("diceFace", { sides, face });
  if (faces.length !== wanted) refuse("diceCount", { sides, wanted, count: faces.length });
}

/** The words of a list of faces as it is typed. Six-sided dice need no spaces between them. */
export function typedFaces(typed: string, sides: number): string[] {
  const words = typed.split(/[\s,;+]+/).filter(Boolean);
  return words.flatMap((word) => (sides < 10 && /^\d+$/.test(word) ? word.split("") : [word]));
}
