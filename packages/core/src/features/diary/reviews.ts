// From a review to a game of the diary, and back.

import { FIRST_PUZZLE, type IsoDate } from '../../base/calendar.ts';
import type { Request } from '../../engine/protocol.ts';
import {
  changeSetup,
  DEFAULT_SETUP,
  foreignListOf,
  ordinarySetup,
  withFirstLetterOf,
  withPast,
  type Setup,
} from '../../game/setup.ts';
import { guessLimitOf } from '../../rules/rules.ts';
import { lengthOf } from '../../rules/word.ts';
import type { Review } from '../review/review.ts';
import { namesOf, type DiaryGame, type ReviewScores } from './diary.ts';

export function scoresOf({ skill, luck, solverGuesses, rows }: Review): ReviewScores {
  const habits: Record<string, number> = {};
  for (const { habit, cost } of rows)
    if (habit) habits[habit] = Number(((habits[habit] ?? 0) + cost).toFixed(3));
  return { skill, luck, solver: solverGuesses.length, habits };
}

/** A daily game has the date of its puzzle. It need not wait for its review where the request has the answers. */
export function diaryGameOf(
  { setup, guesses, answers }: Request<'review'>,
  review: Review | undefined,
  today: IsoDate,
  practice = false,
): DiaryGame {
  return {
    date: (!practice && setup.words.puzzle) || today,
    practice: practice || undefined,
    ...namesOf(setup),
    startsWith: withFirstLetterOf(setup, guesses[0]).rules.startsWith,
    guesses,
    answers: answers ?? review!.answers,
    mode: setup.rules.mode,
    limit: guessLimitOf(setup.rules),
    scores: review && scoresOf(review),
  };
}

/** The game's review, with the player's usual words and opener. */
export function reviewOfKept(usual: Setup, kept: DiaryGame): Request<'review'> {
  const { guesses, answers, mode, limit, date, practice, game, list, startsWith } = kept;
  const [length, boards] = [lengthOf(answers[0]), answers.length];
  const own = foreignListOf(usual) === list ? ordinarySetup(usual) : DEFAULT_SETUP;
  const shaped = changeSetup(own, {
    ...(game && { game }),
    ...(list && { list }),
    startsWith,
    length,
    boards,
    mode: boards > 1 ? 'normal' : mode,
    maxGuesses: undefined,
  });
  const setup = guessLimitOf(shaped.rules) === limit ? shaped : changeSetup(shaped, { maxGuesses: limit });
  return {
    kind: 'review',
    setup: withPast(setup, practice ? { date: FIRST_PUZZLE } : { ...setup.words, puzzle: date }),
    guesses,
    answers,
  };
}
