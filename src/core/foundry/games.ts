import { refuse } from "../rules/refusal.ts";

export const GAME_IDS = ["wulfach", "caos"] as const;
export type GameId = (typeof GAME_IDS)[number];

/** A day or a night of play. */
export type Moment = { day: number; night: boolean };

/** What a game gives to the parts that both share. */
export interface GameDefinition {
  id: GameId;
  /** The first is the type of its player characters. */
  actorTypes: [string, ...string[]];
  itemTypes: string[];
  /** Keys of the settings that are hidden along with the game. */
  settings: string[];
  /** Where its play stands in time. It changes with each day or block. */
  today(): Moment;
  /** Its packs of sample actors, without their language suffix. */
  samples: string[];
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

export function todayIn(id: GameId): Moment {
  return (GAMES.find((added) => added.id === id) ?? refuse("notReady")).today();
}

export function momentOf(id: GameId): string {
  const { day, night } = todayIn(id);
  return `${night ? "night" : "day"} ${day}`;
}

/** The day and block of every game. */
export function currentMoment(): string {
  return GAME_IDS.map(momentOf).join(", ");
}
