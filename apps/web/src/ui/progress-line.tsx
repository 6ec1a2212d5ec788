import type { Progress } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly progress?: Progress;
  readonly onStop?: () => void;
  readonly children: ReactNode;
}

export function ProgressLine({ label, progress, onStop, children }: Props): ReactNode {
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
