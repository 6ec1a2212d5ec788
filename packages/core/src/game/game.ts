// The game: its name, rules and words. It is one of the three parts of a setup (see setup.ts).
import { badOption, formatList, paragraph, t } from '../base/index.ts';
import type { Alphabet, Rules } from '../rules/index.ts';
import {
  ALPHABETS,
  lengthOf,
  LENGTHS,
  parseWord,
  PLAIN_ALPHABET,
  tooManyBoards,
  usualVariant,
  variantOf,
} from '../rules/index.ts';
import { LISTS, listsFor, type ListName } from '../words/lists/lists.ts';
import { GAME_NAMES, GAMES, type GameName, type NamedGame } from './games.ts';
import type { OptionName, Options, WordSource } from './options.ts';

/** What is played. It lasts until the player picks another game, and a word file replaces only its words. */
export interface Game extends WordSource, Pick<Rules, 'variant' | 'boards' | 'maxGuesses'> {
  /** A number of boards that no known game has leaves the game without a name. */
  readonly name?: GameName;
}

export const USUAL_LENGTH = 5;

export const namedGameOf = ({ name }: Pick<Game, 'name'>): NamedGame => GAMES[name ?? GAME_NAMES[0]];

const fixedOptionsOf = (name: GameName): [OptionName, unknown][] =>
  Object.entries(GAMES[name].fixed) as [OptionName, unknown][];

/** The first of the options that contradicts a game's name, with the value that the name stands for. */
const contradiction = (name: GameName, options: Options): [OptionName, unknown] | undefined =>
  fixedOptionsOf(name).find(([option, value]) => (options[option] ?? value) !== value);

/** The name for options that give none. A game with a variant of its own always has to be named. */
const impliedName = (options: Options): GameName | undefined =>
  GAME_NAMES.findLast(
    (name) =>
      !GAMES[name].variant && fixedOptionsOf(name).every(([option, value]) => options[option] === value),
  );

export function nameGivenIn(options: Options): GameName | undefined {
  const [name, rival] = GAME_NAMES.filter(
    (each) => options.game === each || (GAMES[each].alias && options[GAMES[each].alias]),
  );
  if (rival)
    throw badOption(
      t('A game is either {game} or {rival}.', { game: GAMES[name].label, rival: GAMES[rival].label }),
    );
  return name;
}

/** A game of one language may have another name on more boards, as Termo on two is Dueto. */
function withBoards(name: GameName | undefined, boards?: number): GameName | undefined {
  if (!name || GAMES[name].fixed.boards > 1) return name;
  const { list } = GAMES[name].fixed;
  const isSibling = (other: GameName): boolean =>
    GAMES[other].fixed.list === list && GAMES[other].fixed.boards === boards;
  return (list && boards !== 1 && GAME_NAMES.find(isSibling)) || name;
}

export function wordSourceIn({ length, list, dict, alphabet, allowed, weighted }: WordSource): WordSource {
  return { length, list, dict, alphabet, allowed, weighted };
}

function checkLength(game: Game): void {
  const { label, lengths } = namedGameOf(game);
  const { list, dict, length } = game;
  if (lengths && !lengths.includes(length))
    throw badOption(
      t('{label} has words of {least} to {most} letters.', {
        label,
        least: lengths[0],
        most: lengths.at(-1),
      }),
    );
  if (!list || dict !== undefined || LISTS[list].lengths.includes(length)) return;
  const own = formatList(
    LISTS[list].lengths.map((each) =>
      t(
        '{length, plural, =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} =10 {ten} other {#}}-letter',
        { length: each },
      ),
    ),
  );
  const other = listsFor(length).find((name) => LISTS[name].dictionary === LISTS[list].dictionary);
  throw badOption(
    paragraph(
      t('The {list} list has {lengths} words only.', { list, lengths: own }),
      other && t('For {length} letters, use {other}.', { length, other }),
    ),
  );
}

