import { InputError } from '../basics/input-error.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import type { Feedback } from '../rules/feedback.ts';
import { MAX_ROWS } from '../rules/row.ts';
import { lengthOf, MAX_LENGTH, MIN_LENGTH } from '../rules/word.ts';
import { formatFeedback, readFeedback, tidyTyping } from './notations.ts';

/** A result as the game shares it: the colours, and a word only where somebody added one. */
export interface SharedGame {
  readonly puzzle?: number;
  readonly hard: boolean;
  readonly lost: boolean;
  readonly rows: readonly { readonly feedback: Feedback; readonly guess?: string }[];
}

const MAX_TEXT = 20_000;
const HEADING = /wordle\s{1,3}#?(\d{1,3}(?:[.,'’\p{Zs}]?\d{3})?)[\s🎉]{1,6}(\d{1,2}|x)\/\d{1,2}(\\?\*)?/giu;
const SQUARES = /[🟩🟧🟨🟦⬛⬜]+/gu;

export const hasSquares = (text: string): boolean => /[🟩🟧🟨🟦⬛⬜]/u.test(tidyTyping(text));

/** A lone word beside a row is its guess. In a sentence it is only chat. */
function wordBeside(rest: string, length: number, alphabet: Alphabet): string | undefined {
  const words =
    rest.match(/\p{L}+/gu)?.filter((word) => !/^(words?|left|remaining)$/i.test(word) || !/\d/.test(rest)) ??
    [];
  return words.length === 1 && lengthOf(words[0]) === length ? alphabet.fold(words[0]) : undefined;
}

export function parseShare(text: string, alphabet: Alphabet): SharedGame {
  if (text.length > MAX_TEXT)
    throw new InputError('too-large', `That is too long for a shared result (over ${MAX_TEXT} characters).`);
  const tidy = tidyTyping(text);
  const headings = [...tidy.matchAll(HEADING)];
  if (headings.length > 1)
    throw new InputError('ambiguous', `That holds ${headings.length} results. Paste one at a time.`);
  const heading = headings.at(0);

  const rows = tidy
    .slice(heading ? heading.index + heading[0].length : 0)
    .split(/[\r\n]+/)
    .flatMap((spaced) => {
      const line = spaced.replace(/(?<![🟩🟧🟨🟦⬛⬜])[🟩🟧🟨🟦⬛⬜](?: [🟩🟧🟨🟦⬛⬜])+/gu, (run) =>
        run.replaceAll(' ', ''),
      );
      const runs = [...line.matchAll(SQUARES)].filter(([run]) => lengthOf(run) >= MIN_LENGTH);
      return runs.map(({ 0: run, index }, i) => {
        const rest = runs.length === 1 ? line : line.slice(index, runs.at(i + 1)?.index);
        return {
          feedback: readFeedback(run, '', 'squares', alphabet)!,
          guess: wordBeside(rest, lengthOf(run), alphabet),
        };
      });
    });
  if (rows.length === 0)
    throw new InputError('bad-feedback', 'There are no rows of coloured squares in that text.');
  if (rows.length > MAX_ROWS) throw new InputError('too-large', `A game has at most ${MAX_ROWS} rows.`);
  const odd = rows.findIndex(
    ({ feedback }) => feedback.length !== rows[0].feedback.length || feedback.length > MAX_LENGTH,
  );
  if (odd >= 0) {
    const wanted = odd === 0 ? `at most ${MAX_LENGTH}` : rows[0].feedback.length;
    throw new InputError(
      'bad-feedback',
      `Row ${odd + 1} has ${rows[odd].feedback.length} squares, not ${wanted}.`,
    );
  }
  return {
    puzzle: heading && Number(heading[1].replace(/\D/g, '')),
    hard: heading?.[3] !== undefined,
    lost: heading?.[2].toLowerCase() === 'x',
    rows,
  };
}

export const formatGrid = (rows: readonly Feedback[]): string =>
  rows.map((feedback) => formatFeedback(feedback, 'squares')).join('\n');
