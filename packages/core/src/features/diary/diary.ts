import * as z from 'zod/mini';
import {
  groupDigits,
  groupedBy,
  isIsoDate,
  tooLarge,
  versioned,
  type Format,
  type IsoDate,
} from '../../base/index.ts';
import { gameOf, languageOf, type Game } from '../../game/game.ts';
import { GAME_NAMES, type GameName } from '../../game/games.ts';
import {
  isDigitsAndSigns,
  isLetters,
  lengthOf,
  MAX_BOARDS,
  MAX_ROWS,
  MODES,
  PLAIN_ALPHABET,
  variantOf,
  type Mode,
} from '../../rules/index.ts';
import { checkFileSize } from '../../words/files/text-file.ts';
import { LIST_NAMES, LISTS, type ListName } from '../../words/lists/lists.ts';

/** What the review found. It is stored, since years of games would take hours to review again. */
export interface ReviewScores {
  readonly skill: number;
  readonly luck: number;
  /** The guesses that the solver took. */
  readonly solver: number;
  /** The guesses that each habit cost. */
  readonly habits: Readonly<Record<string, number>>;
}

export interface DiaryGame {
  readonly date: IsoDate;
  readonly practice?: boolean;
  /** The list, length and boards identify most games. One that gives the first letter, as Sutom does, is named. */
  readonly game?: GameName;
  /** It is left out for the English lists. */
  readonly list?: ListName;
  /** The name of the word file that it was played on. */
  readonly file?: string;
  readonly startsWith?: string;
  readonly guesses: readonly string[];
  /** One for each board, or none for a lost game of one board whose answer is not known. */
  readonly answers: readonly string[];
  readonly mode: Mode;
  readonly limit: number;
  readonly scores?: ReviewScores;
}

/** Oldest first. */
export type Diary = readonly DiaryGame[];

export const MAX_GAMES = 50_000;

const between = (least: number, most: number): z.ZodMiniType<number> =>
  z.number().check(z.gte(least), z.lte(most));
const word = z.pipe(
  z.string().check(z.refine((text) => isLetters(text) || isDigitsAndSigns(text))),
  z.transform(PLAIN_ALPHABET.fold),
);

export const SCORES: z.ZodMiniType<ReviewScores> = z.object({
  skill: between(0, 100),
  luck: between(0, 100),
  solver: between(1, MAX_ROWS),
  habits: z.record(z.string(), between(0, MAX_ROWS)),
});

const storedGame = z
  .object({
    date: z.string().check(z.refine(isIsoDate)),
    practice: z.optional(z.boolean()),
    game: z.optional(z.enum(GAME_NAMES)),
    list: z.optional(z.enum(LIST_NAMES)),
    file: z.optional(z.string()),
    startsWith: z.optional(z.string().check(z.regex(/^\p{L}$/u))),
    guesses: z.array(word).check(z.minLength(1), z.maxLength(MAX_ROWS)),
    answers: z.array(word).check(z.maxLength(MAX_BOARDS)),
    mode: z.enum(MODES),
    limit: z.int().check(z.gte(1), z.lte(MAX_ROWS)),
    scores: z.optional(SCORES),
  })
  .check(z.refine(({ guesses, answers }) => new Set([...guesses, ...answers].map(lengthOf)).size === 1));

/** Version 2 added `file` and losses without an answer, which a reader of version 1 would drop or refuse. */
export const DIARY_FORMAT: Format<{ games: Diary }> = versioned(z.object({ games: z.array(storedGame) }), [
  (old) => old,
]);

/** One game to a line. */
export function formatDiary(games: Diary): string {
  const { version } = DIARY_FORMAT.stamp({ games });
  return `{"version":${version},"games":[\n${games.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`;
}

/** The text to store. It throws for a diary that would be too large to be read again. */
export function storedDiary(games: Diary): string {
  const text = formatDiary(games);
  checkFileSize('With that change the diary', new TextEncoder().encode(text).length);
  return text;
}

type GameIdentity = Pick<DiaryGame, 'game' | 'list' | 'file'>;

/** The games that are summed up together. */
export interface Series extends GameIdentity {
  readonly practice: boolean;
  /** It is left out for a game such as Sutom, whose length changes from day to day. */
  readonly length?: number;
  readonly boards: number;
}

export function seriesOf({ practice = false, game, list, file, guesses, answers }: DiaryGame): Series {
  const length = game ? undefined : lengthOf(guesses[0]);
  return { practice, game, list, file, length, boards: answers.length || 1 };
}

/** A file goes by its name alone, so that its games stay together when it is moved. */
export const fileNameOf = ({ dict }: Game): string | undefined => dict?.split(/[\\/]/).at(-1);

