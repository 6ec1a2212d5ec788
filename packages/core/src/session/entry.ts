import { badFeedback, badWord, failureOf, InputError, orInputError, t, unlessBad } from '../base/index.ts';
import { alphabetOf, isSameGame, type Game } from '../game/game.ts';
import { formatFeedbackOf, formatRow } from '../game/notation/rows.ts';
import { hasSpeaker, parseShare } from '../game/notation/share.ts';
import { hasSquares } from '../game/notation/square-blocks.ts';
import { puzzleOfShared } from '../game/puzzle.ts';
import { changeSetup, withPuzzle, type Setup } from '../game/setup.ts';
import type { EnteredRow, Row } from '../rules/index.ts';
import { attemptsOn, fits, hasWordToo, isLetters, MAX_ROWS, parseWord, tooManyRows } from '../rules/index.ts';
import type { Action } from './actions.ts';
import { offeredSuggestion, summaryOf } from './requests.ts';
import {
  asksForAnswer,
  blankTiles,
  draftBoards,
  draftTiles,
  draftWord,
  isDraftBlank,
  parseDraftRows,
  takesInput,
  typedByBoard,
} from './selectors.ts';
import { EMPTY_DRAFT, isBoardEmpty, NEW_ROUND, type Entry, type State } from './state.ts';
import { change } from './undo.ts';

function checkShape({ boards, length }: Game, { feedback }: EnteredRow): void {
  const squares = feedback.find((tiles) => tiles && tiles.length !== length)?.length;
  if (feedback.length !== boards)
    throw badFeedback(
      t('Those rows have {count, plural, one {# board} other {# boards}}; this game has {boards}.', {
        count: feedback.length,
        boards,
      }),
    );
  if (squares)
    throw badFeedback(
      t(
        'Those rows have {squares, plural, one {# square} other {# squares}}; words here have {length} letters.',
        { squares, length },
      ),
    );
}

/** Recognises a paste that starts with the rows on the board. It is the same game, so it gets their words. */
function asSameGame({ rows }: State, entered: readonly EnteredRow[]): EnteredRow[] | undefined {
  const isRepeat = (row: Row, i: number): boolean =>
    i < entered.length &&
    formatRow({ ...entered[i], guess: entered[i].guess ?? row.guess }) === formatRow(row);
  const isSame =
    rows.length > 0 &&
    entered.length > 1 &&
    (hasWordToo(entered[0]) ? isRepeat(rows[0], 0) : rows.every(isRepeat));
  return isSame ? entered.map((row, i) => ({ ...row, guess: row.guess ?? rows.at(i)?.guess })) : undefined;
}

/** Recognises the game on the board with a correction, by a word that both have: nobody plays a word twice. */
function isCorrection({ rows, draft }: State, entered: readonly EnteredRow[]): boolean {
  if (draft.editing !== undefined || entered.length === 0) return false;
  const isSameWord = ({ guess }: EnteredRow, i: number): boolean =>
    guess !== undefined && guess === rows.at(i)?.guess;
  if (entered.length > 1) return entered.some((row, i) => isSameWord(row, i) || isSameWord(row, 0));
  const [only] = entered;
  return rows.length === 1 && isSameWord(only, 0) && formatFeedbackOf(only) !== formatFeedbackOf(rows[0]);
}

/** A whole game sets the number of boards and the length. If it replaces another round, it gets a new puzzle. */
function setupForEntry(
  state: State,
  { rows, isWholeGame, shared }: Entry,
): { setup: Setup; isNewRound?: boolean } {
  if (!isWholeGame) return state;
  const isNewRound = !isBoardEmpty(state) && !asSameGame(state, rows);
  const round = isNewRound ? { ...state.setup, puzzle: { startedOn: state.today } } : state.setup;
  const shape = { boards: rows[0].feedback.length, ...(!shared && { length: rows[0].feedback[0]!.length }) };
  const setup = changeSetup(round, shape, state.savedGames);
  return {
    setup: shared ? withPuzzle(setup, puzzleOfShared(setup.game, shared)) : setup,
    isNewRound: isNewRound || !isSameGame(setup.game, state.setup.game),
  };
}

export function addRows(state: State, entry: Entry): State {
  const { shared, notationsUsed = state.notationsUsed } = entry;
  refuseInPractice(state);
  if (entry.rows.length === 0) return state;
  const { setup, isNewRound } = setupForEntry(state, entry);
  for (const row of entry.rows) checkShape(setup.game, row);
  const notations = notationsUsed?.length ? notationsUsed : undefined;
  const next = { ...(isNewRound && NEW_ROUND), setup, notationsUsed: notations };
  const { editing } = state.draft;
  if (!entry.isWholeGame && entry.rows.every(hasWordToo) && editing !== undefined)
    return change(state, { ...next, rows: state.rows.toSpliced(editing, 1, ...entry.rows) });

  const sameGame = asSameGame(state, entry.rows);
  const entered = sameGame ?? entry.rows;
  const replaces =
    entry.isWholeGame || sameGame !== undefined || (entry.isText && isCorrection(state, entered));
  // Waiting rows that already have their words are added as soon as the rows above them are.
  const later = !replaces && entered.every(hasWordToo) ? state.awaiting.slice(entered.length) : [];
  const all = [...(replaces ? [] : state.rows), ...entered, ...later];
  if (all.length > MAX_ROWS) throw tooManyRows();
  const ready = all.every(hasWordToo) ? all.length : all.findIndex((row) => !hasWordToo(row));
  const loss = replaces ? (entry.lost ? {} : undefined) : state.loss;
  const rows = all.slice(0, ready).filter(hasWordToo);
  const changed = change(state, { ...next, loss, rows, awaiting: all.slice(ready) });
  const message = shared?.notes.join(' ');
  return { ...changed, notice: message ? { tone: 'info', message } : undefined };
}

