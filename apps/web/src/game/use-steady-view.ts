import type { State, View } from '@wordle-solver/core/session';
import { useEffect, useState, type DOMAttributes } from 'react';

const SETTLE_MS = 600;

interface Held {
  readonly view: View;
  readonly rows: State['rows'];
  readonly isPressed: boolean;
}

/**
 * Holds the suggestions still while a pointer is pressed on them or moving over them, so that a search which
 * finds a better guess never swaps the word under a finger. A change of rows ends the hold.
 */
export function useSteadyView(latest: View, rows: State['rows']): [View, DOMAttributes<HTMLElement>] {
  const [held, setHeld] = useState<Held>();
  const view = held?.rows === rows && held.view.suggestions.length > 0 ? held.view : latest;
  useEffect(() => {
    if (!held || held.isPressed) return undefined;
    const timer = setTimeout(() => setHeld(undefined), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [held]);

  const hold = (isPressed: boolean): void => setHeld({ view, rows, isPressed });
  return [
    view,
    {
      onPointerDown: () => hold(true),
      onPointerMove: ({ buttons }) => hold(buttons > 0),
      onPointerUp: () => hold(false),
      onPointerCancel: () => setHeld(undefined),
      onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && setHeld(undefined),
    },
  ];
}
