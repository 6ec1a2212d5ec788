import {
  describePuzzle,
  InputError,
  orInputError,
  readValue,
  usesPastAnswers,
} from '@wordle-solver/core/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { GameSession } from '../session/game-session.ts';
import { useGameState } from '../session/hooks.ts';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText } from '../ui/messages.tsx';

/** Chooses another day's puzzle, for this game alone. */
export function PuzzleField({ session }: { readonly session: GameSession }): ReactNode {
  const { setup } = useGameState(session);
  const { puzzle } = setup.words;
  const [text, setText] = useState(puzzle ?? '');
  const [problem, setProblem] = useState<string>();
  if (!usesPastAnswers(setup)) return null;
  const choose = (): void => {
    const date = text.trim() === '' ? undefined : orInputError(() => readValue('puzzle', text));
    setProblem(date instanceof InputError ? date.message : undefined);
    if (!(date instanceof InputError)) session.dispatch({ type: 'options', change: { puzzle: date } });
  };
  const usual = session.isPractice ? 'a random word' : 'today’s puzzle';
  return (
    <Form className="stack" onSubmit={choose}>
      {problem ? (
        <ErrorText>{problem}</ErrorText>
      ) : (
        <small role="status">This game is {puzzle ? describePuzzle(puzzle) : usual}.</small>
      )}
      <div className="field-pair">
        <TextField label="Another puzzle" placeholder="Number or date" value={text} onChange={setText} />
        <button className="button">Choose</button>
      </div>
    </Form>
  );
}
