// Reads a finished game from its words, its rows, its shared result, or the shared result and the words.
import { badWord, countOf, InputError, unlessBad } from '../../base/index.ts';
import { tidyTyping } from '../../game/notation/notations.ts';
import { parseRows, parseWords } from '../../game/notation/rows.ts';
import { hasSpeaker, HEADING, parseShare, type SharedGame } from '../../game/notation/share.ts';
import { hasSquares, RUN } from '../../game/notation/square-blocks.ts';
import { feedbackFor, hasWordToo, isWin, lengthOf, sameFeedback } from '../../rules/index.ts';
import type { Alphabet, EnteredRow } from '../../rules/index.ts';

interface PlayedText {
  /** It is empty if a shared result came without the words. */
  readonly guesses: readonly string[];
  /** One for each board, where the text tells them. */
  readonly answers?: readonly string[];
  /** The colours, where it has them. */
  readonly rows?: readonly EnteredRow[];
  readonly shared?: SharedGame;
}

/** Only lines that hold nothing but words of the game's length count, which leaves chat out. */
function wordsAround(text: string, alphabet: Alphabet, length: number): string[] {
  return tidyTyping(text)
    .replace(HEADING, ' ')
    .split(/\r\n?|\n/)
    .flatMap((line) => unlessBad(() => parseWords(line.replace(RUN, ' '), alphabet, length)) ?? []);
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
        `${display(guess!)} does not give the colours of row ${row + 1} if the answer is ${display(wrong)}. Check the words and their order.`,
      );
  }
}

function readShared(text: string, alphabet: Alphabet): PlayedText {
  const shared = parseShare(text, alphabet);
  const { length: height } = shared.rows;
  const words = shared.rows.every(hasWordToo)
    ? shared.rows.map(({ guess }) => guess)
    : wordsAround(text, alphabet, shared.rows[0].feedback[0]!.length);
  if (words.length < height && words.length <= 1)
    return { guesses: [], answers: words.length > 0 ? words : undefined, shared };
  const lostBoards = shared.rows.at(-1)!.feedback.filter((tiles) => tiles && !isWin(tiles)).length;
  if (words.length !== height && words.length !== height + lostBoards)
    throw new InputError(
      'ambiguous',
      `The result has ${countOf(height, 'row')}, but ${countOf(words.length, 'word')} came with it: ${words.map(alphabet.display).join(' ')}.`,
    );
  const rows = shared.rows.map((row, i) => ({ ...row, guess: words[i] }));
  return { guesses: words.slice(0, height), answers: answersOf(rows, words.slice(height)), rows, shared };
}

function parsePlayed(text: string, alphabet: Alphabet): PlayedText {
  const words = unlessBad(() => parseWords(text, alphabet));
  if (words && !words.some((word) => /^[gybx]+$/.test(word))) return { guesses: words };
  const isShared = hasSquares(text) && (hasSpeaker(text) || !unlessBad(() => parseRows(text, { alphabet })));
  if (isShared) return readShared(text, alphabet);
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
  const played = parsePlayed(text, alphabet);
  const { guesses, shared, rows = shared?.rows } = played;
  if (!rows && guesses.length === 0)
    throw badWord('Give the words that you played, in order, or a shared result.');
  const length = rows ? rows[0].feedback[0]!.length : lengthOf(guesses[0]);
  const typed = parseWords(answer, alphabet, length);
  const answers = typed.length > 0 ? typed : played.answers;
  if (played.rows && answers) checkColors(played.rows, answers, alphabet);
  return { ...played, answers, shape: { length, boards: rows?.[0].feedback.length ?? answers?.length ?? 1 } };
}
