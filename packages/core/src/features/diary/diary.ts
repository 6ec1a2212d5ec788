import * as z from 'zod/mini';
import { isIsoDate, type IsoDate } from '../../base/calendar.ts';
import { InputError } from '../../base/errors.ts';
import { groupDigits } from '../../base/format.ts';
import { versioned, type Format } from '../../base/versioned.ts';
import { GAME_NAMES, type GameName } from '../../game/games.ts';
import { foreignListOf, gameNameOf, setupOf, type Setup } from '../../game/setup.ts';
import { PLAIN_ALPHABET } from '../../rules/alphabet.ts';
import { MODES, type Mode } from '../../rules/mode.ts';
import { MAX_BOARDS, MAX_ROWS } from '../../rules/row.ts';
import { variantOf } from '../../rules/rules.ts';
import { isDigitsAndSigns, isLetters, lengthOf } from '../../rules/word.ts';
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
  /** Only a game with a variant of its own, such as Sutom, needs its name. */
  readonly game?: GameName;
  /** Unless it is an English one. */
  readonly list?: ListName;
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
    startsWith: z.optional(z.string().check(z.regex(/^\p{L}$/u))),
    guesses: words(MAX_ROWS),
    answers: words(MAX_BOARDS),
    mode: z.enum(MODES),
    limit: z.int().check(z.gte(1), z.lte(MAX_ROWS)),
    scores: z.optional(SCORES),
  })
  .check(z.refine(({ guesses, answers }) => new Set([...guesses, ...answers].map(lengthOf)).size === 1));

export const DIARY_FORMAT: Format<{ games: Diary }> = versioned(z.object({ games: z.array(storedGame) }));

/** One game to a line. */
export function formatDiary(games: Diary): string {
  const { version } = DIARY_FORMAT.stamp({ games });
  return `{"version":${version},"games":[\n${games.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`;
}

/** The games that are summed up together. */
export interface Series {
  readonly practice: boolean;
  readonly game?: GameName;
  readonly list?: ListName;
  /** A named game's changes from day to day, so there any length counts. */
  readonly length?: number;
  readonly boards: number;
}

const seriesOf = ({ practice = false, game, list, answers }: DiaryGame): Series => ({
  practice,
  game,
  list,
  length: game ? undefined : lengthOf(answers[0]),
  boards: answers.length,
});

export const namesOf = (setup: Setup): Pick<DiaryGame, 'game' | 'list'> => ({
  game: variantOf(setup.rules).givesFirstLetter ? gameNameOf(setup) : undefined,
  list: foreignListOf(setup),
});

/** Where a game of this setup is kept. */
export function seriesFor(setup: Setup, practice = false): Series {
  const names = namesOf(setup);
  return {
    practice,
    ...names,
    length: names.game ? undefined : setup.words.length,
    boards: setup.rules.boards,
  };
}

/** What tells the spellings of a series' words. */
export function wordsOfSeries(games: Diary): [setup: Setup, lengths: number[]] {
  const list = games.at(0)?.list;
  const played = new Set(games.map(({ answers }) => lengthOf(answers[0])));
  return [setupOf({ list }), list ? LISTS[list].lengths.filter((length) => played.has(length)) : []];
}

export const seriesKey = ({ practice, game, list, length, boards }: Series): string =>
  [practice, game, list, length, boards].join();

/** Daily games come before practice, English before other lists, and fewer boards before more. */
export const seriesIn = (diary: Diary): Series[] =>
  [...new Map(diary.map(seriesOf).map((series) => [seriesKey(series), series])).values()].sort(
    (a, b) =>
      Number(a.practice) - Number(b.practice) ||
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

/** The game that the diary has in this one's place. */
export const keptFor = (diary: Diary, wanted: DiaryGame): DiaryGame | undefined =>
  diary.find((each) => each.date === wanted.date && slotOf(each) === slotOf(wanted));

/** The same play, in this one's place or, where its day is only presumed, on any day. */
export function keptAlready(diary: Diary, wanted: DiaryGame, isDated: boolean): DiaryGame | undefined {
  const rival = keptFor(diary, wanted);
  const sameDays = isDated ? (rival ? [rival] : []) : diary;
  return sameDays.findLast((each) => each.practice === wanted.practice && isSamePlay(each, wanted));
}

export const withoutGame = (diary: Diary, unwanted: DiaryGame): Diary =>
  diary.filter((each) => slotOf(each) !== slotOf(unwanted));

export interface Addition {
  readonly diary: Diary;
  readonly added: number;
  /** Those left out because their day has another game. */
  readonly clashes: Diary;
}

/** A game that is there already stays, and takes over the scores if it has none. */
export function addGames(diary: Diary, games: Diary): Addition {
  const slots = new Map(diary.map((each) => [slotOf(each), each]));
  const before = slots.size;
  const clashes: DiaryGame[] = [];
  for (const each of games) {
    const kept = slots.get(slotOf(each)) ?? each;
    if (isSamePlay(kept, each)) slots.set(slotOf(each), { ...kept, scores: kept.scores ?? each.scores });
    else clashes.push(each);
  }
  if (slots.size > MAX_GAMES)
    throw new InputError('too-large', `A diary holds at most ${groupDigits(MAX_GAMES)} games.`);
  const byDate = (a: DiaryGame, b: DiaryGame): number => Number(a.date > b.date) - Number(a.date < b.date);
  return { diary: [...slots.values()].sort(byDate), added: slots.size - before, clashes };
}

/** Leaves out a game that was removed while it was being reviewed. */
export const withScores = (diary: Diary, scored: Diary): Diary =>
  addGames(
    diary,
    scored.filter((each) => keptFor(diary, each)),
  ).diary;
