import type { View } from '@wordle-solver/core/client';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';

/** The short form of `view.proof`. */
export function ProofBadge({ view: { proof, proven, isSearching } }: { readonly view: View }): ReactNode {
  if (proof === undefined) return null;
  if (!proven)
    return (
      <span className={isSearching ? 'badge working' : 'badge'}>
        {isSearching ? 'Thinking' : 'Not proven'}
      </span>
    );
  return (
    <span className="badge proven">
      <BadgeCheck />
      Proven
    </span>
  );
}
