import { newSeed } from '@wordle-solver/core/base';
import { formatFeedback } from '@wordle-solver/core/game';
import { lengthOf } from '@wordle-solver/core/rules';
import {
  draftBoards,
  draftTiles,
  reviewRequest,
  takesInput,
  unseenBoard,
  unseenNotice,
  viewOf,
} from '@wordle-solver/core/session';
import { cycleIndex, editText, type Press } from './keys.ts';
import { PANELS, type Terminal } from './screen.ts';
import { openReview } from './tools/review.ts';

function pressWhileColoring(terminal: Terminal, press: Press): boolean {
  const { dispatch, getState } = terminal.store;
  const state = getState();
  const { length } = state.setup.game;
  const boards = draftBoards(state);
  const tiles = boards.length * length;
  const cursor = Math.min(terminal.getState().cursor, tiles - 1);
  const at = Math.floor(cursor / length);
  const cycle = (times: number): void => {
    for (let i = 0; i < times; i++) dispatch({ type: 'cycle', board: boards[at], place: cursor % length });
  };
  // Typing starts at the cursor's board, so the colours of the boards before it are filled in.
  const before = boards.slice(0, at).map((board) => formatFeedback(draftTiles(state)[board]));
  const typed = editText(state.draft.typed || before.join(''), press);
  const unseen = press.name === 'enter' ? unseenBoard(state, terminal.seenBoards) : undefined;

  if (unseen !== undefined) {
    terminal.update({ cursor: boards.indexOf(unseen) * length });
    dispatch(unseenNotice(unseen));
  } else if (press.text === '=') {
    dispatch({ type: 'solve', board: boards[at] });
    terminal.update({ cursor: Math.min(at + 1, boards.length - 1) * length });
  } else if (press.name === 'left' || press.name === 'right')
    terminal.update({ cursor: cycleIndex(cursor, press.name === 'left' ? -1 : 1, tiles) });
  else if (press.name === 'up' || (press.text === ' ' && state.draft.typed === '')) cycle(1);
  else if (press.name === 'down') cycle(2);
  else if (press.name === 'backspace' && state.draft.typed === '') terminal.entry.back();
  else if (typed === undefined) return false;
  else {
    dispatch({ type: 'typeFeedback', text: typed });
    terminal.update({ cursor: Math.min(tiles - 1, lengthOf(typed.replace(/[\s,]/g, ''))) });
  }
  return true;
}

export function pressInGame(terminal: Terminal, press: Press): void {
  const { dispatch, getState } = terminal.store;
  const state = getState();
  const { draft, rows, practice } = state;
  const view = viewOf(state);
  if (press.text === '?') return dispatch({ type: 'hint' });
  if (terminal.entry.getState() && pressWhileColoring(terminal, press)) return;
  const text = editText(draft.text, press);
  if (text !== undefined) return takesInput(state) ? dispatch({ type: 'type', text }) : undefined;

  switch (press.name) {
    case 'enter':
      if (view.failure) return dispatch({ type: 'retry' });
      if (!takesInput(state)) return openReview(terminal);
      if (!terminal.entry.getState()) {
        terminal.update({ cursor: 0, scroll: 0 });
        terminal.seenBoards.clear();
      }
      return terminal.entry.advance();
    case 'up':
    case 'down': {
      const words = view.suggestions.map(({ word }) => word);
      const next = words.at(
        cycleIndex(words.indexOf(view.selected?.word ?? ''), press.name === 'up' ? -1 : 1, words.length),
      );
      return next === undefined ? undefined : dispatch({ type: 'select', word: next });
    }
    case 'page-up':
    case 'page-down':
      return terminal.scrollBy(press.name === 'page-up' ? -1 : 1);
    case 'tab': {
      const panels = PANELS.filter((panel) => panel !== 'split' || state.settings.showsDetails);
      const panel = panels[cycleIndex(panels.indexOf(terminal.getState().panel), 1, panels.length)];
      return terminal.update({ panel, scroll: 0 });
    }
    case 'escape':
      return terminal.entry.back();
    case 'ctrl-u':
    case 'ctrl-z':
      return dispatch({ type: 'undo' });
    case 'ctrl-y':
      return dispatch({ type: 'redo' });
    case 'ctrl-e':
      terminal.update({ cursor: 0 });
      return rows.length === 0
        ? undefined
        : terminal.entry.edit(cycleIndex(draft.editing ?? 0, -1, rows.length));
    case 'ctrl-d':
      return draft.editing === undefined ? undefined : dispatch({ type: 'remove', row: draft.editing });
    case 'ctrl-r':
      return dispatch({ type: 'refuse' });
    case 'ctrl-f':
      return view.repairs.length === 0 ? undefined : dispatch({ type: 'repair', ...view.repairs[0] });
    case 'ctrl-n':
      return dispatch({ type: 'newGame', seed: practice && newSeed(Math.random) });
    case 'ctrl-s':
      return dispatch({ type: 'settings', change: { spoilerFree: !state.settings.spoilerFree } });
    case 'ctrl-k': {
      const request = reviewRequest(state);
      return request && terminal.diary.toggle(request);
    }
    case 'ctrl-g':
      return void terminal.fetchRecord();
    case 'ctrl-o':
      return terminal.show('options');
    case 'ctrl-t':
      return terminal.show('menu');
  }
}
