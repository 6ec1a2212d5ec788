// The phone summary: what a phone shows in place of the empty rows.
import { t } from '@wordle-solver/core/base';
import { memo, type ReactNode } from 'react';
import { Words } from './candidate-list.tsx';
import type { GameProps } from './game-props.ts';

/** More than any phone has room for. */
const MAX_WORDS = 28;

export const LikeliestWords = memo(function LikeliestWords(props: GameProps): ReactNode {
  const { state, view } = props;
  if (view.hiding || view.isOver || view.boards.length > 1 || state.rows.length === 0) return null;
  const { summary, wordsLeft = 0 } = view.boards[0];
  // Strings from beyond the list are not likely words, and a repair needs the room.

  const candidates =
    summary && !summary.unconfirmed ? summary.candidates.slice(0, Math.min(MAX_WORDS, wordsLeft)) : [];
  return (
    <div className="phone-summary">
      <Words
        {...props}
        candidates={candidates}
        label={t('Likeliest words')}
        className="likely"
        plausibleCount={wordsLeft}
      />
    </div>
  );
});

/** Earlier hints go above the latest one, so that the hint button does not move. */
export function EarlierHints({ view: { hiding, hints, boards } }: GameProps): ReactNode {
  if (!hiding || hints.length < 2 || boards.length > 1) return null;
  const earlier = hints.slice(0, -1).reverse();
  return (
    <div className="phone-summary">
      <ul className="earlier-hints fine-print" aria-label={t('Earlier hints')}>
        {earlier.map(({ title, text }) => (
          <li key={title}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
