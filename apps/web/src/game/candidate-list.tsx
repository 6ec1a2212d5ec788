import { formatProbability, formatUsed, groupDigits } from '@wordle-solver/core/client';
import type { Alphabet, Candidate } from '@wordle-solver/core/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { List } from 'react-window';
import type { RowComponentProps } from 'react-window';
import { SelectField } from '../ui/fields.tsx';
import type { GameProps } from './game-props.ts';

const ROW_HEIGHT = 34;
const ROWS_IN_VIEW = 7;

interface RowProps {
  readonly candidates: readonly Candidate[];
  readonly alphabet: Alphabet;
  readonly dispatch: GameProps['dispatch'];
}

function CandidateRow({
  index,
  style,
  ariaAttributes,
  candidates,
  alphabet,
  dispatch,
}: RowComponentProps<RowProps>): ReturnType<typeof List> {
  const { word, probability, likely, unconfirmed, used } = candidates[index];
  const choose = (): void => {
    dispatch({ type: 'type', text: word });
    scrollTo({ top: 0 });
  };
  return (
    <div style={style} {...ariaAttributes}>
      {/* Thousands of tab stops would trap a keyboard, which can scroll the list and type the word. */}
      <button className="candidate" tabIndex={-1} data-likely={likely} onClick={choose}>
        <span className="word">{alphabet.display(word)}</span>
        <span className="meter">
          <span style={{ width: `${(100 * probability) / candidates[0].probability}%` }} />
        </span>
        {unconfirmed && <small>unconfirmed</small>}
        {used && <small className="used">{formatUsed(used)}</small>}
        <span>{formatProbability(candidates[index])}</span>
      </button>
    </div>
  );
}

export function CandidateList({ view, dispatch }: GameProps): ReactNode {
  const [picked, setPicked] = useState(0);
  const open = view.boards.flatMap(({ survey, summary, solvedWith }, board) =>
    survey?.candidateCount && solvedWith === undefined ? [{ board, survey, summary }] : [],
  );
  const shown = open.find(({ board }) => board === picked) ?? open.at(0);
  if (!shown) return null;
  const { candidates, candidateCount } = shown.survey;
  return (
    <section className="card">
      <div className="card-head">
        <h2>Candidates</h2>
        <p>{shown.summary}</p>
      </div>
      {view.boards.length > 1 && (
        <SelectField
          label="On board"
          value={shown.board}
          choices={open.map(({ board }) => [board, `Board ${board + 1}`] as const)}
          onChange={setPicked}
        />
      )}
      <List
        aria-label="Candidates"
        tabIndex={0}
        style={{ height: ROW_HEIGHT * Math.min(candidates.length, ROWS_IN_VIEW + 0.5) }}
        rowComponent={CandidateRow}
        rowCount={candidates.length}
        rowHeight={ROW_HEIGHT}
        rowProps={{ candidates, alphabet: view.alphabet, dispatch }}
      />
      {candidates.length < candidateCount && (
        <small>The likeliest {groupDigits(candidates.length)} are listed.</small>
      )}
    </section>
  );
}
