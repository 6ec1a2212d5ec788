import { failureOf, InputError, orInputError, t } from '../base/index.ts';
import type { Request, Result } from '../engine/protocol.ts';
import { HINT_COUNT } from '../features/hints/hints.ts';
import { alphabetOf, isSameGame } from '../game/game.ts';
import { withPuzzle } from '../game/setup.ts';
import { isWin, type Feedback, type Row } from '../rules/index.ts';
import type { Action } from './actions.ts';
import { chooseOptions, followSavedGames } from './change-options.ts';
import { addRows, commit, edit, pick, withRecordedAnswer } from './entry.ts';
import { offeredSuggestion, shownRankingOf } from './requests.ts';
import { blankTiles, draftTiles, draftWord, ideaOf, nextTile } from './selectors.ts';
import { EMPTY_DRAFT, isBoardEmpty, NEW_ROUND, requestKey, type Reply, type State } from './state.ts';
import { change, isSameRound, redo, undo } from './undo.ts';

/** A user's mistake leaves the state as it was, with a notice. */
export function reduce(state: State, action: Action): State {
  const keepsNotice = ['reply', 'ask', 'today', 'savedGames'].includes(action.type);
  const next = orInputError(() =>
    apply(keepsNotice || !state.notice ? state : { ...state, notice: undefined }, action),
  );
  if (next instanceof InputError) return { ...state, notice: { tone: 'error', ...failureOf(next) } };
  const forms = isSameGame(state.setup.game, next.setup.game) ? next.forms : {};
  return withRecordedAnswer(withStartDate(forms === next.forms ? next : { ...next, forms }));
}

/** A round's day follows the calendar until its first row, so a game that ends after midnight keeps its day. */
function withStartDate(state: State): State {
  const { today, setup } = state;
  const isStale = today !== undefined && setup.puzzle.startedOn !== today && isBoardEmpty(state);
  return isStale ? { ...state, setup: withPuzzle(setup, { startedOn: today }) } : state;
}

function apply(state: State, action: Action): State {
  const { draft, rows } = state;
  switch (action.type) {
    case 'type': {
      const tiles = draft.editing === undefined && action.text === '' ? undefined : draft.tiles;
      // Redo would overwrite what is now being typed.
      const later = action.text === '' ? state.later : [];
      const retyped = { ...draft, text: action.text, typed: '', tiles, isUntouched: undefined };
      return { ...state, later, checked: undefined, draft: retyped };
    }
    case 'pick':
      return pick(state, action.word);
    case 'typeFeedback':
      return { ...state, draft: { ...draft, typed: action.text } };
    case 'cycle':
      return cycle(state, action.board, action.place, action.row);
    case 'solve':
      return paint(state, action.board, (tiles) =>
        isWin(tiles) ? blankTiles(state) : tiles.map(() => 'correct'),
      );
    case 'commit':
      return commit(state);
    case 'rows':
      return addRows(state, action.entry);
    case 'cancel':
      return draft.text === '' && draft.editing === undefined && state.awaiting.length > 0
        ? change(state, { awaiting: [] })
        : { ...state, draft: EMPTY_DRAFT };
    case 'select':
      return {
        ...state,
        selected: shownRankingOf(state)?.suggestions.find(({ word }) => word === action.word),
      };
    case 'edit':
      return edit(state, action.row);
    case 'remove':
      return state.practice ? state : change(state, { rows: rows.toSpliced(action.row, 1) });
    case 'repair': {
      const { row, attempt } = action.repair;
      const corrected = withFeedback({ ...rows[row], guess: attempt.guess }, action.board, attempt.feedback);
      return change(state, { rows: rows.with(row, corrected) });
    }
    case 'refuse':
      return refuse(state);
    case 'undo':
      return undo(state);
    case 'redo':
      return redo(state);
    case 'newGame':
      return newGame(state, action.seed);
    case 'options':
      return chooseOptions(state, action.change);
    case 'savedGames':
      return followSavedGames(state, action.savedGames);
    case 'today':
      return { ...state, today: action.today };
    case 'form':
      return {
        ...state,
        forms: { ...state.forms, [action.name]: { ...state.forms[action.name], ...action.change } },
      };
    case 'settings':
      // Switching the mode resets the hints. Otherwise old hints would spoil the game or clutter the full answer.
      return {
        ...state,
        hintLevel: action.change.spoilerFree === !state.settings.spoilerFree ? 0 : state.hintLevel,
        settings: { ...state.settings, ...action.change },
      };
    case 'hint': {
      const [word, after] = [ideaOf(state), state.hintLevel];
      return word
        ? { ...state, checked: { word, after } }
        : { ...state, hintLevel: Math.min(HINT_COUNT, after + 1) };
    }
    case 'notice':
      return { ...state, notice: action.notice };
    case 'ask':
      return { ...state, asked: { ...state.asked, [action.who]: action.request } };
    case 'reply':
      return receive(state, action.request, action.reply);
    case 'retry':
      return {
        ...state,
        replies: Object.fromEntries(Object.entries(state.replies).filter(([, reply]) => !reply?.failure)),
      };
  }
}

function newGame(state: State, seed: number | undefined): State {
  const setup = { ...state.setup, puzzle: { isPractice: seed !== undefined || undefined } };
  const practice = seed === undefined ? undefined : { seed };
  const next = withStartDate(change(state, { ...NEW_ROUND, setup, practice }));
  // A round that was new already is no step for undo, so one undo still brings the last game back.
  return isSameRound(state, next) ? { ...next, earlier: state.earlier, later: state.later } : next;
}

const withFeedback = (row: Row, board: number, feedback: Feedback): Row => ({
  ...row,
  feedback: row.feedback.with(board, feedback),
});

function paint(state: State, board: number, changed: (tiles: Feedback) => Feedback): State {
  const tiles = draftTiles(state);
  const painted = tiles.with(board, changed(tiles[board]));
  const draft = { ...state.draft, typed: '', tiles: painted, isUntouched: undefined };
  return { ...state, draft };
}

function cycle(state: State, board: number, place: number, row: number | undefined): State {
  const cycled = (tiles: Feedback): Feedback => tiles.with(place, nextTile(tiles[place]));
  if (state.practice) return state;
  if (row === undefined || row === state.draft.editing) return paint(state, board, cycled);
  const tiles = state.rows[row].feedback[board] ?? blankTiles(state);
  const corrected = withFeedback(state.rows[row], board, cycled(tiles));
  return change(state, { rows: state.rows.with(row, corrected) }, state.draft);
}

function refuse(state: State): State {
  const word = draftWord(state) ?? offeredSuggestion(state)?.word;
  if (word === undefined || state.practice) return state;
  const message = t('{word} will not be suggested again in this game.', {
    word: alphabetOf(state.setup.game).display(word),
  });
  return { ...change(state, { refused: [...state.refused, word] }), notice: { tone: 'info', message } };
}

function receive(state: State, request: Request, reply: Reply): State {
  if (request.kind !== 'move' || !state.practice) {
    const { letters } = (request.kind === 'summary' && (reply as Reply<'summary'>).result) || state;
    return { ...state, letters, replies: { ...state.replies, [requestKey(request)]: reply } };
  }
  const { seed } = state.practice;
  if (reply.failure) return { ...state, practice: { seed }, notice: { tone: 'error', ...reply.failure } };
  const { row } = reply.result as Result<'move'>;
  return change(state, { rows: [...state.rows, row], practice: { seed } });
}