function takeAnswer(state: State, answer: string): State {
  const wrong = attemptsOn(state.rows, 0).find((attempt) => !fits(answer, [attempt]));
  if (wrong)
    throw badWord(
      t("{word} does not give the colours of row {row}. Check the answer and that row's word.", {
        word: alphabetOf(state.setup.game).display(answer),
        row: wrong.row + 1,
      }),
    );
  return change(state, { loss: { answer } });
}

/** Takes a lost game's answer from the past answers, so that the player need not type it. */
export function withRecordedAnswer(state: State): State {
  const answer = asksForAnswer(state) ? summaryOf(state)?.answer : undefined;
  return answer !== undefined && fits(answer, attemptsOn(state.rows, 0))
    ? { ...state, loss: { answer } }
    : state;
}

/** Colours belong to the word that they were given to, so another word starts without them. */
export function pick(state: State, word: string): State {
  if (state.draft.editing === undefined && draftWord(state) === word) return state;
  return {
    ...state,
    later: [],
    checked: undefined,
    draft: { ...EMPTY_DRAFT, text: word, isUntouched: true },
  };
}

function takeSuggestion(state: State): State {
  const word = offeredSuggestion(state)?.word;
  if (word === undefined || state.awaiting.length > 0) return state;
  return pick(state, word);
}

export function commit(state: State): State {
  const { draft, setup, practice } = state;
  if (!takesInput(state)) return state;
  if (isDraftBlank(state)) return takeSuggestion(state);
  if (draftWord(state) === undefined && !isLetters(draft.text.trim()))
    return addRows(state, readEntry(state, draft.text));
  const guess = parseWord(draft.text, alphabetOf(setup.game), setup.game.length);
  if (asksForAnswer(state)) return takeAnswer(state, guess);
  if (practice) return { ...state, practice: { ...practice, asked: guess } };
  if (draft.typed.trim() !== '')
    return addRows(state, parseDraftRows(state, `${guess}:${typedByBoard(state).join(',')}`));
  // Enter straight after a picked word would otherwise save a row of colours that nobody gave.
  if (draft.isUntouched && state.awaiting.length === 0) {
    const message = t('No tile was changed. If these are the colours of your game, press Enter again.');
    return { ...state, draft: { ...draft, isUntouched: undefined }, notice: { tone: 'info', message } };
  }
  const open = draftBoards(state);
  const feedback = draftTiles(state).map((tiles, board) => (open.includes(board) ? tiles : null));
  return addRows(state, { rows: [{ guess, feedback }] });
}

export function edit(state: State, row: number): State {
  const edited = state.rows.at(row);
  if (!edited || state.practice) return state;
  const tiles = edited.feedback.map((feedback) => feedback ?? blankTiles(state));
  return { ...state, draft: { text: edited.guess, typed: '', tiles, editing: row } };
}

function refuseInPractice({ practice }: State): void {
  if (practice) throw badWord(t('In practice, type just a word: the colours come from the game.'));
}

/** A corrected game is read from its first row, since the rows that it replaces may have solved boards. */
function parseEntered(state: State, text: string): Entry {
  const whole = unlessBad(() => parseDraftRows({ ...state, rows: [] }, text));
  return {
    ...(whole && isCorrection(state, whole.rows) ? whole : parseDraftRows(state, text)),
    isText: true,
  };
}

/** Reads rows in any notation, or the squares of a shared result. */
function readEntry(state: State, text: string): Entry {
  refuseInPractice(state);
  const parsed = orInputError(() => parseEntered(state, text));
  if (!(parsed instanceof InputError) && !hasSpeaker(text)) return parsed;
  if (parsed instanceof InputError && !hasSquares(text)) throw parsed;
  const shared = parseShare(text, alphabetOf(state.setup.game));
  const { rows, lost, puzzle } = shared;
  const isWholeGame = puzzle !== undefined || rows[0].feedback.length > 1;
  if (parsed instanceof InputError && !isWholeGame && state.setup.game.boards > 1) throw parsed;
  return { rows, isWholeGame, lost, shared, isText: true };
}

export const errorNotice = (error: InputError): Action => ({
  type: 'notice',
  notice: { tone: 'error', ...failureOf(error) },
});

export const infoNotice = (message: string): Action => ({
  type: 'notice',
  notice: { tone: 'info', message },
});

export const unseenNotice = (board: number): Action =>
  infoNotice(t('Check board {board} too, then press Enter.', { board: board + 1 }));

/** The action for pasted text: its rows, or a notice that says why there are none. */
export function paste(state: State, text: string): Action {
  const entry = orInputError(() => readEntry(state, text));
  return entry instanceof InputError ? errorNotice(entry) : { type: 'rows', entry };
}
