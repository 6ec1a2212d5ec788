import * as z from 'zod/mini';
import { groupedBy, isIsoDate, t, tooLarge, versioned, type Format } from '../../base/index.ts';
import { gameOf, languageOf, USUAL_LENGTH, type Game } from '../../game/game.ts';
import { GAME_NAMES } from '../../game/games.ts';
import {
  isDigitsAndSigns,
  isLetters,
  lengthOf,
  MAX_BOARDS,
  MAX_ROWS,
  MODES,
  PLAIN_ALPHABET,
  variantOf,
} from '../../rules/index.ts';
import { MAX_FILE_BYTES } from '../../words/files/text-file.ts';
import { LIST_NAMES, LISTS } from '../../words/lists/lists.ts';
import { laterTotals, TOTALS, type Totals } from './totals.ts';

export const MAX_GAMES = 50_000;

const between = (least: number, most: number): z.ZodMiniType<number> =>
  z.number().check(z.gte(least), z.lte(most));
const word = z.pipe(
  z.string().check(z.refine((text) => isLetters(text) || isDigitsAndSigns(text))),
  z.transform(PLAIN_ALPHABET.fold),
);

/** What the review found. It is stored, since years of games would take hours to review again. */
export const SCORES = z.object({
  /** Scores from earlier releases have no version. Their skill added up the costs of all rows. */
  version: z.optional(z.literal(2)),
  skill: between(0, 100),
  luck: between(0, 100),
  /** The guesses that the solver took. */
  solver: between(1, MAX_ROWS),
  /** The guesses that a typical player needs, where the review had that. */
  typical: z.optional(between(1, MAX_ROWS)),
  /** The guesses that each habit cost. */
  habits: z.record(z.string(), between(0, MAX_ROWS)),
});
export type ReviewScores = z.infer<typeof SCORES>;

const wordsUpTo = (most: number): z.ZodMiniType<readonly string[]> => z.array(word).check(z.maxLength(most));

const storedGame = z
  .object({
    date: z.string().check(z.refine(isIsoDate)),
    practice: z.optional(z.boolean()),
    /** The list, length and boards identify most games. One that gives the first letter, as Sutom does, is named. */
    game: z.optional(z.enum(GAME_NAMES)),
    /** A game on an English list has no `list`. */
    list: z.optional(z.enum(LIST_NAMES)),
    /** The name of the word file that it was played on. */
    file: z.optional(z.string()),
    startsWith: z.optional(z.string().check(z.regex(/^\p{L}$/u))),
    /** The guesses are empty for a daily Wordle of which only the result is known. */
    guesses: wordsUpTo(MAX_ROWS),
    /** The number of guesses in a won game whose words are not known. */
    taken: z.optional(z.int().check(z.gte(1), z.lte(MAX_ROWS))),
    /** One for each board, or none for a lost game of one board whose answer is not known. */
    answers: wordsUpTo(MAX_BOARDS),
    mode: z.enum(MODES),
    limit: z.int().check(z.gte(1), z.lte(MAX_ROWS)),
    scores: z.optional(SCORES),
  })
  .check(z.refine(({ guesses, answers }) => new Set([...guesses, ...answers].map(lengthOf)).size <= 1))
  .check(z.refine(({ guesses, taken, limit }) => !taken || (guesses.length === 0 && taken <= limit)));

export type DiaryGame = Readonly<z.infer<typeof storedGame>>;
/** Oldest first. */
export type Diary = readonly DiaryGame[];

export interface DiaryContents {
  readonly games: Diary;
  readonly totals?: Totals;
}

/** Version 2 added totals, `file`, and games without an answer or words. A reader of version 1 would drop or refuse them. */
export const DIARY_FORMAT: Format<DiaryContents> = versioned(
  z.object({ games: z.array(storedGame), totals: z.optional(TOTALS) }),
  [(old) => old],
);

/** One game to a line. */
export function formatDiary(games: Diary, totals?: Totals): string {
  const head = JSON.stringify(DIARY_FORMAT.stamp({ totals, games: [] })).slice(0, -2);
  return `${head}\n${games.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`;
}

