// From what the player typed into a review form to the request for the engine.
import { badWord, t, type IsoDate } from '../../base/index.ts';
import { alphabetOf } from '../../game/game.ts';
import { dateOfShared, gridOf } from '../../game/notation/share.ts';
import { puzzleOfShared, readDay } from '../../game/puzzle.ts';
import type { SavedGames } from '../../game/saved-games.ts';
import { reshape, withPuzzle, type Setup } from '../../game/setup.ts';
import { lettersOf, type Alphabet } from '../../rules/index.ts';
import { gridRequest, mayBeRecorded, type GridRequest } from '../group/grid-request.ts';
import { readFinishedGame, type FinishedGame } from './read-game.ts';
import type { ReviewRequest } from './types.ts';

export interface ReviewForm {
  /** The words, the rows, a shared result, or a shared result and the words. */
  readonly game: string;
  /** One for each board, where the game's text does not tell them. */
  readonly answer: string;
  /** The puzzle's number or date. */
  readonly puzzle: string;
}

/** A form as it was submitted, and what it asked. */
export interface ReviewRound {
  readonly form: ReviewForm;
  readonly request: ReviewRequest | GridRequest;
}

export const BLANK_REVIEW_FORM: ReviewForm = { game: '', answer: '', puzzle: '' };

/** Asks for the review, or for the likeliest words where a result came without its words. */
export function requestAbout(
  { guesses, answers, rows, shared, shape }: FinishedGame,
  setup: Setup,
): ReviewRound['request'] {
  if (guesses.length > 0)
    return { kind: 'review', setup, guesses, answers, isLost: rows && !answers, effort: 'background' };
  if (shape.boards === 1 && (answers || mayBeRecorded(setup)))
    return gridRequest(setup, [gridOf(shared!)], answers?.[0]);
  throw badWord(
    t(
      'Add the words that you played on a line of their own: {count, plural, one {# word} other {# words}} of {length} letters. With the answer alone you get the likeliest ones.',
      { count: shared!.rows.length, length: shape.length },
    ),
  );
}

/** Whether a text is the last game again: with words added or removed at its end, or with one typo corrected. */
function isSameRound(typed: string, { form, request }: ReviewRound, alphabet: Alphabet): boolean {
  if (typed === form.game) return true;
  const { guesses, shared } = readFinishedGame(typed, '', alphabet);
  const told = shared && dateOfShared(shared);
  if (told && told !== request.setup.puzzle.date) return false;
  if (request.kind !== 'review') return typed.includes(form.game.trim());
  const lettersChanged = (word: string, row: number): number =>
    lettersOf(word).filter((letter, place) => letter !== lettersOf(request.guesses[row])[place]).length;
  const changes = guesses.slice(0, request.guesses.length).map(lettersChanged).filter(Boolean);
  const isTypo = guesses.length === request.guesses.length && changes.length === 1 && changes[0] <= 2;
  return guesses.length > 0 && (changes.length === 0 || isTypo);
}

/**
 * Another game is a new round, so it inherits no date, answer, first letter, mode or loss from the last one.
 * Those fields are cleared, unless the player has changed them since.
 */
export function submitReview(
  usual: Setup,
  typed: ReviewForm,
  { last, today, saved }: { last?: ReviewRound; today?: IsoDate; saved?: SavedGames },
): ReviewRound {
  const alphabet = alphabetOf(usual.game);
  const same = last && isSameRound(typed.game, last, alphabet) ? last.request : undefined;
  const fieldOf = (name: keyof ReviewForm): string =>
    !same && typed[name] === last?.form[name] ? '' : typed[name];
  const form = { game: typed.game, answer: fieldOf('answer'), puzzle: fieldOf('puzzle') };

  const finished = readFinishedGame(form.game, form.answer, alphabet);
  const shaped = reshape(usual, finished.shape, saved);
  const known = same
    ? { ...same.setup.puzzle, date: undefined, mode: usual.puzzle.mode }
    : { startedOn: today };
  const told = finished.shared && puzzleOfShared(shaped.game, finished.shared);
  const date = form.puzzle.trim() === '' ? told?.date : readDay(shaped.game, form.puzzle);
  const request = requestAbout(finished, withPuzzle({ ...shaped, puzzle: known }, { ...told, date }));
  const isStillLost =
    same?.kind === 'review' && same.isLost && !finished.answers && request.kind === 'review';
  return { form, request: isStillLost ? { ...request, isLost: true } : request };
}

/** The round of a game that came from the board or from a link, with the form filled in for it. */
export function roundOf(request: ReviewRequest): ReviewRound {
  const { guesses, answers = [], setup } = request;
  const answer = answers.join() === guesses.at(-1) ? '' : answers.join(' ');
  return { form: { game: guesses.join(' '), answer, puzzle: setup.puzzle.date ?? '' }, request };
}
