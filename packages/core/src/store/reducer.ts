import { failureOf, InputError, orInputError } from '../basics/input-error.ts';
import { listsFor } from '../dictionary/list-names.ts';
import { checkOptions } from '../engine/options.ts';
import type { GameOptions } from '../engine/options.ts';
import type { Request, Result } from '../engine/requests.ts';
import type { Feedback } from '../rules/feedback.ts';
import type { Row } from '../rules/row.ts';
import { displayWord } from '../rules/word.ts';
import type { Action } from './actions.ts';
import { draftTiles, draftWord, nextTile } from './draft.ts';
import { change, commit, edit, enter, GUESS_HINT, isHiding, paste } from './entry.ts';
import { HINT_COUNT } from './hints.ts';
import { selectedSuggestion } from './questions.ts';
import { EMPTY_DRAFT, requestKey } from './state.ts';
import type { Reply, Snapshot, State } from './state.ts';

const NEW_GAME: Omit<Snapshot, 'options'> = {
  rows: [],
  refused: [],
  awaiting: [],
  habit: undefined,
  practice: undefined,
};

/** A user's mistake leaves the state as it was, with a notice. */
export function reduce(state: State, action: Action): State {
  const keepsNotice = action.type === 'reply' || action.type === 'ask';
  const next = orInputError(() =>
    apply(keepsNotice || !state.notice ? state : { ...state, notice: undefined }, action),
  );
  return next instanceof InputError ? { ...state, notice: { tone: 'error', ...failureOf(next) } } : next;
}

function apply(state: State, action: Action): State {
  const { draft, rows } = state;
  switch (action.type) {
    case 'type':
      return {
        ...state,
        draft: {
          ...draft,
          text: action.text,
          coloring: false,
          typed: '',
          tiles: draft.editing === undefined && action.text === '' ? undefined : draft.tiles,
        },
      };
    case 'typeFeedback':
      return { ...state, draft: { ...draft, typed: action.text } };
    case 'cycle':
      return cycle(state, action.board, action.place, action.row);
    case 'enter':
      return enter(state);
    case 'commit':
      return commit(state);
    case 'paste':
      return paste(state, action.text);
    case 'cancel':
      if (draft.coloring)
        return {
          ...state,
          draft: {
            ...draft,
            coloring: false,
            typed: '',
            tiles: draft.editing === undefined ? undefined : draft.tiles,
          },
        };
      return draft.text === '' && draft.editing === undefined && state.awaiting.length > 0
        ? change(state, { awaiting: [] })
        : { ...state, draft: EMPTY_DRAFT };
    case 'select':
      return { ...state, selected: action.word };
    case 'edit':
      return edit(state, action.row);
    case 'remove':
      return state.practice ? state : change(state, { rows: rows.toSpliced(action.row, 1) });
    case 'repair': {
      const { row, attempt } = action.repair;
      return change(state, {
        rows: rows.with(
          row,
          withFeedback({ ...rows[row], guess: attempt.guess }, action.board, attempt.feedback),
        ),
      });
    }
    case 'refuse':
      return refuse(state);
    case 'undo':
      return undo(state);
    case 'newGame':
      return change(state, {
        ...NEW_GAME,
        practice: action.seed === undefined ? undefined : { seed: action.seed },
      });
    case 'load':
      return change(state, { ...NEW_GAME, ...action.game });
    case 'options':
      return changeOptions(state, action.change);
    case 'preferences':
      return { ...state, preferences: { ...state.preferences, ...action.change } };
    case 'hint':
      return { ...state, hintLevel: Math.min(HINT_COUNT, state.hintLevel + 1) };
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

const withFeedback = (row: Row, board: number, feedback: Feedback): Row => ({
  ...row,
  feedback: row.feedback.with(board, feedback),
});

function cycle(state: State, board: number, place: number, row: number | undefined): State {
  const cycled = (tiles: Feedback): Feedback => tiles.with(place, nextTile(tiles[place]));
  if (state.practice) return state;
  if (row === undefined || row === state.draft.editing) {
    const tiles = draftTiles(state);
    return { ...state, draft: { ...state.draft, typed: '', tiles: tiles.with(board, cycled(tiles[board])) } };
  }
  const tiles =
    state.rows[row].feedback[board] ?? Array.from({ length: state.options.length }, () => 'absent' as const);
  return {
    ...change(state, { rows: state.rows.with(row, withFeedback(state.rows[row], board, cycled(tiles))) }),
    draft: state.draft,
  };
}

function refuse(state: State): State {
  const word =
    draftWord(state) ??
    (isHiding(state) && state.hintLevel < GUESS_HINT ? undefined : selectedSuggestion(state)?.word);
  if (word === undefined || state.practice) return state;
  return {
    ...change(state, { refused: [...state.refused, word] }),
    notice: { tone: 'info', message: `${displayWord(word)} is dropped for this game.` },
  };
}

function undo(state: State): State {
  const cleared = { ...state, draft: EMPTY_DRAFT, selected: undefined, hintLevel: 0 };
  const last = state.earlier.at(-1);
  // A game that was loaded has no earlier states, but its rows can still be taken back.
  if (!last) return { ...cleared, rows: state.rows.slice(0, -1) };
  return {
    ...cleared,
    ...last,
    options: { ...last.options, past: state.options.past, date: state.options.date },
    earlier: state.earlier.slice(0, -1),
  };
}

/** The option just chosen stands, and those that cannot go with it give way. */
function changeOptions(state: State, changed: Partial<GameOptions>): State {
  let options = { ...state.options, ...changed };
  if (changed.list && options.dict === undefined && !listsFor(options.length).includes(changed.list))
    options = { ...options, length: 5 };
  if (options.list && !listsFor(options.length).includes(options.list))
    options = { ...options, list: undefined };
  if (
    changed.absurdle ||
    (changed.mode ?? 'normal') !== 'normal' ||
    (changed.strategy ?? 'optimal') !== 'optimal'
  )
    options = { ...options, boards: 1 };
  if ((changed.strategy ?? 'optimal') !== 'optimal') options = { ...options, absurdle: undefined };
  if (options.boards > 1) options = { ...options, mode: 'normal', absurdle: undefined };
  if (options.boards > 1 || options.absurdle) options = { ...options, strategy: 'optimal' };
  checkOptions(options);

  const differs = (keys: readonly (keyof GameOptions)[]): boolean =>
    keys.some((key) => options[key] !== state.options[key]);
  const startsAfresh =
    differs(['length', 'boards']) ||
    (state.practice !== undefined && differs(['list', 'dict', 'absurdle', 'mode']));
  if (!startsAfresh) return { ...state, options, selected: undefined };
  const next = change(state, {
    ...NEW_GAME,
    options,
    practice: state.practice && { seed: state.practice.seed + 1 },
  });
  return state.rows.length === 0
    ? next
    : {
        ...next,
        notice: { tone: 'info', message: 'That starts a new game. Undo brings the last one back.' },
      };
}

function receive(state: State, request: Request, reply: Reply): State {
  if (request.kind !== 'move' || !state.practice)
    return { ...state, replies: { ...state.replies, [requestKey(request)]: reply } };
  const { seed } = state.practice;
  if (reply.failure) return { ...state, practice: { seed }, notice: { tone: 'error', ...reply.failure } };
  const { row, answers } = reply.result as Result<'move'>;
  return change(state, { rows: [...state.rows, row], practice: { seed, answers } });
}
