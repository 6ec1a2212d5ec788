// Turns key presses into actions, for both the on-screen keyboard and the physical one.
import { t } from '@wordle-solver/core/base';
import { colorOf } from '@wordle-solver/core/features/advice';
import { isLetters, lengthOf, lettersOf } from '@wordle-solver/core/rules';
import type { Action, KeyView, State } from '@wordle-solver/core/session';
import { draftBoards, draftWord, paste, takesInput } from '@wordle-solver/core/session';
import { Delete } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { useDocumentEvent } from '../session/hooks.ts';
import type { GameProps } from './game-props.ts';

function typeLetter(state: State, letter: string): Action | undefined {
  return draftWord(state) === undefined ? { type: 'type', text: state.draft.text + letter } : undefined;
}

function erase({ draft }: State): Action {
  const withoutLast = (text: string): string => lettersOf(text).slice(0, -1).join('');
  return draft.typed === ''
    ? { type: 'type', text: withoutLast(draft.text) }
    : { type: 'typeFeedback', text: withoutLast(draft.typed) };
}

/** Once the word is whole, digits turn its tiles, and g, y and - spell out its colours. */
function markTile(state: State, key: string): Action | undefined {
  const { setup, draft, practice } = state;
  const open = draftBoards(state);
  if (practice) return undefined;
  if (/^[1-9]$/.test(key) && Number(key) <= setup.game.length && open.length === 1)
    return { type: 'cycle', board: open[0], place: Number(key) - 1 };
  const hasRoom = draft.typed.length < setup.game.length * open.length;
  return /^[gybx.-]$/i.test(key) && hasRoom
    ? { type: 'typeFeedback', text: draft.typed + key.toLowerCase() }
    : undefined;
}

/** Puts a word that was tapped further down the page on the board, and scrolls up to it. */
export function takeWord(dispatch: (action: Action) => void, word: string): void {
  dispatch({ type: 'pick', word });
  scrollTo({ top: 0 });
}

interface LetterKeyProps {
  name: string;
  tiles: KeyView['tiles'];
  onPress(): void;
}

function LetterKey({ name, tiles, onPress }: LetterKeyProps): ReactNode {
  const agreed = tiles.every((tile) => tile === tiles[0]);

  return (
    // The keys are left out of the tab order, since anyone with a Tab key can type the letters.
    <button
      className="key"
      translate="no"
      data-repeats
      tabIndex={-1}
      data-tile={agreed ? tiles[0] : undefined}
      aria-label={agreed && tiles[0] ? `${name}, ${colorOf(tiles[0])}` : name}
      onClick={onPress}
    >
      {name}
      {!agreed && (
        <span className="key-boards">
          {tiles.map((tile, board) => (
            <span key={board} data-tile={tile} />
          ))}
        </span>
      )}
    </button>
  );
}

export function Keyboard({ state, view, dispatch }: GameProps): ReactNode {
  const press = (letter: string): void => {
    const action = typeLetter(state, letter);
    if (action && takesInput(state)) dispatch(action);
  };
  return (
    <div className="keyboard" role="group" aria-label={t('Keyboard')}>
      {view.keyboard.map((keys, row) => {
        const isLast = row === view.keyboard.length - 1;
        return (
          <div key={row}>
            {isLast && (
              <button className="key wide enter" onClick={() => dispatch({ type: 'commit' })}>
                {t('Enter')}
              </button>
            )}
            {keys.map((key) => (
              <LetterKey
                key={key.letter}
                name={view.alphabet.display(key.letter)}
                tiles={key.tiles}
                onPress={() => press(key.letter)}
              />
            ))}
            {isLast && (
              <button
                className="key wide"
                aria-label={t('Backspace')}
                data-repeats
                onClick={() => dispatch(erase(state))}
              >
                <Delete />
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}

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
  useDocumentEvent('keydown', (event) => perform(event, actionFor(event, props)));
  useDocumentEvent('paste', (event) => {
    // A picture is for the screenshot reader.
    if (event.clipboardData?.files.length) return;
    const text = event.clipboardData?.getData('text').trim() ?? '';
    const isBareWord = isLetters(text) && lengthOf(text) === props.state.setup.game.length;
    perform(event, isBareWord ? { type: 'pick', word: text } : paste(props.state, text));
  });
}
