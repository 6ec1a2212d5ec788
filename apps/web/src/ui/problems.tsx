import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';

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
