import * as z from 'zod/mini';
import { groupDigits, isIsoDate, tooLarge, versioned, type Format, type IsoDate } from '../../base/index.ts';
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
  /** One for each board. */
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
const words = (most: number): z.ZodMiniType<string[]> =>
  z.array(word).check(z.minLength(1), z.maxLength(most));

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
    guesses: words(MAX_ROWS),
    answers: words(MAX_BOARDS),
    mode: z.enum(MODES),
    limit: z.int().check(z.gte(1), z.lte(MAX_ROWS)),
    scores: z.optional(SCORES),
  })
  .check(z.refine(({ guesses, answers }) => new Set([...guesses, ...answers].map(lengthOf)).size === 1));

/** Version 2 added `file`, which a reader of version 1 would drop without a word. */
export const DIARY_FORMAT: Format<{ games: Diary }> = versioned(z.object({ games: z.array(storedGame) }), [
  (old) => old,
]);

/** One game to a line. */
export function formatDiary(games: Diary): string {
  const { version } = DIARY_FORMAT.stamp({ games });
  return `{"version":${version},"games":[\n${games.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`;
}

type GameIdentity = Pick<DiaryGame, 'game' | 'list' | 'file'>;

/** The games that are summed up together. */
export interface Series extends GameIdentity {
  readonly practice: boolean;
  /** It is left out for a game such as Sutom, whose length changes from day to day. */
  readonly length?: number;
  readonly boards: number;
}

export function seriesOf({ practice = false, game, list, file, answers }: DiaryGame): Series {
  const length = game ? undefined : lengthOf(answers[0]);
  return { practice, game, list, file, length, boards: answers.length };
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
  const played = new Set(games.map(({ answers }) => lengthOf(answers[0])));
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
  guesses.length <= limit && answers.every((answer) => guesses.includes(answer));

const playOf = ({ guesses, answers }: DiaryGame): string => `${guesses}/${answers}`;

export const isSamePlay = (a: DiaryGame, b: DiaryGame): boolean => playOf(a) === playOf(b);

/** A day has one daily game of each kind, and any number of practice games. */
const slotOf = (each: DiaryGame): string =>
  `${each.date} ${seriesKey(seriesOf(each))} ${each.practice ? playOf(each) : ''}`;

/** The diary's game for the same day and series as this one. */
export const keptFor = (diary: Diary, wanted: DiaryGame): DiaryGame | undefined =>
  diary.find((each) => each.date === wanted.date && slotOf(each) === slotOf(wanted));

export const withoutGame = (diary: Diary, unwanted: DiaryGame): Diary =>
  diary.filter((each) => slotOf(each) !== slotOf(unwanted));

export interface Addition {
  readonly diary: Diary;
  readonly added: number;
  /** The games that were left out because their day has another game. */
  readonly clashes: Diary;
}

/** Adds games to a diary. A game that is there already is not added again, but gets the scores if it had none. */
export function addGames(diary: Diary, games: Diary): Addition {
  const slots = new Map(diary.map((each) => [slotOf(each), each]));
  const before = slots.size;
  const clashes: DiaryGame[] = [];
  for (const each of games) {
    const kept = slots.get(slotOf(each)) ?? each;
    if (isSamePlay(kept, each)) slots.set(slotOf(each), { ...kept, scores: kept.scores ?? each.scores });
    else clashes.push(each);
  }
  if (slots.size > MAX_GAMES) throw tooLarge(`A diary holds at most ${groupDigits(MAX_GAMES)} games.`);
  const byDate = (a: DiaryGame, b: DiaryGame): number => Number(a.date > b.date) - Number(a.date < b.date);
  return { diary: [...slots.values()].sort(byDate), added: slots.size - before, clashes };
}

/** Stores new scores. A game that was removed while it was being reviewed is not added again. */
export const withScores = (diary: Diary, scored: Diary): Diary =>
  addGames(
    diary,
    scored.filter((each) => keptFor(diary, each)),
  ).diary;
