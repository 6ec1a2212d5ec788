import { useEffect, useState, type DOMAttributes } from 'react';

const SETTLE_MS = 600;

interface Held<T> {
  readonly value: T;
  readonly subject: unknown;
  readonly isPressed: boolean;
}

/**
 * Holds a changing value still while a pointer is pressed on it or moving over it, so that a search which
 * finds a better guess never swaps the word under a finger. A new `subject` ends the hold.
 */
export function useSteady<T>(value: T, subject: unknown): [T, DOMAttributes<HTMLElement>] {
  const [held, setHeld] = useState<Held<T>>();
  const shown = held && held.subject === subject ? held.value : value;
  useEffect(() => {
    if (!held || held.isPressed) return undefined;
    const timer = setTimeout(() => setHeld(undefined), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [held]);

  const hold = (isPressed: boolean): void => setHeld({ value: shown, subject, isPressed });
  return [
    shown,
    {
      onPointerDown: () => hold(true),
      onPointerMove: ({ buttons }) => hold(buttons > 0),
      onPointerUp: () => hold(false),
      onPointerCancel: () => setHeld(undefined),
      onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && setHeld(undefined),
    },
  ];
}
