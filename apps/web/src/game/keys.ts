import { draftBoards, draftWord, lettersOf, type Action, type State } from '@wordle-solver/core/client';

export function typeLetter(state: State, letter: string): Action | undefined {
  return draftWord(state) === undefined ? { type: 'type', text: state.draft.text + letter } : undefined;
}

export function erase({ draft }: State): Action {
  const withoutLast = (text: string): string => lettersOf(text).slice(0, -1).join('');
  return draft.typed === ''
    ? { type: 'type', text: withoutLast(draft.text) }
    : { type: 'typeFeedback', text: withoutLast(draft.typed) };
}

/** Once the word is whole, digits turn its tiles, and g, y and - spell out its colours. */
export function markTile(state: State, key: string): Action | undefined {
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

/** For a word that is tapped further down the page. */
export function takeWord(dispatch: (action: Action) => void, word: string): void {
  dispatch({ type: 'type', text: word });
  scrollTo({ top: 0 });
}
