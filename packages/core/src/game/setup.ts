// A setup has three parts, and each lasts for a different time:
// - the game lasts until the player picks another;
// - the preferences are kept for each game separately, from visit to visit;
// - the puzzle lasts for one round. A new round, or another game, starts with a new one.
import { badOption, t, unlessBad, type IsoDate } from '../base/index.ts';
import { hiddenWordsOf, parseWord, variantOf, type Alphabet, type Mode } from '../rules/index.ts';
import {
  alphabetOf,
  changeGame,
  gameOf,
  isSameGame,
  languageOf,
  listOf,
  nameGivenIn,
  optionsOfGame,
  splitOpening,
  type Game,
} from './game.ts';
import { GAMES, type GameName } from './games.ts';
import { OPTION_NAMES, readOptions, type Options, type Preferences, type StrategyName } from './options.ts';

/** The facts of one round that are known apart from its rows. */
export interface Puzzle {
  /** The day on which the round began. Unless a date is chosen, the round is that day's puzzle. */
  readonly startedOn?: IsoDate;
  /** The day that the player, a link or a pasted result has chosen. */
  readonly date?: IsoDate;
  /** The program hides the answer: a random word, or else the answer of the chosen date. */
  readonly isPractice?: boolean;
  readonly startsWith?: string;
  /** The mode that a pasted result or a diary entry was played in, where it is not the preferred one. */
  readonly mode?: Mode;
}

export interface Setup extends Pick<Options, 'past' | 'dateOrder'> {
  readonly game: Game;
  readonly preferences: Preferences;
  readonly puzzle: Puzzle;
}

/** A game as the player last had it. */
export type SavedGame = Pick<Setup, 'game' | 'preferences'>;

const LONGEST_OPENING = 6;
const DEFAULT_STRATEGY: StrategyName = 'optimal';

export function parseOpening(text: string | undefined, alphabet: Alphabet, length: number): string[] {
  const typed = splitOpening(text);
  if (typed.length > LONGEST_OPENING)
    throw badOption(t('An opening has at most {most} words.', { most: LONGEST_OPENING }));
  return [...new Set(typed.map((word) => parseWord(word, alphabet, length)))];
}

function setupFor(game: Game, options: Options): Setup {
  const { mode = 'normal', strategy = DEFAULT_STRATEGY, noBook, everyday, past, dateOrder } = options;
  const { modes, isOrdinary } = variantOf(game);
  if (!modes.includes(mode))
    throw badOption(
      t('There is no {mode} mode {boards, plural, one {in this game} other {with several boards}}.', {
        mode,
        boards: game.boards,
      }),
    );
  if (!isOrdinary && strategy !== DEFAULT_STRATEGY)
    throw badOption(t('The {strategy} strategy plays one ordinary board only.', { strategy }));
  const alphabet = alphabetOf(game);
  const opener = parseOpening(options.opener, alphabet, game.length).join(' ') || undefined;
  const startsWith = options.startsWith && alphabet.fold(options.startsWith);
  const preferences = { mode, strategy, noBook, everyday, opener };
  const puzzle = { startedOn: options.date, date: options.puzzle, startsWith };
  return { game, preferences, puzzle, past, dateOrder };
}

/** Fills in the defaults, and throws an `InputError` for options that are bad or do not go together. */
export function setupOf(given: Options = {}): Setup {
  const options = readOptions(given);
  return setupFor(gameOf(options), options);
}

export const DEFAULT_SETUP: Setup = setupOf();

/** The flat options of a setup. They cannot say that a round is practice, or that it has a mode of its own. */
export function optionsOf({ game, preferences, puzzle, past, dateOrder }: Setup): Options {
  const { startedOn, date, startsWith } = puzzle;
  const days = { date: startedOn, puzzle: date };
  return { ...optionsOfGame(game), ...preferences, ...days, startsWith, past, dateOrder };
}

export function withPuzzle(setup: Setup, change: Puzzle): Setup {
  const { mode, ...facts } = { ...setup.puzzle, ...change };
  return { ...setup, puzzle: { ...facts, mode: mode === setup.preferences.mode ? undefined : mode } };
}

/** The preferences of one game, as far as they suit another. Nothing carries over to another language. */
function preferencesFor(game: Game, from: SavedGame): Preferences {
  const { mode, strategy, opener, noBook } = from.preferences;
  const { modes, isOrdinary } = variantOf(game);
  if (languageOf(game) !== languageOf(from.game)) return { ...DEFAULT_SETUP.preferences, noBook };
  return {
    ...from.preferences,
    mode: modes.includes(mode) ? mode : 'normal',
    strategy: isOrdinary ? strategy : DEFAULT_STRATEGY,
    opener: unlessBad(() => parseOpening(opener, alphabetOf(game), game.length)) && opener,
  };
}

/** Another game comes with its own saved preferences and a new puzzle. Played for the first time, it inherits. */
export function withGame(setup: Setup, game: Game, saved: readonly SavedGame[] = []): Setup {
  const own = [setup, ...saved].find((each) => isSameGame(each.game, game));
  const { startedOn, isPractice } = setup.puzzle;
  const puzzle = own === setup ? setup.puzzle : { startedOn, isPractice };
  return { ...setup, game, preferences: preferencesFor(game, own ?? setup), puzzle };
}

/** A game picked by name is as the player last had it. Otherwise one English game lends another its words. */
function pickGame(name: GameName, current: Game, saved: readonly SavedGame[]): Game {
  const last = [current, ...saved.map(({ game }) => game)].find((game) => game.name === name);
  if (last) return last;
  if (GAMES[name].fixed.list || languageOf(current)) return gameOf({ game: name });
  return changeGame(current, { game: name, ...GAMES[name].fixed, maxGuesses: undefined });
}

/** Changes the options that are given; one given as `undefined` is cleared. It throws for what the game cannot have. */
export function changeSetup(setup: Setup, given: Options, saved: readonly SavedGame[] = []): Setup {
  const change = readOptions(
    given,
    OPTION_NAMES.filter((name) => name in given),
  );
  const name = nameGivenIn(change);
  const game = changeGame(name ? pickGame(name, setup.game, saved) : setup.game, change);
  const moved = withGame(setup, game, saved);
  const next = setupFor(game, { ...optionsOf(moved), ...change });
  const { isPractice, mode } = moved.puzzle;
  return withPuzzle(next, { isPractice, mode: 'mode' in change ? undefined : mode });
}

/** The same words on boards with hidden answers, for a tool whose input tells the length or the boards. */
export function reshape(
  setup: Setup,
  { length = setup.game.length, boards = 1 }: Pick<Options, 'length' | 'boards'> = {},
  saved: readonly SavedGame[] = [],
): Setup {
  const named = hiddenWordsOf(setup.game) === 0 && { game: undefined };
  return changeSetup(setup, { length, boards, ...named }, saved);
}

export const withEveryday = (setup: Setup, everyday: boolean): Setup => ({
  ...setup,
  preferences: { ...setup.preferences, everyday },
});

/** Whether a screen keeps to everyday words: as the player chose, or else on the built-in English lists. */
export const keepsToEveryday = ({ game, preferences }: Setup): boolean =>
  preferences.everyday ?? (listOf(game) !== undefined && !languageOf(game) && game.allowed === undefined);

export const openingOf = ({ preferences }: Setup): string[] => splitOpening(preferences.opener);
