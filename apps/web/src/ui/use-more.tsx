import { groupDigits } from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';

const AT_A_TIME = 300;

/** The start of a long list, and a button for more of it. */
export function useMore<T>(items: readonly T[], atFirst: number): [shown: readonly T[], button: ReactNode] {
  const [more, setMore] = useState({ items, count: 0 });
  const count = atFirst + (more.items === items ? more.count : 0);
  const button = count < items.length && (
    <button className="show-more" onClick={() => setMore({ items, count: count - atFirst + AT_A_TIME })}>
      Show {groupDigits(Math.min(AT_A_TIME, items.length - count))} more
    </button>
  );
  return [items.slice(0, count), button];
}
