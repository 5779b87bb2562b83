import { type Actions, clickHandlers } from "../forms/actions.ts";
import type { Drafts } from "../forms/drafts.ts";
import type { SaveField } from "../forms/field-saver.ts";
import type { GameId } from "../foundry/games.ts";
import { refuse } from "../rules/refusal.ts";
import type { Diagnostic } from "./diagnostics/trial.ts";

/** A chat command, which journal links and hotbar macros use too. */
export interface ChatCommand {
  /** In English and in Italian, without the slash. */
  names: [string, ...string[]];
  /** The word of its journal link, as in `@Act[…]`. */
  link: string;
  /** Is given the words after the name. */
  run(actor: Actor, words: string): unknown;
}

/** A game's share of the windows that both games have. */
export interface GameWindows {
  /** Contexts for its templates of the same names. */
  bar(): object;
  panel(): object;
  welcome(): object;
  /** Applies the first-run answers. */
  begin(answers: Drafts): Promise<unknown>;
  /** What its buttons on the bar and the panel do. */
  actions: Actions;
  /** Saves one of its fields on the panel. */
  saveField?: SaveField;
  /** What it adds to "Check this installation". */
  diagnostics: Record<string, Diagnostic>;
  commands: ChatCommand[];
}

export const GAME_WINDOWS = new Map<GameId, GameWindows>();

export function windowsOf({ id }: { id: GameId }): GameWindows {
  return GAME_WINDOWS.get(id) ?? refuse("notReady");
}

/** The `actions` of a window that shows the games' own buttons. */
export function gameClickHandlers(): object {
  return clickHandlers(
    Object.assign({}, ...[...GAME_WINDOWS.values()].map(({ actions }) => actions)) as Actions<object>,
  );
}
