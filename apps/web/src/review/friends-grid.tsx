import {
  countOf,
  InputError,
  optionsAtLength,
  orInputError,
  parseShare,
  parseWord,
} from '@wordle-solver/core/client';
import type { GameOptions, Request } from '@wordle-solver/core/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useAsk } from '../session/hooks.ts';
import { TextField } from '../ui/fields.tsx';
import { ErrorText, FailureText } from '../ui/messages.tsx';
import { MiniRow } from '../ui/mini-row.tsx';
import { explain } from '../ui/remedies.ts';
import { WordChips } from '../ui/word-chips.tsx';

const WORDS_SHOWN = 8;

function requestFor(shared: string, answer: string, options: GameOptions): Request<'behind'> {
  const grid = parseShare(shared).rows.map(({ feedback }) => feedback);
  const { length } = grid[0];
  if (answer.trim() === '') throw new InputError('bad-word', 'Type that day’s answer too.');
  return {
    kind: 'behind',
    options: optionsAtLength(options, length),
    grid,
    answer: parseWord(answer, length),
    shown: WORDS_SHOWN,
  };
}

export function FriendsGrid({ options }: { readonly options: GameOptions }): ReactNode {
  const [shared, setShared] = useState('');
  const [answer, setAnswer] = useState('');
  const [asked, setAsked] = useState<Request<'behind'> | InputError>();
  const request = asked instanceof InputError ? undefined : asked;
  const { result, failure } = useAsk<'behind'>(solverSession, request);
  return (
    <section className="card">
      <div className="card-head">
        <h2>What did a friend play?</h2>
        <p>The likeliest words behind their squares</p>
      </div>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(orInputError(() => requestFor(shared, answer, options)));
        }}
      >
        <TextField
          label="Their shared result"
          placeholder="Paste the message, squares and all"
          lines={3}
          value={shared}
          onChange={setShared}
        />
        <div className="field-pair">
          <TextField label="That day’s answer" value={answer} onChange={setAnswer} />
          <button className="button">Show words</button>
        </div>
      </form>
      {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
      {failure && <FailureText failure={failure} onRetry={() => solverSession.dispatch({ type: 'retry' })} />}
      {request && result && (
        <ol className="steps" aria-label="Words behind each row">
          {result.map(({ count, words }, row) => (
            <li key={row}>
              <div className="step-head">
                <MiniRow feedback={request.grid[row]} />
                <span className="muted">
                  {count === 0 ? 'No word gives this row' : countOf(count, 'word')}
                </span>
              </div>
              <WordChips label={`Row ${row + 1}`} words={words} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
