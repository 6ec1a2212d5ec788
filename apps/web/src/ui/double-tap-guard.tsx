'use client';

import { useRef } from 'react';
import { useDocumentEvent } from '../session/hooks.ts';

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** Controls that are meant to be tapped in quick succession, such as letters and tiles, have `data-repeats`. */
const ACTS_ONCE = ':is(button, a, summary, label):not([data-repeats])';

/** A phone's browser may not count taps, so they are compared by time and place. */
const isDoubleTap = (first: PointerEvent, second: PointerEvent): boolean =>
  second.pointerType === 'touch' &&
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS;

/** Makes a double tap one action. Its second tap is dropped, whatever the first has put under the finger. */
export function DoubleTapGuard(): null {
  const taps = useRef<{ first?: PointerEvent; second?: PointerEvent; isDropped?: boolean }>({});
  const drop = (event: Event): void => {
    if (!taps.current.isDropped) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onPointerDown = (second: PointerEvent): void => {
    const last = taps.current.second;
    const first = last?.target instanceof Element && last.target.closest(ACTS_ONCE) ? last : undefined;
    taps.current = { first, second, isDropped: first && isDoubleTap(first, second) };
  };
  const onMouseDown = ({ detail }: MouseEvent): void => {
    const { first, second } = taps.current;
    if (first && second?.pointerType === 'mouse') taps.current.isDropped = detail > 1;
  };
  const onClick = (event: MouseEvent): void => {
    drop(event);
    taps.current.isDropped = false;
  };
  useDocumentEvent('pointerdown', onPointerDown, true);
  useDocumentEvent('mousedown', onMouseDown, true);
  useDocumentEvent('click', onClick, true);
  // A tap beside a dialog closes it without a click.
  useDocumentEvent('cancel', drop, true);
  useDocumentEvent('keydown', () => (taps.current = {}), true);
  return null;
}
