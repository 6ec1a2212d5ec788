// How the site reports errors and work in progress.
import { explainer, InputError, type Failure, type Progress } from '@wordle-solver/core/client';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';

export const explain = explainer({
  'unclear-date-order': 'Or choose whether the day or the month comes first.',
  'unclear-notation': undefined,
  'unlisted-answer': 'Try another word list.',
  'out-of-time': 'Try a shorter word list.',
  'too-many-games': undefined,
  'nothing-hidden': undefined,
  'unrecorded-puzzle': 'Past answers can be imported in Settings.',
  'several-results': 'The Group chat page takes many.',
  'no-first-letter': 'Choose it, or give an opener.',
  'missed-answer': 'Give it in the field for the answer.',
  'broken-build': 'Reload the page.',
  'newer-format': 'Reload the page to get that version.',
  'damaged-format': undefined,
});

export const whyUnread = (name: string, error: unknown): string =>
  error instanceof InputError ? explain(error) : `${name} could not be read.`;

/** It comes into view by itself, since what caused it may be a screen away. */
export function ErrorText({ children }: { readonly children: string }): ReactNode {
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

export function FailureText({
  failure,
  onRetry,
}: {
  readonly failure: Failure;
  readonly onRetry: () => void;
}): ReactNode {
  return (
    <div className="failure">
      <ErrorText>{explain(failure)}</ErrorText>
      {canRetry(failure) && (
        <button className="button primary" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Working({ children }: { readonly children: ReactNode }): ReactNode {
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
      <button className="icon-button" aria-label="Dismiss" onClick={profile.dismissProblems}>
        <X />
      </button>
    </div>
  );
}

interface ProgressLineProps {
  readonly label: string;
  readonly progress?: Progress;
  readonly onStop?: () => void;
  readonly children: ReactNode;
}

export function ProgressLine({ label, progress, onStop, children }: ProgressLineProps): ReactNode {
  return (
    <div className="progress">
      <progress aria-label={label} value={progress?.done ?? 0} max={progress?.total ?? 1} />
      <small>{children}</small>
      {onStop && (
        <button className="button" onClick={onStop}>
          Stop
        </button>
      )}
    </div>
  );
}
