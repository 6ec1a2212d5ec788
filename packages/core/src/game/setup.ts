import { FIRST_PUZZLE, type IsoDate } from '../base/calendar.ts';
import { InputError, unlessBad } from '../base/errors.ts';
import { countOf, joinWithAnd } from '../base/format.ts';
import { PLAIN_ALPHABET, type Alphabet } from '../rules/alphabet.ts';
import { ALPHABET_NAMES, ALPHABETS } from '../rules/alphabets.ts';
import { usualVariant, variantOf, type Rules } from '../rules/rules.ts';
import { lengthOf, LENGTHS, lettersOf, MIN_LENGTH, parseWord } from '../rules/word.ts';
import { LISTS, listsFor, type ListName } from '../words/lists/lists.ts';
import { GAME_NAMES, GAMES, type GameName, type NamedGame } from './games.ts';
import { readOptions, SAVED_OPTIONS } from './options.ts';
import type { OptionName, Options, SolverSettings, WordSource } from './options.ts';
import type { StrategyName } from './strategy-names.ts';

/** What is played, with which words, and how the solver goes about it. Only `setupOf` makes one, so it is always legal. */
export interface Setup {
  readonly rules: Rules;
  readonly words: WordSource;
  readonly solver: SolverSettings;
}

const USUAL_LENGTH = 5;
const LONGEST_OPENING = 6;
const DEFAULT_STRATEGY: StrategyName = 'optimal';
const SPELLED = 'three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(' ');

function refuse(message: string): never {
  throw new InputError('bad-option', message);
}

const entriesIn = (options: Options): [OptionName, unknown][] =>
  Object.entries(options) as [OptionName, unknown][];

function gameNamedIn(options: Options): NamedGame | undefined {
  const isNamed = (name: GameName): unknown =>
    options.game === name || (GAMES[name].alias && options[GAMES[name].alias]);
  const [game, rival] = GAME_NAMES.filter(isNamed).map((name) => GAMES[name]);
  if (rival) refuse(`A game is either ${game.label} or ${rival.label}.`);
  for (const [name, value] of entriesIn(game?.fixes ?? {}))
    if ((options[name] ?? value) !== value)
      refuse(`${game.label} is played with ${name} ${value}, not ${options[name]}.`);
  return game;
}

/** What goes with what is said here alone. */
function check({ rules, words: { list, length }, solver }: Setup): void {
  const { phrase, mostBoards, modes, isOrdinary } = variantOf(rules);
  if (rules.boards > mostBoards) refuse(`There are at most ${countOf(mostBoards, 'board')} ${phrase}.`);
  if (!modes.includes(rules.mode)) refuse(`There is no ${rules.mode} mode ${phrase}.`);
  if (!isOrdinary && solver.strategy !== DEFAULT_STRATEGY)
    refuse(`The ${solver.strategy} strategy plays one ordinary board only.`);
  if (!list || LISTS[list].lengths.includes(length)) return;
  const lengths = joinWithAnd(LISTS[list].lengths.map((each) => `${SPELLED[each - MIN_LENGTH]}-letter`));
  const other = listsFor(length).find((name) => LISTS[name].dictionary === LISTS[list].dictionary);
  refuse(
    `The ${list} list has ${lengths} words only.${other ? ` For ${length} letters, use ${other}.` : ''}`,
  );
}

const wordsOfOpening = (text = ''): string[] => text.split(/[\s,;]+/).filter((word) => word !== '');

export function parseOpening(text: string | undefined, alphabet: Alphabet, length: number): string[] {
  const typed = wordsOfOpening(text);
  if (typed.length > LONGEST_OPENING) refuse(`An opening has at most ${LONGEST_OPENING} words.`);
  return [...new Set(typed.map((word) => parseWord(word, alphabet, length)))];
}