/** Makes the game of some options that `readOptions` has checked. It throws if they do not go together. */
export function gameOf(given: Options): Game {
  const name = withBoards(nameGivenIn(given), given.boards);
  const [option, value] = (name && contradiction(name, given)) ?? [];
  if (option)
    throw badOption(
      t('{game} is played with {option} {value}, not {given}.', {
        game: GAMES[name!].label,
        option,
        value: String(value),
        given: String(given[option]),
      }),
    );

  const named = name && GAMES[name];
  const options = { ...given, ...named?.fixed };
  const { boards = 1, list } = options;
  const lengths = named?.lengths ?? (list ? LISTS[list].lengths : LENGTHS);
  const [opener] = splitOpening(options.opener);
  const usualLength = lengths.includes(USUAL_LENGTH) ? USUAL_LENGTH : lengths[0];
  const length = options.length ?? (opener ? lengthOf(parseWord(opener, alphabetOf(options))) : usualLength);
  const game = {
    name: name ?? impliedName({ boards, list, length }),
    variant: named?.variant ?? usualVariant(boards),
    boards,
    maxGuesses: options.maxGuesses,
    ...wordSourceIn({ ...options, length }),
  };
  checkLength(game);
  if (boards > variantOf(game).maxBoards) throw tooManyBoards();
  return game;
}

/** The options that give this game back. They name it only where the other options would not imply the name. */
export function optionsOfGame(game: Game): Options {
  const { name, boards, maxGuesses } = game;
  const options = { boards, maxGuesses, ...wordSourceIn(game) };
  if (!name || name === impliedName(options)) return options;
  return GAMES[name].alias ? { ...options, [GAMES[name].alias]: true } : { ...options, game: name };
}

/** The game keeps its name unless the change contradicts it, as four boards contradict Wordle. */
export function changeGame(game: Game, change: Options): Game {
  const keepsName = game.name && !contradiction(game.name, change);
  const options = { ...game, game: keepsName ? game.name : undefined, ...change };
  const { list, dict, length } = options;
  if (!list || dict !== undefined || LISTS[list].lengths.includes(length)) return gameOf(options);
  // The list lacks the length, so whichever of the two was not chosen gives way. The language never does.
  if (change.length === undefined) return gameOf({ ...options, length: undefined });
  return gameOf(change.list || languageOf(game) ? options : { ...options, list: undefined });
}

/** Whether two games share their preferences. Another list or file of the same language makes no other game. */
export function isSameGame(a: Game, b: Game): boolean {
  const identityOf = (game: Game): string =>
    [game.name, languageOf(game), game.boards, namedGameOf(game).lengths ?? game.length].join();
  return identityOf(a) === identityOf(b);
}

/** The built-in list in use, unless a word file takes its place. */
export function listOf(game: Game): ListName | undefined {
  if (game.dict !== undefined) return undefined;
  const lists = listsFor(game.length);
  return game.list ?? lists.find((name) => name === namedGameOf(game).defaultList) ?? lists[0];
}

/** The list that gives the game its language, or nothing for English. A word file does not change it. */
export const languageOf = ({ list }: Game): ListName | undefined =>
  list && !LISTS[list].dictionary.alphabet.isPlain ? list : undefined;

export function alphabetOf({ list, dict, alphabet }: Partial<WordSource>): Alphabet {
  if (alphabet && dict !== undefined) return ALPHABETS[alphabet];
  return list ? LISTS[list].dictionary.alphabet : PLAIN_ALPHABET;
}

/** What a row must be like to be read. */
export const shapeOf = (game: Game): { alphabet: Alphabet; length: number; boards: number } => ({
  alphabet: alphabetOf(game),
  length: game.length,
  boards: game.boards,
});

/** The lists that a screen offers for this game. */
export function listChoices(game: Game): ListName[] {
  const { list } = namedGameOf(game).fixed;
  return list ? [list] : listsFor(game.length);
}

/** The word lengths that a screen offers for this game. */
export function lengthChoices(game: Game): readonly number[] {
  const { fixed, lengths } = namedGameOf(game);
  if (fixed.length) return [fixed.length];
  const language = languageOf(game);
  return lengths ?? (language && game.dict === undefined ? LISTS[language].lengths : LENGTHS);
}

export function usesPastAnswers(game: Game): boolean {
  const list = listOf(game);
  return list !== undefined && LISTS[list].prior !== undefined && variantOf(game).isOrdinary;
}

/** Only the New York Times game has puzzle numbers that can be turned into dates here. */
export const hasNumberedPuzzles = (game: Game): boolean =>
  variantOf(game).isOrdinary && game.length === USUAL_LENGTH && !languageOf(game);

export const splitOpening = (text = ''): string[] => text.split(/[\s,;]+/).filter((word) => word !== '');