/** The text to store. It throws for a diary that would be too large to be read again. */
export function storedDiary(games: Diary, totals?: Totals): string {
  const text = formatDiary(games, totals);
  if (new TextEncoder().encode(text).length > MAX_FILE_BYTES)
    throw tooLarge(
      t('With that change the diary is larger than the limit of {most} MB.', { most: MAX_FILE_BYTES / 1e6 }),
    );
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

export const hasWords = ({ guesses }: DiaryGame): boolean => guesses.length > 0;

const lengthIn = ({ guesses: [first] }: Pick<DiaryGame, 'guesses'>): number =>
  first ? lengthOf(first) : USUAL_LENGTH;

export function seriesOf({ practice = false, game, list, file, guesses, answers }: DiaryGame): Series {
  const length = game ? undefined : lengthIn({ guesses });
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
  const played = new Set(games.map(lengthIn));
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

export const takenIn = ({ guesses, taken }: DiaryGame): number => taken ?? guesses.length;

export function isWonGame({ guesses, answers, taken, limit }: DiaryGame): boolean {
  if (guesses.length === 0) return taken !== undefined;
  return guesses.length <= limit && answers.length > 0 && answers.every((answer) => guesses.includes(answer));
}

export const formatResult = (game: DiaryGame): string =>
  `${isWonGame(game) ? takenIn(game) : 'X'}/${game.limit}`;

export const hasOlderScores = ({ scores }: DiaryGame): boolean =>
  scores !== undefined && scores.version === undefined;

/** Whether a review could give the game scores that it lacks, or has only from an earlier release. */
export const needsScores = (game: DiaryGame): boolean =>
  game.scores?.version === undefined && hasWords(game) && game.answers.length > 0;

/** Whether two entries could be one game. What one of them leaves out, its words or its answer, is not compared. */
export function isSamePlay(a: DiaryGame, b: DiaryGame): boolean {
  const agree = (x: readonly string[], y: readonly string[]): boolean =>
    x.length === 0 || y.length === 0 || `${x}` === `${y}`;
  const isWhole = [a, b].every((each) => hasWords(each) && each.answers.length > 0);
  return (
    agree(a.guesses, b.guesses) &&
    agree(a.answers, b.answers) &&
    (isWhole || formatResult(a) === formatResult(b))
  );
}

/** One game from two entries of it, with what either knows. */
function merged(kept: DiaryGame, added: DiaryGame): DiaryGame {
  const fuller = hasWords(added) && !hasWords(kept) ? added : kept;
  const scores =
    added.scores?.version && !kept.scores?.version ? added.scores : (kept.scores ?? added.scores);
  return { ...fuller, answers: kept.answers.length > 0 ? kept.answers : added.answers, scores };
}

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
 * there already only gains what it lacked.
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
    if (at >= 0) day[at] = merged(day[at], each);
    else if (each.practice || day.length === 0 || replaceable.delete(dayOf(each))) {
      days.set(dayOf(each), each.practice ? [...day, each] : [each]);
      added++;
    } else clashes.push(each);
  }
  const all = [...days.values()].flat();
  if (all.length > MAX_GAMES)
    throw tooLarge(t('A diary holds at most {most, number} games.', { most: MAX_GAMES }));
  return { diary: inOrder(all), added, clashes };
}

export type Import = Addition & Pick<DiaryContents, 'totals'>;

/** Adds a file's games, and its totals if they are later than the diary's or `replaces` is set. */
export const addContents = (kept: DiaryContents, file: DiaryContents, replaces = false): Import => ({
  ...addGames(kept.games, file.games, replaces),
  totals: replaces ? (file.totals ?? kept.totals) : laterTotals(kept.totals, file.totals),
});

/** Stores new scores. A game that was removed while it was being reviewed is not added again. */
export const withScores = (diary: Diary, scored: Diary): Diary =>
  addGames(
    diary,
    scored.filter((each) => hasGame(diary, each)),
  ).diary;