/** Fills in the defaults, and throws an `InputError` for options that are bad or do not go together. */
export function setupOf(given: Options = {}): Setup {
  const chosen = readOptions(given);
  const game = gameNamedIn(chosen);
  const options = { ...chosen, ...game?.fixes };
  const { boards = 1, mode = 'normal', maxGuesses, strategy = DEFAULT_STRATEGY, noBook, everyday } = options;
  const { dict, allowed, weighted, past, date, puzzle, dateOrder } = options;
  const list = dict === undefined ? options.list : undefined;
  // A word file that stands in for a game's list is folded as that list is.
  const alphabet =
    dict === undefined
      ? undefined
      : (options.alphabet ?? ALPHABET_NAMES.find((name) => name === game?.fixes.list));
  const lengths = game?.lengths ?? (list ? LISTS[list].lengths : LENGTHS);
  const opening = wordsOfOpening(options.opener);
  const usualLength = lengths.includes(USUAL_LENGTH) ? USUAL_LENGTH : lengths[0];
  const {
    length = opening.length > 0
      ? lengthOf(parseWord(opening[0], alphabet ? ALPHABETS[alphabet] : PLAIN_ALPHABET))
      : usualLength,
  } = options;
  if (game?.lengths?.includes(length) === false)
    refuse(`${game.label} has words of ${game.lengths[0]} to ${game.lengths.at(-1)} letters.`);
  const setup = {
    rules: { variant: game?.variant ?? usualVariant(boards), boards, mode, maxGuesses },
    words: { length, list, dict, alphabet, allowed, weighted, past, date, puzzle, dateOrder },
    solver: { strategy, noBook, everyday },
  };
  check(setup);
  const startsWith = options.startsWith && alphabetOf(setup).fold(options.startsWith);
  const opener = parseOpening(options.opener, alphabetOf(setup), length).join(' ') || undefined;
  return { ...setup, rules: { ...setup.rules, startsWith }, solver: { ...setup.solver, opener } };
}

export const DEFAULT_SETUP: Setup = setupOf();

export function gameNameOf({ rules, words }: Setup): GameName | undefined {
  const options: Options = { ...rules, ...words };
  return GAME_NAMES.findLast((name) => {
    const { variant = usualVariant(rules.boards), fixes } = GAMES[name];
    return (
      variant === rules.variant && entriesIn(fixes).every(([option, value]) => options[option] === value)
    );
  });
}

export const namedGameOf = (setup: Setup): NamedGame => GAMES[gameNameOf(setup) ?? GAME_NAMES[0]];

/** The options that give this setup back. A game is named only where the others would not tell it. */
export function optionsOf(setup: Setup): Options {
  const { variant, ...rules } = setup.rules;
  const name = variant === usualVariant(rules.boards) ? undefined : gameNameOf(setup);
  const alias = name && GAMES[name].alias;
  return { ...rules, ...setup.words, ...setup.solver, ...(alias ? { [alias]: true } : { game: name }) };
}

/** Those of its options that last to the next visit. */
export const savedOptions = (setup: Setup): Options => readOptions(optionsOf(setup), SAVED_OPTIONS);

const TIED_TO_A_LANGUAGE: readonly OptionName[] = [
  'list',
  'dict',
  'alphabet',
  'length',
  'startsWith',
  'opener',
];

/** The change stands, and each of the other options stays if it can go with it. Naming a game undoes the last name. */
export function changeSetup(setup: Setup, change: Options): Setup {
  const left = change.game && gameNameOf(setup);
  const isOtherLanguage =
    left !== change.game && [left, change.game].some((name) => name && GAMES[name].fixes.list);
  let options = change;
  for (const [name, value] of entriesIn(optionsOf(setup))) {
    if (value === undefined || name in change || (left && name in GAMES[left].fixes)) continue;
    if (isOtherLanguage && TIED_TO_A_LANGUAGE.includes(name)) continue;
    const wider = { ...options, [name]: value };
    if (unlessBad(() => setupOf(wider))) options = wider;
  }
  return setupOf(options);
}

