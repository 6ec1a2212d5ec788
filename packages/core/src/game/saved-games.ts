// Each game's word source and preferences, as the player last chose them. The game to start with comes first.
import { isSameGame, type Game } from './game.ts';
import { readOptions, SAVED_OPTIONS, type Options } from './options.ts';
import { changeSetup, DEFAULT_SETUP, optionsOf, type SavedGame } from './setup.ts';

export type SavedGames = readonly SavedGame[];

/** The options of a saved game that are stored from one visit to the next. */
export const savedOptions = (saved: SavedGame): Options =>
  readOptions(optionsOf({ ...saved, puzzle: {} }), SAVED_OPTIONS);

/** What is saved for a game. One that has never been saved has the default preferences. */
export const savedFor = (saved: SavedGames, game: Game): SavedGame =>
  saved.find((each) => isSameGame(each.game, game)) ?? { game, preferences: DEFAULT_SETUP.preferences };

/**
 * Saves one changed setting. The change is applied to what was saved for the game, rather than to the setup on screen,
 * so that settings which came from someone's link are not saved with it. The game becomes the one to start with only
 * if it was that already, or the player picked it by name.
 */
export function saveChoice(saved: SavedGames, chosenIn: Game, change: Options): SavedGames {
  if (!SAVED_OPTIONS.some((name) => name in change)) return saved;
  const { game, preferences } = changeSetup({ ...savedFor(saved, chosenIn), puzzle: {} }, change, saved);
  const comesFirst = change.game || [chosenIn, game].some((each) => isSameGame(each, saved[0].game));
  const others = saved.filter((each) => !isSameGame(each.game, game));
  return others.toSpliced(comesFirst ? 0 : 1, 0, { game, preferences });
}
