import { formatCost, formatSigned, groupDigits, paragraph, t } from '@wordle-solver/core/base';
import { describeWordsLeft, onBoard } from '@wordle-solver/core/features/advice';
import type { GuessPartition, Review, ReviewRow } from '@wordle-solver/core/features/review';
import {
  describeBestEveryday,
  describeGrade,
  describeLeft,
  describeLeftSimply,
  describeSplit,
  explainRow,
  explainRowSimply,
  gradeOf,
  simpleGradeOf,
} from '@wordle-solver/core/features/review';
import { isWin, type Alphabet } from '@wordle-solver/core/rules';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShowsDetails } from '../session/hooks.ts';
import { Figure } from '../ui/statistics.tsx';
import { Word, WordChips } from '../ui/words.tsx';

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
        <Word>{alphabet.display(word)}</Word> {split === row.split && t('(yours)')}{' '}
        <small>
          {t('costs {cost}', { cost: `${row.estimate ? '≈' : ''}${formatCost(cost)}` })} ·{' '}
          {describeSplit(split)}
        </small>
      </p>
      <p className="groups" translate="no">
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

function RowFigures({ row, alphabet }: Props): ReactNode {
  return (
    <>
      <dl className="figures-row">
        <Figure name={t('Solver’s pick')}>{alphabet.display(row.best)}</Figure>
        <Figure name={t('Guesses it cost')} isEstimate={row.estimate}>
          {formatCost(row.cost)}
        </Figure>
        <Figure name={t('Saved by luck')} isEstimate={row.estimate}>
          {formatSigned(row.luck)}
        </Figure>
      </dl>
      {row.candidatesBefore > 1 && (
        <div>
          <h4>{t('How each word splits the {count, number} before it', { count: row.candidatesBefore })}</h4>
          <ul className="choices stack tight">
            {[row.split, ...row.alternatives].map((split) => (
              <Choice key={split.word} split={split} row={row} alphabet={alphabet} />
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function WordsLeft({ row, alphabet }: Props): ReactNode {
  const showsDetails = useShowsDetails();
  return (row.boards ?? [row]).map((board, i, { length }) => {
    if (!board || isWin(board.feedback)) return null;
    const { wordsLeft: words, plausibleAfter } = board;
    const usual = showsDetails ? words.length : plausibleAfter;
    const label = onBoard(
      i,
      length,
      t('{left} after this guess', { left: describeWordsLeft(usual, words.length) }),
    );
    return (
      <div key={i}>
        <h4>{label}</h4>
        <WordChips
          label={label}
          words={words}
          alphabet={alphabet}
          atFirst={length > 1 ? 8 : 20}
          rareFrom={usual}
        />
      </div>
    );
  });
}

export function ReviewStep({
  row,
  index,
  review,
  alphabet,
}: Props & { index: number; review: Review }): ReactNode {
  const showsDetails = useShowsDetails();
  const grade = showsDetails ? gradeOf(row) : simpleGradeOf(row, index);
  const before = row.boards || isWin(row.feedback) ? '' : `${groupDigits(row.candidatesBefore)} → `;
  const why = showsDetails
    ? paragraph(explainRow(row, review, alphabet), describeBestEveryday(row, alphabet))
    : explainRowSimply(row, index, alphabet);
  const isBare = !showsDetails && index === review.rows.length - 1 && review.stillExpected === 0;
  const head = (
    <>
      <Word>{alphabet.display(row.guess)}</Word>
      <span className="grade">{describeGrade(grade)}</span>
      <small>{showsDetails ? before + describeLeft(row) : describeLeftSimply(row)}</small>
      {!isBare && <ChevronDown />}
      <span className="why">{why}</span>
    </>
  );
  return (
    <li data-grade={grade}>
      {isBare ? (
        <div className="step-head">{head}</div>
      ) : (
        <details>
          <summary className="step-head">{head}</summary>
          <div className="stack">
            {showsDetails && <RowFigures row={row} alphabet={alphabet} />}
            <WordsLeft row={row} alphabet={alphabet} />
          </div>
        </details>
      )}
    </li>
  );
}
