// Reads a finished game from its words, its rows, its shared result, or the shared result and the words.
import { badWord, InputError, orInputError, t, unlessBad } from '../../base/index.ts';
import { USUAL_LENGTH } from '../../game/game.ts';
import { solvedRowsIn } from '../../game/notation/headings.ts';
import { tidyTyping } from '../../game/notation/notations.ts';
import { parseRows, parseWords } from '../../game/notation/rows.ts';
import { hasSpeaker, parseShare, type SharedGame } from '../../game/notation/share.ts';
import { hasSquares, RUN } from '../../game/notation/square-blocks.ts';
import type { Alphabet, EnteredRow } from '../../rules/index.ts';
import {
  feedbackFor,
  guessLimitOf,
  hasWordToo,
  isWin,
  lengthOf,
  parseWord,
  sameFeedback,
  usualVariant,
} from '../../rules/index.ts';
import { runsOf, wordLinesIn, type WordLine } from './words-around.ts';

interface PlayedText {
  /** It is empty if a shared result came without the words. */
  readonly guesses: readonly string[];
  /** One for each board, where the text tells them. */
  readonly answers?: readonly string[];
  /** The colours, where it has them. */
  readonly rows?: readonly EnteredRow[];
  readonly shared?: SharedGame;
}

/** The answers that the winning rows tell, and then those in `others` for the boards that were lost. */
function answersOf(rows: readonly EnteredRow[], others: readonly string[]): string[] | undefined {
  const spare = [...others];
  const answers = rows[0].feedback.map(
    (_, board) =>
      rows.find(({ feedback }) => feedback[board] && isWin(feedback[board]))?.guess ?? spare.shift(),
  );
  return answers.every((answer) => answer !== undefined) ? answers : undefined;
}

/** Refuses words that would not have given the colours beside them. */
function checkColors(rows: readonly EnteredRow[], answers: readonly string[], { display }: Alphabet): void {
  for (const [row, { guess, feedback }] of rows.entries()) {
    const wrong = answers.find(
      (answer, board) =>
        guess && feedback[board] && !sameFeedback(feedbackFor(guess, answer), feedback[board]),
    );
    if (wrong)
      throw badWord(
        t(
          '{word} does not give the colours of row {row} if the answer is {answer}. Check the words and their order.',
          { word: display(guess!), row: row + 1, answer: display(wrong) },
        ),
      );
  }
}

/** Puts words to a result's rows, and any further words to its lost boards. It throws unless they give the colours. */
function withWords(
  shared: SharedGame,
  words: readonly string[],
  typed: readonly string[],
  alphabet: Alphabet,
): PlayedText {
  for (const word of words) parseWord(word, alphabet, shared.rows[0].feedback[0]!.length);
  const rows = shared.rows.map((row, i) => ({ ...row, guess: words[i] }));
  const answers = typed.length > 0 ? typed : answersOf(rows, words.slice(rows.length));
  if (answers) checkColors(rows, answers, alphabet);
  return { guesses: words.slice(0, rows.length), answers, rows, shared };
}

/** Two words on a line may well be a remark, so fewer than this are not pressed on the player as a mistake. */
const SURELY_GUESSES = 3;

/** The ways in which the lines could be the player's words. Those with the answers of lost boards come first. */
function wordChoices({ rows }: SharedGame, lines: readonly WordLine[]): string[][] {
  const lostBoards = rows.at(-1)!.feedback.filter((tiles) => tiles && !isWin(tiles)).length;
  const guesses = rows.every(hasWordToo) ? [rows.map(({ guess }) => guess)] : runsOf(lines, rows.length);
  if (lostBoards === 0) return guesses;
  // Without an answer the colours cannot choose between several runs of words.
  return [...runsOf(lines, rows.length + lostBoards), ...(guesses.length === 1 ? guesses : [])];
}

