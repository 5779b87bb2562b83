import { type GameId, gameOf } from "../../foundry/games.ts";
import { refuse } from "../../rules/refusal.ts";

/** One line of the epilogue. With a `slip`, it points to the chapter that tells of that slip. */
export interface Keepsake {
  text: string;
  slip?: string;
  /** A slip's back, if it has been read. */
  back?: string;
}

/** What the whole table knows of a character, in plain text. */
export interface Portrayal {
  traits: string[];
  kept: Keepsake[];
  lost: Keepsake[];
  became: string[];
}

/** A game's share of the book and of printing. */
export interface GamePaper {
  /** Null for someone who has no epilogue. */
  portrayal(actor: Actor): Portrayal | null;
  /** The context of the game's template in `paper/`. It never holds a sealed text. */
  sheet(actor: Actor): object;
}

export const GAME_PAPER = new Map<GameId, GamePaper>();

export function paperOf({ type }: Actor): GamePaper {
  return GAME_PAPER.get(gameOf(type).id) ?? refuse("notReady");
}
