import {
  describePuzzle,
  hasNumberedPuzzles,
  InputError,
  orInputError,
  readDay,
  usesPastAnswers,
} from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';
import type { GameSession } from '../session/game-session.ts';
import { useGameState } from '../session/hooks.ts';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText } from '../ui/messages.tsx';

/** Chooses another day's puzzle, for this game alone. */
export function PuzzleField({ session }: { readonly session: GameSession }): ReactNode {
  const { setup } = useGameState(session);
  const { date: puzzle } = setup.puzzle;
  const isNumbered = hasNumberedPuzzles(setup.game);
  const [text, setText] = useState(puzzle ?? '');
  const [problem, setProblem] = useState<string>();
  // Practice can hide another day's answer only where the past answers have it.
  if (session.isPractice && !usesPastAnswers(setup.game)) return null;
  const choose = (): void => {
    const date = text.trim() === '' ? undefined : orInputError(() => readDay(setup.game, text));
    setProblem(date instanceof InputError ? date.message : undefined);
    if (!(date instanceof InputError)) session.dispatch({ type: 'options', change: { puzzle: date } });
  };
  const usual = session.isPractice ? 'a random word' : 'today’s puzzle';
  return (
    <Form className="stack" onSubmit={choose}>
      {problem ? (
        <ErrorText>{problem}</ErrorText>
      ) : (
        <small role="status">
          This game is {puzzle ? (isNumbered ? describePuzzle(puzzle) : `that of ${puzzle}`) : usual}.
        </small>
      )}
      <div className="field-pair">
        <TextField
          label="Another puzzle"
          placeholder={isNumbered ? 'Number or date' : 'YYYY-MM-DD'}
          value={text}
          onChange={setText}
        />
        <button className="button">Choose</button>
      </div>
    </Form>
  );
}