function readShared(text: string, answer: string, alphabet: Alphabet): PlayedText {
  const shared = parseShare(text, alphabet);
  const { length: height } = shared.rows;
  const { length } = shared.rows[0].feedback[0]!;
  const typed = parseWords(answer, alphabet, length);
  const all = wordLinesIn(tidyTyping(text), alphabet, length);
  const below = all.filter(({ isAboveGrid }) => !isAboveGrid);
  const wordsBelow = below.flatMap(({ words }) => words);
  // A word above the grid is often a name. It is tried only where words are missing, and the colours can check it.
  const lines = wordsBelow.length >= height || height === 1 ? below : all;

  const readings = wordChoices(shared, lines).map((words) =>
    orInputError(() => withWords(shared, words, typed, alphabet)),
  );
  const played = readings.find((reading): reading is PlayedText => !(reading instanceof InputError));
  if (played) return played;
  const words = lines.flatMap((line) => line.words);
  if (readings.length > 0 && height >= SURELY_GUESSES) throw readings[0];
  if (readings.length === 0 && words.length >= SURELY_GUESSES)
    throw new InputError(
      'ambiguous',
      t(
        'The result has {height, plural, one {# row} other {# rows}}, but {count, plural, one {# word} other {# words}} came with it: {words}.',
        { height, count: words.length, words: words.map(alphabet.display).join(' ') },
      ),
    );
  return { guesses: [], answers: wordsBelow.length === 1 ? wordsBelow : undefined, shared };
}

/** Quordle's result may have no squares, but only the row on which each board was solved. */
function readSolvedRows(tidy: string, solvedAt: readonly number[], alphabet: Alphabet): PlayedText {
  const boards = solvedAt.length;
  const height = Math.min(Math.max(...solvedAt), guessLimitOf({ variant: usualVariant(boards), boards }));
  const lines = wordLinesIn(tidy, alphabet, USUAL_LENGTH);
  const lost = solvedAt.filter((row) => row > height).length;
  const [words = []] = [...runsOf(lines, height + lost), ...runsOf(lines, height)];
  if (words.length === 0)
    throw badWord(
      t('That result has no squares. Add the {height} words that you played, on a line of their own.', {
        height,
      }),
    );
  const spare = words.slice(height);
  const answers = solvedAt.map((row) => (row > height ? spare.shift() : words[row - 1]));
  // Rows without colours say that the game was lost, and on how many boards.
  if (answers.includes(undefined))
    return { guesses: words, rows: words.map((guess) => ({ guess, feedback: solvedAt.map(() => null) })) };
  return { guesses: words.slice(0, height), answers: answers as string[] };
}

function parsePlayed(text: string, answer: string, alphabet: Alphabet): PlayedText {
  const words = unlessBad(() => parseWords(text, alphabet));
  if (words && !words.some((word) => /^[gybx]+$/.test(word))) return { guesses: words };
  const solvedAt = tidyTyping(text).search(RUN) < 0 && solvedRowsIn(tidyTyping(text));
  if (solvedAt) return readSolvedRows(tidyTyping(text), solvedAt, alphabet);
  const isShared = hasSquares(text) && (hasSpeaker(text) || !unlessBad(() => parseRows(text, { alphabet })));
  if (isShared) return readShared(text, answer, alphabet);
  const rows = /[:=]/.test(text)
    ? parseRows(text, { alphabet }).rows
    : unlessBad(() => parseRows(text, { alphabet }).rows);
  return rows
    ? { guesses: rows.map(({ guess }) => guess), answers: answersOf(rows, []), rows }
    : { guesses: parseWords(text, alphabet) };
}

export interface FinishedGame extends PlayedText {
  readonly shape: { readonly length: number; readonly boards: number };
}

/** @param answer The answers as typed in their own field. They take precedence over those in the text. */
export function readFinishedGame(text: string, answer: string, alphabet: Alphabet): FinishedGame {
  const played = parsePlayed(text, answer, alphabet);
  const { guesses, shared, rows = shared?.rows } = played;
  if (!rows && guesses.length === 0)
    throw badWord(t('Give the words that you played, in order, or a shared result.'));
  const length = guesses.length > 0 ? lengthOf(guesses[0]) : rows![0].feedback[0]!.length;
  const typed = parseWords(answer, alphabet, length);
  const answers = typed.length > 0 ? typed : played.answers;
  if (played.rows && answers) checkColors(played.rows, answers, alphabet);
  return { ...played, answers, shape: { length, boards: rows?.[0].feedback.length ?? answers?.length ?? 1 } };
}
