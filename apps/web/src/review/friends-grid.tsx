import {
  alphabetOf,
  behindRequestFor,
  describeBehind,
  InputError,
  orInputError,
} from '@wordle-solver/core/client';
import type { Request, Setup } from '@wordle-solver/core/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useAsk } from '../session/hooks.ts';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText, FailureText } from '../ui/messages.tsx';
import { MiniRow } from '../ui/mini-row.tsx';
import { explain } from '../ui/remedies.ts';
import { WordChips } from '../ui/word-chips.tsx';

export function FriendsGrid({ setup }: { readonly setup: Setup }): ReactNode {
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
      <Form
        className="stack"
        onSubmit={() => setAsked(orInputError(() => behindRequestFor(setup, shared, answer)))}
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
      </Form>
      {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
      {failure && <FailureText failure={failure} onRetry={() => solverSession.dispatch({ type: 'retry' })} />}
      {request && result && (
        <ol className="steps" aria-label="Words behind each row">
          {result.map((found, row) => (
            <li key={row}>
              <div className="step-head">
                <MiniRow feedback={request.grid[row]} />
                <span className="muted">{describeBehind(found)}</span>
              </div>
              <WordChips label={`Row ${row + 1}`} words={found.words} alphabet={alphabetOf(request.setup)} />
            </li>
          ))}
        </ol>
      )}
      {request && result?.some(({ count, words }) => count > words.length) && (
        <button className="button" onClick={() => setAsked({ ...request, all: true })}>
          List every word
        </button>
      )}
    </section>
  );
}
