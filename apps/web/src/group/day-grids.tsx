import { t } from '@wordle-solver/core/base';
import {
  dayRequestFor,
  formatChatResult,
  formatPuzzleNumber,
  withGrids,
  type PuzzleResults,
} from '@wordle-solver/core/features/group';
import { useState, type ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useSolverState } from '../session/hooks.ts';
import { Form, SelectField, TextField } from '../ui/fields.tsx';
import { Button, Card } from '../ui/layout.tsx';
import { FailureText, Working } from '../ui/messages.tsx';
import { InferredWords } from './inferred-words.tsx';

function Grids({ day }: { day: PuzzleResults }): ReactNode {
  const { setup } = useSolverState();
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState({ answer: '', all: false });
  const likeliest = dayRequestFor(setup, day, asked.answer);
  const request = likeliest && { ...likeliest, all: asked.all };
  const { result, failure } = useAsk<'inferGuesses'>(solverSession, request);
  const alphabet = useAlphabet(solverSession, (request?.setup ?? setup).game);
  return (
    <>
      <Form className="field-pair" onSubmit={() => setAsked({ answer: typed, all: false })}>
        <TextField
          label={t('That day’s answer')}
          placeholder={result && alphabet.display(result.answer)}
          value={typed}
          onChange={setTyped}
        />
        <Button label={t('Show words')} />
      </Form>
      {/* The past answers are only tried, so it is no error that they lack this one. */}
      {failure && asked.answer !== '' && <FailureText failure={failure} />}
      {request && !result && !failure && <Working>{t('Reading the squares…')}</Working>}
      {result &&
        withGrids(day).map((each, i) => (
          <div key={each.name} className="person stack tight">
            <h3>
              <bdi>{each.name}</bdi> <span className="muted">{formatChatResult(each)}</span>
            </h3>
            <InferredWords grid={each.grid} rows={result.grids[i]} alphabet={alphabet} />
          </div>
        ))}
      {result?.grids.flat().some(({ count, words }) => count > words.length) && (
        <Button label={t('List every word')} onClick={() => setAsked({ ...asked, all: true })} />
      )}
    </>
  );
}

export function DayGrids({ puzzles }: { puzzles: readonly PuzzleResults[] }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const days = puzzles.filter((day) => withGrids(day).length > 0);
  if (days.length === 0) return null;
  return (
    <Card title={t('What did they play?')}>
      <small>
        {t(
          'Squares hide the letters, but with that day’s answer the solver can list the likeliest words behind each row.',
        )}
      </small>
      {days.length > 1 && (
        <SelectField
          label={t('Puzzle')}
          value={chosen}
          choices={days.map((day, i) => [i, formatPuzzleNumber(day)] as const)}
          onChange={setChosen}
        />
      )}
      <Grids key={chosen} day={days[chosen]} />
    </Card>
  );
}