/** One ordinary board with the same words, as far as this length allows. */
export function ordinarySetup(setup: Setup, length = setup.words.length): Setup {
  const variant = variantOf(setup.rules).isOrdinary ? setup.rules.variant : usualVariant(1);
  return changeSetup({ ...setup, rules: { ...setup.rules, variant, boards: 1 } }, { length });
}

export const lacksFirstLetter = ({ rules }: Setup): boolean =>
  variantOf(rules).givesFirstLetter === true && rules.startsWith === undefined;

/** Where the game gives the first letter, any word of it tells which. */
export function withFirstLetterOf(setup: Setup, word = ''): Setup {
  if (!lacksFirstLetter(setup)) return setup;
  return { ...setup, rules: { ...setup.rules, startsWith: lettersOf(alphabetOf(setup).fold(word)).at(0) } };
}

/** With other past answers, or none. They go with every other option. */
export const withPast = (
  setup: Setup,
  { past, date, puzzle }: Pick<WordSource, 'past' | 'date' | 'puzzle'>,
): Setup => ({
  ...setup,
  words: { ...setup.words, past, date, puzzle },
});

/** Without what holds for one puzzle alone. */
export function forAnotherDay(setup: Setup): Setup {
  const { rules, words } = setup;
  const startsWith = variantOf(rules).givesFirstLetter ? undefined : rules.startsWith;
  return { ...setup, rules: { ...rules, startsWith }, words: { ...words, puzzle: undefined } };
}

export const inEverydayWords = (setup: Setup): Setup => ({
  ...setup,
  solver: { ...setup.solver, everyday: true },
});

export const openingOf = ({ solver }: Setup): string[] => wordsOfOpening(solver.opener);

/** The day of the puzzle being solved, where that is known. */
export const dateOf = ({ words }: Setup): IsoDate | undefined => words.puzzle ?? words.date;

/** The built-in list in use, unless a word file takes its place. */
export function listOf(setup: Setup): ListName | undefined {
  const { list, dict, length } = setup.words;
  if (list || dict !== undefined) return list;
  const [game, lists] = [gameNameOf(setup), listsFor(length)];
  return lists.find((name) => name === (game && GAMES[game].defaultList)) ?? lists[0];
}

export function alphabetOf(setup: Setup): Alphabet {
  const list = listOf(setup);
  if (list) return LISTS[list].dictionary.alphabet;
  return setup.words.alphabet ? ALPHABETS[setup.words.alphabet] : PLAIN_ALPHABET;
}

/** The list, if it is not an English one. */
export const foreignListOf = (setup: Setup): ListName | undefined =>
  alphabetOf(setup).isPlain ? undefined : listOf(setup);

/** What a row must be like to be read. */
export const shapeOf = (setup: Setup): { alphabet: Alphabet; length: number; boards: number } => ({
  alphabet: alphabetOf(setup),
  length: setup.words.length,
  boards: setup.rules.boards,
});

export function usesPastAnswers(setup: Setup): boolean {
  const list = listOf(setup);
  return list !== undefined && LISTS[list].prior !== undefined && variantOf(setup.rules).isOrdinary;
}

/** Other games and lists have no daily puzzles that are known here. */
export const chosenPuzzleOf = (setup: Setup): IsoDate | undefined =>
  usesPastAnswers(setup) ? setup.words.puzzle : undefined;

/** The newspaper's puzzle that a game is taken to be. A drawn word, which is dated as the first puzzle, is none. */
export function puzzleOf(setup: Setup): IsoDate | undefined {
  const { puzzle, date, length } = setup.words;
  if (!variantOf(setup.rules).isOrdinary || length !== USUAL_LENGTH || foreignListOf(setup)) return undefined;
  const day = puzzle ?? (usesPastAnswers(setup) && date !== FIRST_PUZZLE ? date : undefined);
  return day !== undefined && day >= FIRST_PUZZLE ? day : undefined;
}
