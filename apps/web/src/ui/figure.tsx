import type { ReactNode } from 'react';

interface Props {
  readonly name: string;
  readonly isEstimate?: boolean;
  readonly children: ReactNode;
}

/** A named number, for a `dl`. */
export function Figure({ name, isEstimate, children }: Props): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {isEstimate && <small>≈ </small>}
        {children}
      </dd>
    </div>
  );
}