export const identityOf = (game: Game): GameIdentity => ({
  game: variantOf(game).givesFirstLetter ? game.name : undefined,
  list: languageOf(game),
  file: fileNameOf(game),
});

/** The series that a game belongs to. */
export function seriesFor(game: Game, practice = false): Series {
  const identity = identityOf(game);
  return { practice, ...identity, length: identity.game ? undefined : game.length, boards: game.boards };
}

/** The game and the lengths whose spellings are needed to show a series. */
export function wordsOfSeries(games: Diary): [game: Game, lengths: number[]] {
  const list = games.at(0)?.list;
  const played = new Set(games.map(({ guesses }) => lengthOf(guesses[0])));
  return [gameOf({ list }), list ? LISTS[list].lengths.filter((length) => played.has(length)) : []];
}

export const seriesKey = ({ practice, game, list, file, length, boards }: Series): string =>
  [practice, game, list, length, boards, file].join();

/** Daily games come before practice, lists before files, English before other lists, and fewer boards before more. */
export const seriesIn = (diary: Diary): Series[] =>
  [...new Map(diary.map(seriesOf).map((series) => [seriesKey(series), series])).values()].sort(
    (a, b) =>
      Number(a.practice) - Number(b.practice) ||
      Number(!b.file) - Number(!a.file) ||
      Number(!b.list) - Number(!a.list) ||
      a.boards - b.boards ||
      (a.length ?? 0) - (b.length ?? 0),
  );

export const gamesOf = (diary: Diary, series: Series): Diary =>
  diary.filter((each) => seriesKey(seriesOf(each)) === seriesKey(series));

export const isWonGame = ({ guesses, answers, limit }: DiaryGame): boolean =>
  guesses.length <= limit && answers.length > 0 && answers.every((answer) => guesses.includes(answer));

/** Whether a review could give the game the scores that it lacks. */
export const needsScores = ({ scores, answers }: DiaryGame): boolean => !scores && answers.length > 0;

/** A loss is the same play with or without its answer. */
export const isSamePlay = (a: DiaryGame, b: DiaryGame): boolean =>
  `${a.guesses}` === `${b.guesses}` &&
  (`${a.answers}` === `${b.answers}` ||
    ([a, b].some(({ answers }) => answers.length === 0) && ![a, b].some(isWonGame)));

const dayOf = (each: DiaryGame): string => `${each.date} ${seriesKey(seriesOf(each))}`;

const isSameEntry = (a: DiaryGame, b: DiaryGame): boolean =>
  a.date === b.date && isSamePlay(a, b) && dayOf(a) === dayOf(b);

export const hasGame = (diary: Diary, wanted: DiaryGame): boolean =>
  diary.some((each) => isSameEntry(each, wanted));

export const withoutGame = (diary: Diary, unwanted: DiaryGame): Diary =>
  diary.filter((each) => !isSameEntry(each, unwanted));

export const inOrder = (games: Diary): Diary =>
  games.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));

export interface Addition {
  readonly diary: Diary;
  readonly added: number;
  /** The games that were left out because their day has another game. */
  readonly clashes: Diary;
}

/**
 * Adds games to a diary. A day takes one daily game of each series, and any number of practice games. A game that is
 * there already only gains the scores or the answer that it lacked.
 * @param replaces The diary's own game gives way in a clash.
 */
export function addGames(diary: Diary, games: Diary, replaces = false): Addition {
  const days = groupedBy(diary, dayOf);
  const replaceable = new Set(replaces ? days.keys() : []);
  const clashes: DiaryGame[] = [];
  let added = 0;
  for (const each of games) {
    const day = days.get(dayOf(each)) ?? [];
    const at = day.findIndex((kept) => isSamePlay(kept, each));
    if (at >= 0) {
      const { scores = each.scores, answers } = day[at];
      day[at] = { ...day[at], answers: answers.length > 0 ? answers : each.answers, scores };
    } else if (each.practice || day.length === 0 || replaceable.delete(dayOf(each))) {
      days.set(dayOf(each), each.practice ? [...day, each] : [each]);
      added++;
    } else clashes.push(each);
  }
  const all = [...days.values()].flat();
  if (all.length > MAX_GAMES) throw tooLarge(`A diary holds at most ${groupDigits(MAX_GAMES)} games.`);
  return { diary: inOrder(all), added, clashes };
}

/** Stores new scores. A game that was removed while it was being reviewed is not added again. */
export const withScores = (diary: Diary, scored: Diary): Diary =>
  addGames(
    diary,
    scored.filter((each) => hasGame(diary, each)),
  ).diary;
