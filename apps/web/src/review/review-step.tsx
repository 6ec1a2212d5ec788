import { formatCost, formatSigned, groupDigits } from '@wordle-solver/core/base';
import { onBoard } from '@wordle-solver/core/features/advice';
import {
  describeBestEveryday,
  describeLeft,
  describeSplit,
  explainRow,
  gradeOf,
} from '@wordle-solver/core/features/review';
import type { GuessPartition, Review, ReviewRow } from '@wordle-solver/core/features/review';
import { isWin, type Alphabet } from '@wordle-solver/core/rules';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Figure } from '../ui/statistics.tsx';
import { WordChips } from '../ui/words.tsx';

const GROUPS_NAMED = 5;

interface Props {
  row: ReviewRow;
  alphabet: Alphabet;
}

function Choice({ split, row, alphabet }: Props & { split: GuessPartition }): ReactNode {
  const { word, cost, groups, groupCount } = split;
  return (
    <li>
      <p>
        <span className="word">{alphabet.display(word)}</span>
        {split === row.split && ' (yours)'}{' '}
        <small>
          costs {row.estimate && '≈'}
          {formatCost(cost)} · {describeSplit(split)}
        </small>
      </p>
      <p className="groups">
        {groups.slice(0, GROUPS_NAMED).map(({ words, count }) => (
          <span key={words[0]}>
            {count > 3
              ? `${alphabet.spell(words[0])} +${groupDigits(count - 1)}`
              : words.map(alphabet.spell).join(' ') + (words.length < count ? ' …' : '')}
          </span>
        ))}
        {groups.length > 0 && groupCount > GROUPS_NAMED && '…'}
      </p>
    </li>
  );
}

export function ReviewStep({ row, review, alphabet }: Props & { review: Review }): ReactNode {
  const grade = gradeOf(row);
  return (
    <li data-grade={grade}>
      <details>
        <summary>
          <span className="word">{alphabet.display(row.guess)}</span>
          <span className="grade">{grade}</span>
          <small>
            {!row.boards && !isWin(row.feedback) && `${groupDigits(row.candidatesBefore)} → `}
            {describeLeft(row)}
          </small>
          <ChevronDown />
        </summary>
        <div className="stack">
          <p>
            {explainRow(row, review, alphabet)} {describeBestEveryday(row, alphabet)}
          </p>
          <dl className="figures-row">
            <Figure name="Solver’s pick">{alphabet.display(row.best)}</Figure>
            <Figure name="Guesses it cost" isEstimate={row.estimate}>
              {formatCost(row.cost)}
            </Figure>
            <Figure name="Saved by luck" isEstimate={row.estimate}>
              {formatSigned(row.luck)}
            </Figure>
          </dl>
          {row.candidatesBefore > 1 && (
            <div>
              <h4>How each word splits the {groupDigits(row.candidatesBefore)} before it</h4>
              <ul className="choices">
                {[row.split, ...row.alternatives].map((split) => (
                  <Choice key={split.word} split={split} row={row} alphabet={alphabet} />
                ))}
              </ul>
            </div>
          )}
          {(row.boards ?? [row]).map((board, i, { length }) => {
            if (!board || isWin(board.feedback)) return null;
            const label = onBoard(i, length, `${groupDigits(board.wordsLeft.length)} left after it`);
            return (
              <div key={i}>
                <h4>{label}</h4>
                <WordChips
                  label={label}
                  words={board.wordsLeft}
                  alphabet={alphabet}
                  atFirst={length > 1 ? 8 : 20}
                />
              </div>
            );
          })}
        </div>
      </details>
    </li>
  );
}
