import { compact, formatChance, t } from '@wordle-solver/core/base';
import { describeFigures, type Assessment } from '@wordle-solver/core/features/advice';
import type { ReactNode } from 'react';
import { Card } from '../ui/layout.tsx';
import { MiniRow } from '../ui/words.tsx';
import type { GameProps } from './game-props.ts';

const BARS_SHOWN = 60;
const BUCKETS_NAMED = 3;

const wordsIn = (count: number): string => t('{count, plural, one {# word} other {# words}}', { count });

function Bars({ split }: Pick<Assessment, 'split'>): ReactNode {
  const shown = split.slice(0, BARS_SHOWN);
  return (
    <div
      className="split-bars"
      role="img"
      aria-label={t(
        'The chances of the {count, plural, one {# likeliest colouring} other {# likeliest colourings}}, from {chance} down',
        { count: shown.length, chance: formatChance(shown[0].probability) },
      )}
    >
      {shown.map(({ feedback, probability, count }) => (
        <span
          key={feedback.join()}
          title={`${wordsIn(count)}, ${formatChance(probability)}`}
          style={{ height: `${(100 * probability) / shown[0].probability}%` }}
        />
      ))}
    </div>
  );
}

export function SplitChart({
  state,
  view: { assessment, boards, suggestions, isSearching, alphabet },
}: GameProps): ReactNode {
  if (suggestions.length === 0 && !isSearching) return null;
  if (!assessment?.split.length) return state.draft.editing === undefined && <div className="card split" />;
  const { word, split, bucketCount, figures } = assessment;
  if (bucketCount === 1 && split[0].count === 1) return null;
  const board = boards.findIndex(
    ({ solvedWith, summary }) => solvedWith === undefined && summary?.candidateCount,
  );
  return (
    <Card
      className="split"
      title={t('How {word} splits {boards, plural, one {the words} other {board {board}}}', {
        word: alphabet.display(word),
        boards: boards.length,
        board: board + 1,
      })}
      note={compact([
        t('{bucketCount, plural, one {# colouring} other {# colourings}}', { bucketCount }),
        figures && describeFigures(figures),
      ]).join(' · ')}
    >
      <Bars split={split} />
      <ul className="buckets">
        {split.slice(0, BUCKETS_NAMED).map(({ feedback, count, probability, examples }) => (
          <li key={feedback.join()}>
            <MiniRow feedback={feedback} />
            <span>{count === 1 ? alphabet.display(examples[0]) : wordsIn(count)}</span>
            <b>{formatChance(probability)}</b>
          </li>
        ))}
      </ul>
    </Card>
  );
}
