// Keeping a reviewed game in the diary, and reviewing a kept game again.

import { addDays, badOption, t, type IsoDate } from '../../base/index.ts';
import { changeGame, gameOf, languageOf } from '../../game/game.ts';
import { dateOf, modeOf, withFirstLetterOf } from '../../game/puzzle.ts';
import type { SavedGames } from '../../game/saved-games.ts';
import { withGame, withPuzzle, type Setup } from '../../game/setup.ts';
import { guessLimitOf, lengthOf } from '../../rules/index.ts';
import type { Review } from '../review/review.ts';
import type { ReviewQuestion, ReviewRequest } from '../review/types.ts';
import type { Diary, DiaryGame, ReviewScores } from './diary.ts';
import {
  addGames,
  fileNameOf,
  gamesOf,
  hasWords,
  identityOf,
  isSamePlay,
  seriesOf,
  withoutGame,
} from './diary.ts';

export function scoresOf({ skill, luck, solverGuesses, rows, typical }: Review): ReviewScores {
  const habits: Record<string, number> = {};
  for (const { habit, cost } of rows)
    if (habit) habits[habit] = Number(((habits[habit] ?? 0) + cost).toFixed(3));
  return {
    version: 2,
    skill,
    luck,
    solver: solverGuesses.length,
    typical: typical && Number(typical.mean.toFixed(2)),
    habits,
  };
}

/** A game need not wait for its review if its answers are given. It is dated by its round, not by the clock. */
export function diaryGameOf({ setup, guesses, answers }: ReviewQuestion, review?: Review): DiaryGame {
  const { game, puzzle } = withFirstLetterOf(setup, guesses[0]);
  return {
    date: (puzzle.isPractice ? puzzle.startedOn : undefined) ?? dateOf(setup)!,
    practice: puzzle.isPractice || undefined,
    ...identityOf(game),
    startsWith: puzzle.startsWith,
    guesses,
    answers: answers ?? review?.answers ?? [],
    mode: modeOf(setup),
    limit: guessLimitOf(game),
    scores: review && scoresOf(review),
  };
}

/** How a finished game stands to the diary. */
export interface DiaryMatch {
  readonly game: DiaryGame;
  /** The same play, if the diary has it already. */
  readonly kept?: DiaryGame;
  /** Another game that the diary has in its place. */
  readonly rival?: DiaryGame;
  /** The same play under a later day, which was most likely only the day on which it was kept. */
  readonly misdated?: DiaryGame;
}

/** An older entry with the same words is taken to be another game. */
const DAYS_TO_CORRECT = 7;

interface Keeping {
  readonly review?: Review;
  readonly today: IsoDate;
  /** A rival, and a misdated entry, give way to the game. */
  readonly replaces?: boolean;
}

export function matchInDiary(diary: Diary, finished: ReviewQuestion, { review, today }: Keeping): DiaryMatch {
  const game = diaryGameOf(finished, review);
  const series = gamesOf(diary, seriesOf(game));
  const alike = series.filter((each) => hasWords(each) && isSamePlay(each, game));
  // Without a chosen date the day is only presumed, so the same play on any day is taken to be this game.
  const kept = alike.findLast(({ date }) => date === game.date || !finished.setup.puzzle.date);
  if (kept || game.practice) return { game, kept };
  return {
    game,
    rival: series.find((each) => each.date === game.date && !isSamePlay(each, game)),
    misdated: alike.findLast(({ date }) => date > game.date && date >= addDays(today, -DAYS_TO_CORRECT)),
  };
}

/** Keeps a finished game, as every front end does. If another entry is in its way, that takes `replaces`. */
export function keepGame(
  diary: Diary,
  finished: ReviewQuestion,
  how: Keeping,
): DiaryMatch & { readonly diary: Diary } {
  const match = matchInDiary(diary, finished, how);
  const { game, kept, rival, misdated } = match;
  if (game.date > how.today) throw badOption(t('{date} is still to come.', { date: game.date }));
  if ((rival ?? misdated) && !how.replaces) return { ...match, diary };
  const rest = misdated ? withoutGame(diary, misdated) : diary;
  return { ...match, diary: addGames(rest, [{ ...game, date: (kept ?? game).date }], true).diary };
}

/** The review of a kept game, with the player's usual list and opener for that game. */
export function reviewOfKept(usual: Setup, kept: DiaryGame, saved: SavedGames = []): ReviewRequest {
  const { guesses, answers, mode, limit, date, practice, list, file, startsWith } = kept;
  const own = [usual, ...saved].find(({ game }) => languageOf(game) === list)?.game ?? gameOf({ list });
  const dict = file !== undefined && file === fileNameOf(own) ? own.dict : file;
  const shape = { length: lengthOf(guesses[0]), boards: answers.length || 1 };
  const shaped = changeGame(own, { game: kept.game, ...shape, dict, maxGuesses: undefined });
  const game = guessLimitOf(shaped) === limit ? shaped : { ...shaped, maxGuesses: limit };
  const day = practice ? { startedOn: date, isPractice: true } : { date };
  const setup = { ...withGame(usual, game, saved), puzzle: { ...day, startsWith } };
  const played = withPuzzle(setup, { mode: game.boards > 1 ? 'normal' : mode });
  return { kind: 'review', setup: played, guesses, ...(answers.length > 0 ? { answers } : { isLost: true }) };
}
