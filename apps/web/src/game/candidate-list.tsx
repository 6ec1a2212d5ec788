import { t } from '@wordle-solver/core/base';
import { formatUsed } from '@wordle-solver/core/client';
import { formatProbability, type BoardSummary, type Candidate } from '@wordle-solver/core/features/advice';
import { useState, type ReactNode } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { SelectField } from '../ui/fields.tsx';
import { Card } from '../ui/layout.tsx';
import { useMore, Word } from '../ui/words.tsx';
import type { GameProps } from './game-props.ts';
import { takeWord } from './keyboard.tsx';

const AT_FIRST = 24;

interface WordsProps extends GameProps {
  candidates: readonly Candidate[];
  label: string;
  className: string;
  plausibleCount: number;
}

/** Words to tap. With details, a chance is shown where words differ in it. */
export function Words({
  state,
  view,
  dispatch,
  candidates,
  label,
  className,
  plausibleCount,
}: WordsProps): ReactNode {
  return (
    <ul className="words" aria-label={label} ref={cssVariables({ length: state.setup.game.length })}>
      {candidates.map((each, i) => (
        <li key={each.word}>
          {/* Hundreds of tab stops would trap a keyboard, which can type the word. */}
          <button
            className={className}
            tabIndex={-1}
            data-likely={state.settings.showsDetails ? each.likely : i < plausibleCount}
            onClick={() => takeWord(dispatch, each.word)}
          >
            <Word>{view.alphabet.display(each.word)}</Word>
            {state.settings.showsDetails && view.summary?.weighted && (
              <small>{formatProbability(each)}</small>
            )}
            {each.used && <small className="used">{formatUsed(each.used)}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}

function AllWords({
  summary: { candidates, candidateCount, plausibleCount },
  wordsLeft,
  ...props
}: GameProps & { summary: BoardSummary; wordsLeft?: number }): ReactNode {
  const [shown, more] = useMore(candidates, AT_FIRST, wordsLeft);
  return (
    <>
      <Words
        {...props}
        candidates={shown}
        label={t('Words left')}
        className="candidate"
        plausibleCount={plausibleCount}
      />
      {more ||
        (candidates.length < candidateCount && (
          <small>{t('The likeliest {count, number} are listed.', { count: candidates.length })}</small>
        ))}
    </>
  );
}

export function CandidateList(props: GameProps): ReactNode {
  const { boards } = props.view;
  const [picked, setPicked] = useState(0);
  const open = boards.flatMap(({ summary, description, solvedWith }, board) =>
    summary?.candidateCount && solvedWith === undefined ? [{ board, summary, description }] : [],
  );
  const shown = open.find(({ board }) => board === picked) ?? open.at(0);
  if (!shown) return null;
  return (
    <Card title={t('Words left')} note={shown.description}>
      {boards.length > 1 && (
        <SelectField
          label={t('On board')}
          value={shown.board}
          choices={open.map(({ board }) => [board, t('Board {board}', { board: board + 1 })] as const)}
          onChange={setPicked}
        />
      )}
      <AllWords {...props} summary={shown.summary} wordsLeft={boards[shown.board].wordsLeft} />
    </Card>
  );
}
