import { marked, type FoundWords } from '@wordle-solver/core';
import { countOf, groupDigits } from '@wordle-solver/core/base';
import { describeInferredLeft, type InferredRow } from '@wordle-solver/core/features/group';
import { formatFeedback } from '@wordle-solver/core/game';
import { isWin, type Alphabet, type Feedback } from '@wordle-solver/core/rules';
import { fillLines } from './output.ts';

export const foundSummary = ({ count }: FoundWords): string =>
  `${countOf(count, 'word fits', 'words fit')}${count > 1 ? ', commonest first' : ''}.`;

export const foundLines = ({ words, used = {} }: FoundWords, width: number, { spell }: Alphabet): string[] =>
  fillLines(
    words.map((word) => marked(spell(word), Object.hasOwn(used, word) ? used[word] : undefined)),
    width,
  );

export function inferredLines(
  grid: readonly Feedback[],
  found: readonly InferredRow[],
  { spell }: Alphabet,
): string[] {
  return found.map(({ count, words, hidden = 0 }, row) => {
    const left = !isWin(grid[row]) && describeInferredLeft(found[row], grid[row]);
    const more = count - hidden - words.length;
    const parts = [
      ...words.map(spell),
      more > 0 && `and ${groupDigits(more)} more`,
      hidden > 0 && `(${hidden} hidden as offensive; --all lists every word)`,
      left && `(${left})`,
    ];
    return `${row + 1}  ${formatFeedback(grid[row])}  ${count === 0 ? 'no legal guess gives this row' : parts.filter(Boolean).join(' ')}`;
  });
}
