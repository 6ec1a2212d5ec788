// How the site reports errors and work in progress.
import { explainer, InputError, t, type Failure, type Progress } from '@wordle-solver/core/base';
import type { Action } from '@wordle-solver/core/session';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { Button, IconButton } from './layout.tsx';

export const explain = (failure: Omit<Failure, 'code'>): string =>
  explainer({
    'unclear-date-order': t('Or choose whether the day or the month comes first.'),
    'unclear-notation': undefined,
    'unlisted-answer': t('Try another word list.'),

    'out-of-time': undefined,
    'several-players': t('Which one is you?'),
    'too-many-games': undefined,
    'nothing-hidden': undefined,
    'unrecorded-puzzle': t('Past answers can be imported in Settings.'),
    'several-results': t('The Group chat page takes many.'),
    'no-first-letter': t('Choose it, or give an opener.'),
    'missed-answer': t('Give it in the field for the answer.'),
    'broken-build': t('Reload the page.'),
    'newer-format': t('Reload the page to get that version.'),
    'damaged-format': undefined,
  })(failure);

export const whyUnread = (name: string, error: unknown): string =>
  error instanceof InputError ? explain(error) : t('{name} could not be read.', { name });

/** It comes into view by itself, since what caused it may be a screen away. */
export function ErrorText({ children }: { children: string }): ReactNode {
  const text = useRef<HTMLParagraphElement>(null);
  useEffect(() => void text.current?.scrollIntoView({ block: 'nearest' }), [children]);
  return (
    <p className="error-text" role="alert" ref={text}>
      {children}
    </p>
  );
}

/** A mistake in the input would only fail again, so it gets no retry. */
const canRetry = ({ code }: Failure): boolean => ['unavailable', 'crashed', 'damaged'].includes(code);

type FailureProps = { failure: Failure; dispatch?: (action: Action) => void };

/** Its button asks the engine again, through the solver's session unless another `dispatch` is given. */
export function FailureText({ failure, dispatch = solverSession.dispatch }: FailureProps): ReactNode {
  return (
    <div className="failure spread">
      <ErrorText>{explain(failure)}</ErrorText>
      {canRetry(failure) && (
        <Button label={t('Try again')} isPrimary onClick={() => dispatch({ type: 'retry' })} />
      )}
    </div>
  );
}

export function Cautions({ notes }: { notes: readonly string[] }): ReactNode {
  return notes.map((note) => (
    <p key={note} className="risk">
      {note}
    </p>
  ));
}

export function Working({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="working" role="status">
      {children}
    </p>
  );
}

/** Trouble with a link or with storage. */
export function Problems(): ReactNode {
  const { problems } = useProfile();
  if (problems.length === 0) return null;
  return (
    <div className="problems" role="alert">
      <div>
        {problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </div>
      <IconButton icon={X} label={t('Dismiss')} onClick={profile.dismissProblems} />
    </div>
  );
}

interface ProgressLineProps {
  label: string;
  progress?: Progress;
  onStop?: () => void;
  children: ReactNode;
}

export function ProgressLine({ label, progress, onStop, children }: ProgressLineProps): ReactNode {
  return (
    <div className="spread">
      <progress aria-label={label} value={progress?.done ?? 0} max={progress?.total ?? 1} />
      <small>{children}</small>
      {onStop && <Button label={t('Stop')} onClick={onStop} />}
    </div>
  );
}
