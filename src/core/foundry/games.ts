import type { Diagnostic } from "../apps/diagnostics/trial.ts";
import type { Actions } from "../forms/actions.ts";
import type { Changes } from "../forms/commit.ts";
import { refuse } from "../rules/refusal.ts";

export const GAME_IDS = ["wulfach", "caos"] as const;
export type GameId = (typeof GAME_IDS)[number];

/** A chat command, which journal links and hotbar macros use too. */
export interface ChatCommand {
  /** In English and in Italian, without the slash. */
  names: string[];
  /** The word of its journal link, as in `@Act[…]`. */
  link: string;
}

/** What a game gives to the parts that both share. */
export interface GameDefinition {
  id: GameId;
  /** The first is the type of its player characters. */
  actorTypes: [string, ...string[]];
  itemTypes: string[];
  /** Keys of the settings that are hidden along with the game. */
  settings: string[];
  /** The names of the files in its folder of `templates/`. */
  templates: string[];
  /** Adds its types, sheets and settings to Foundry, at `init`. */
  register(): void;
  /** The context for its `bar` template. */
  bar(): object;
  command: ChatCommand;
  windows(): Promise<GameWindows>;
}

/** A game's share of the common windows, which is loaded on demand. */
export interface GameWindows {
  /** Contexts for its templates of the same names. */
  panel(): object;
  welcome(): object;
  /** Applies the first-run answers. */
  begin(answers: Record<string, string>): Promise<unknown>;
  /** Packs of sample actors, without their language suffix. */
  samples: string[];
  /** What its buttons on the bar and the panel do, and what a change to a field there does. */
  actions: Actions;
  changes: Changes;
  /** What it adds to "Check this installation". */
  checks: Record<string, Diagnostic>;
  /** Carries out its chat command, given the words after the name. */
  runCommand(actor: Actor, words: string): unknown;
}

export const GAMES: GameDefinition[] = [];

/** Both, until a GM has chosen. */
export function shownGames(): GameDefinition[] {
  const chosen = GAMES.filter(({ id }) => id === game.settings.get("soglia", "game"));
  return chosen.length ? chosen : GAMES;
}

export function isShown(id: GameId): boolean {
  return shownGames().some((shown) => shown.id === id);
}

export function gameOf(actorType: string): GameDefinition {
  return GAMES.find(({ actorTypes }) => actorTypes.includes(actorType)) ?? refuse("wrongActor");
}
