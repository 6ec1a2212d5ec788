import { draftWord, isLetters, lengthOf, paste, takesInput, type Action } from '@wordle-solver/core/client';
import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { GameProps } from './game-props.ts';
import { erase, markTile, typeLetter } from './keys.ts';

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

const isForAnother = (event: Event): boolean =>
  isWithin(event, 'input:not([type=file]), textarea, select') ||
  document.querySelector('dialog[open]') !== null;

const SHORTCUTS: Readonly<Record<string, Action | undefined>> = {
  z: { type: 'undo' },
  Z: { type: 'redo' },
  y: { type: 'redo' },
};

function actionFor(event: KeyboardEvent, { state, view }: GameProps): Action | undefined {
  const { key } = event;
  // AltGr, which some layouts need for letters, counts as Ctrl and Alt on Windows.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph'))
    return event.altKey ? undefined : SHORTCUTS[event.shiftKey ? key.toUpperCase() : key.toLowerCase()];
  if (key === 'Enter')
    return event.repeat || isWithin(event, 'button, a, summary, input') ? undefined : { type: 'commit' };
  if (key === 'Backspace') return erase(state);
  if (key === 'Escape') return { type: 'cancel' };
  if (key === '?' && view.hiding) return { type: 'hint' };
  if (key === '!' && view.repairs.length > 0) return { type: 'repair', ...view.repairs[0] };
  if (lengthOf(key) > 1 || !takesInput(state)) return undefined;
  if (draftWord(state) !== undefined) return markTile(state, key);
  const isSign =
    view.summary?.letters.includes(key) || view.keyboard.flat().some(({ letter }) => letter === key);
  return isLetters(key) || isSign ? typeLetter(state, key) : undefined;
}

/** Typing and pasting anywhere on the page go to the board, which then takes the focus so that Enter does too. */
export function useRealKeyboard(props: GameProps, board: RefObject<HTMLElement | null>): void {
  const perform = (event: Event, action: Action | undefined): void => {
    if (!action || isForAnother(event)) return;
    event.preventDefault();
    if (document.activeElement !== document.body) board.current?.focus({ preventScroll: true });
    props.dispatch(action);
  };
  const onKey = useEffectEvent((event: KeyboardEvent) => perform(event, actionFor(event, props)));
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    // A picture is for the screenshot reader.
    if (event.clipboardData?.files.length) return;
    const text = event.clipboardData?.getData('text').trim() ?? '';
    const isBareWord = isLetters(text) && lengthOf(text) === props.state.setup.game.length;
    perform(event, isBareWord ? { type: 'type', text } : paste(props.state, text));
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('keydown', (event) => onKey(event), listening);
    document.addEventListener('paste', (event) => onPaste(event), listening);
    return () => listening.abort();
  }, []);
}
