// Finds the words that a player added to a shared result, among headings, names and remarks.

import { WORDLE_HEADING } from '../../game/notation/headings.ts';
import { RUN, hasSquares } from '../../game/notation/square-blocks.ts';
import { isWordOrEquation, lengthOf, type Alphabet } from '../../rules/index.ts';

const LIST_NUMBER = /(?<=^|\s)\d\d?[.):](?=\s|\p{L})/gu;
const LABEL = /^[\p{L} ’']+:(?=\s*\S)/u;
/** Such as "(1,201)" or "12 left", which some tools put beside each row. */
const WORDS_LEFT = /\([\d,. ]+[^)]*\)|(?<=\s)[\d,.]+ (?:words? )?(?:left|remaining)\b/giu;

export interface WordLine {
  readonly words: readonly string[];
  readonly isAboveGrid: boolean;
}

function wordsOn(line: string, alphabet: Alphabet): string[] {
  const tokens = line
    .replace(RUN, ' ')
    .replace(LIST_NUMBER, ' ')
    .replace(LABEL, ' ')
    .replace(WORDS_LEFT, ' ')
    .split(/[\s,;.!?"“”→>•]+/u)
    .map((token) => alphabet.fold(token))
    .filter((token) => /[\p{L}\d]/u.test(token));
  return tokens.every(isWordOrEquation) ? tokens : [];
}

/** The lines that hold nothing but words of this length. One word in a longer line may have a letter too few or many. */
export function wordLinesIn(tidy: string, alphabet: Alphabet, length: number): WordLine[] {
  const lines = tidy.replace(WORDLE_HEADING, ' ').split(/\r\n?|\n/);
  const gridStart = lines.findIndex(hasSquares);
  return lines.flatMap((line, i) => {
    const words = wordsOn(line, alphabet);
    const odd = words.filter((word) => lengthOf(word) !== length);
    const isTypo = words.length > 2 && odd.length === 1 && Math.abs(lengthOf(odd[0]) - length) === 1;
    return words.length > 0 && (odd.length === 0 || isTypo) ? [{ words, isAboveGrid: i < gridStart }] : [];
  });
}

/** Every run of consecutive lines that has this many words in all. */
export function runsOf(lines: readonly WordLine[], count: number): string[][] {
  return lines.flatMap((_, start) => {
    const words: string[] = [];
    for (const line of lines.slice(start, start + count)) if (words.length < count) words.push(...line.words);
    return words.length === count ? [words] : [];
  });
}
