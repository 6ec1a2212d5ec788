// Keeping a reviewed game in the diary, and reviewing a kept game again.

import { badOption, type IsoDate } from '../../base/index.ts';
import { changeGame, gameOf, languageOf } from '../../game/game.ts';
import { dateOf, modeOf, withFirstLetterOf } from '../../game/puzzle.ts';
import type { SavedGames } from '../../game/saved-games.ts';
import { withGame, withPuzzle, type Setup } from '../../game/setup.ts';
import { guessLimitOf, lengthOf } from '../../rules/index.ts';
import type { Review } from '../review/review.ts';
import type { ReviewQuestion, ReviewRequest } from '../review/types.ts';
import {
  addGames,
  fileNameOf,
  gamesOf,
  identityOf,
  isSamePlay,
  keptFor,
  seriesOf,
  withoutGame,
} from './diary.ts';
import type { Diary, DiaryGame, ReviewScores } from './diary.ts';

export function scoresOf({ skill, luck, solverGuesses, rows }: Review): ReviewScores {
  const habits: Record<string, number> = {};
  for (const { habit, cost } of rows)
    if (habit) habits[habit] = Number(((habits[habit] ?? 0) + cost).toFixed(3));
  return { skill, luck, solver: solverGuesses.length, habits };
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
    answers: answers ?? review!.answers,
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
}

export function matchInDiary(diary: Diary, finished: ReviewQuestion, review?: Review): DiaryMatch {
  const game = diaryGameOf(finished, review);
  const sameDay = keptFor(diary, game);
  // Without a chosen date the day is only presumed, so the same play on any day is taken to be this game.
  const searched = finished.setup.puzzle.date ? [sameDay ?? []].flat() : gamesOf(diary, seriesOf(game));
  const kept = searched.findLast((each) => isSamePlay(each, game));
  return { game, kept, rival: kept ? undefined : sameDay };
}

/** Keeps a finished game, as every front end does. A rival stays in its place unless `replaces` is set. */
export function keepGame(
  diary: Diary,
  finished: ReviewQuestion,
  { review, today, replaces }: { review?: Review; today: IsoDate; replaces?: boolean },
): DiaryMatch & { readonly diary: Diary } {
  const match = matchInDiary(diary, finished, review);
  const { game, kept, rival } = match;
  if (game.date > today) throw badOption(`${game.date} is still to come.`);
  const rest = rival && replaces ? withoutGame(diary, rival) : diary;
  return { ...match, diary: addGames(rest, [{ ...game, date: (kept ?? game).date }]).diary };
}

/** The review of a kept game, with the player's usual list and opener for that game. */
export function reviewOfKept(usual: Setup, kept: DiaryGame, saved: SavedGames = []): ReviewRequest {
  const { guesses, answers, mode, limit, date, practice, list, file, startsWith } = kept;
  const own = [usual, ...saved].find(({ game }) => languageOf(game) === list)?.game ?? gameOf({ list });
  const dict = file !== undefined && file === fileNameOf(own) ? own.dict : file;
  const shape = { length: lengthOf(answers[0]), boards: answers.length };
  const shaped = changeGame(own, { game: kept.game, ...shape, dict, maxGuesses: undefined });
  const game = guessLimitOf(shaped) === limit ? shaped : { ...shaped, maxGuesses: limit };
  const day = practice ? { startedOn: date, isPractice: true } : { date };
  const setup = { ...withGame(usual, game, saved), puzzle: { ...day, startsWith } };
  const played = withPuzzle(setup, { mode: game.boards > 1 ? 'normal' : mode });
  return { kind: 'review', setup: played, guesses, answers };
}
