import type { Failure } from '@wordle-solver/core/client';
import { useEffect, useRef, type ReactNode } from 'react';
import { explain } from './remedies.ts';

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
