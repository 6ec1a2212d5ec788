// The requests behind the forms that both front ends have, from their fields as typed.
import { InputError } from '../../base/errors.ts';
import type { Request } from '../../engine/protocol.ts';
import { parseWords } from '../../game/notation/rows.ts';
import { dateOfShared, gridOf } from '../../game/notation/share.ts';
import type { Options } from '../../game/options.ts';
import { alphabetOf, changeSetup, chosenPuzzleOf, ordinarySetup, type Setup } from '../../game/setup.ts';
import type { Alphabet } from '../../rules/alphabet.ts';
import type { Feedback } from '../../rules/feedback.ts';
import { lengthOf } from '../../rules/word.ts';
import { patternLength, type Query } from '../find/query.ts';
import type { ChatResult } from '../group/chat.ts';
import type { PuzzleResults } from '../group/standings.ts';
import { checkColors, parsePlayed, type PlayedText } from './read-game.ts';

const WORDS_A_ROW = 8;

export interface ReviewForm {
  /** The words, the rows, a shared result, or that and the words. */
  readonly game: string;
  /** One for each board. By default those that the game tells, the puzzle's, or else the last word. */
  readonly answer?: string;
  /** Its number or date. */
  readonly puzzle?: string;
}

/** A finished game, and the options that its text tells. */
interface Played extends PlayedText {
  readonly told: Pick<Options, 'length' | 'boards' | 'mode' | 'puzzle'>;
}

export function readPlayed({ game, answer = '' }: ReviewForm, alphabet: Alphabet): Played {
  const played = parsePlayed(game, alphabet);
  const { guesses, shared, rows = shared?.rows } = played;
  if (!rows && guesses.length === 0)
    throw new InputError('bad-word', 'Give the words that you played, in order, or a shared result.');
  const length = rows ? rows[0].feedback[0]!.length : lengthOf(guesses[0]);
  const typed = parseWords(answer, alphabet, length);
  const answers = typed.length > 0 ? typed : played.answers;
  if (played.rows && answers) checkColors(played.rows, answers, alphabet);
  const told = {
    length,
    boards: rows?.[0].feedback.length ?? answers?.length ?? 1,
    ...(shared?.puzzle !== undefined &&
      ({ mode: shared.hard ? 'hard' : 'normal', puzzle: dateOfShared(shared) } as const)),
  };
  return { ...played, answers, told };
}

/** Whether the past answers may tell the answer. */
const mayBeRecorded = (setup: Setup): boolean =>
  chosenPuzzleOf(setup) !== undefined && setup.words.past !== undefined;

function behindRequestFor(
  setup: Setup,
  grids: readonly (readonly Feedback[])[],
  answer?: string,
): Request<'behind'> {
  return { kind: 'behind', setup, grids, answer, shown: WORDS_A_ROW };
}

/** The review, or for a result without its words the likeliest words behind it. */
export function requestAbout(
  { guesses, answers, rows, shared, told }: Played,
  setup: Setup,
): Request<'review' | 'behind'> {
  if (guesses.length > 0)
    return { kind: 'review', setup, guesses, answers, isLost: rows && !answers, effort: 'background' };
  if (told.boards !== 1 || (!answers && !mayBeRecorded(setup)))
    throw new InputError(
      'bad-word',
      `Add the words that you played on a line of their own, each of ${told.length} letters. With the answer alone you get the likeliest ones.`,
    );
  return behindRequestFor(setup, [gridOf(shared!)], answers?.[0]);
}

export function reviewRequestFor(usual: Setup, form: ReviewForm): Request<'review' | 'behind'> {
  const played = readPlayed(form, alphabetOf(usual));
  const puzzle = form.puzzle?.trim() || played.told.puzzle;
  return requestAbout(played, changeSetup(ordinarySetup(usual), { ...played.told, puzzle }));
}

/** A new opener must suit the game's length, where `changeSetup` would make the length suit it. */
export const openerChange = (setup: Setup, typed: string): Options => ({
  opener: changeSetup(setup, { opener: typed, length: setup.words.length }).solver.opener,
});

/** The results of one puzzle whose squares can be read against one answer. */
export function withGrids({ results }: PuzzleResults): Required<ChatResult>[] {
  const all = [...results.values()].filter((each): each is Required<ChatResult> => each.grid !== undefined);
  return all.filter(({ grid }) => grid[0].length === all[0].grid[0].length);
}

/** There is none without squares, or without an answer that is typed or may be recorded. */
export function gridsRequestFor(
  usual: Setup,
  day: PuzzleResults,
  answer = '',
): Request<'behind'> | undefined {
  const grids = withGrids(day).map(({ grid }) => grid);
  if (grids.length === 0) return undefined;
  const setup = changeSetup(ordinarySetup(usual, grids[0][0].length), { puzzle: dateOfShared(day) });
  return answer.trim() !== '' || mayBeRecorded(setup)
    ? behindRequestFor(setup, grids, answer.trim() || undefined)
    : undefined;
}

export function findRequestFor(setup: Setup, query: Query, shown: number): Request<'find'> {
  return { kind: 'find', setup: ordinarySetup(setup, patternLength(query, alphabetOf(setup))), query, shown };
}
