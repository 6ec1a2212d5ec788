import { unlessBad } from '../../base/index.ts';
import { describeCandidatesSimply } from '../../features/advice/simple-wording.ts';
import type { BoardSummary } from '../../features/advice/summary.ts';
import { describeCandidates } from '../../features/advice/wording.ts';
import { alphabetOf, languageOf } from '../../game/game.ts';
import type { Attempt, EnteredRow, Row, Tile } from '../../rules/index.ts';
import { attemptsOn, isLetters, lettersOf, solvedAt, TILES } from '../../rules/index.ts';
import { alphabetIn, summaryOf } from '../requests.ts';
import {
  asksForAnswer,
  draftBoards,
  draftTiles,
  draftWord,
  isHiding,
  parseDraftRows,
  takesInput,
} from '../selectors.ts';
import type { State } from '../state.ts';

export interface TileView {
  /** In upper case, or empty. */
  readonly letter: string;
  readonly tile?: Tile;
  readonly inConflict?: boolean;
}

export interface RowView {
  /** `preview` rows are typed but not committed; `awaiting` rows have colours but no word yet. */
  readonly kind: 'played' | 'draft' | 'preview' | 'awaiting';
  readonly row: number;
  readonly tiles: readonly TileView[];
}

export interface BoardView {
  readonly rows: readonly RowView[];
  /** The word, once this board is solved. */
  readonly solvedWith?: string;
  /** Left out while it would spoil the game. */
  readonly summary?: BoardSummary;
  /** The words that fit: all of them with details, and otherwise those that could really be the answer. */
  readonly wordsLeft?: number;
  readonly description?: string;
}

function previewRows(state: State): readonly Row[] {
  const { text } = state.draft;
  if (state.practice || text.trim() === '' || isLetters(text.trim()) || draftWord(state)) return [];
  return unlessBad(() => parseDraftRows(state, text).rows) ?? [];
}

function boardRows(state: State, board: number, preview: readonly Row[]): RowView[] {
  const { draft, setup, awaiting, practice } = state;
  const { display, fold } = alphabetIn(state);
  const conflicts = summaryOf(state)?.boards[board].conflict?.tiles;
  const rowView = (kind: RowView['kind'], row: number, { guess = '', feedback }: EnteredRow): RowView => {
    const tiles = Array.from({ length: setup.game.length }, (_, place) => ({
      letter: lettersOf(display(guess)).at(place) ?? '',
      tile: feedback[board]?.[place],
      inConflict: kind === 'played' && conflicts?.some((each) => each.row === row && each.place === place),
    }));
    return { kind, row, tiles };
  };
  const played = state.rows.slice(0, solvedAt(state.rows, board) + 1 || undefined);
  const rows = played.map((row, i) => rowView('played', i, row));
  if (!draftBoards(state).includes(board) || !takesInput(state)) return rows;

  const at = draft.editing ?? rows.length;
  const word = draftWord(state);
  const hasColors =
    !practice &&
    !asksForAnswer(state) &&
    (word !== undefined || (awaiting.length > 0 && draft.editing === undefined));
  const guess = word ?? /^[^\s:\p{C}]*/u.exec(fold(draft.text))![0];
  const entered =
    preview.length > 0
      ? preview.map((row, i) => rowView('preview', at + i, row))
      : [rowView('draft', at, { guess, feedback: hasColors ? draftTiles(state) : [] })];
  const all = rows.toSpliced(at, 1, ...entered);
  const later = awaiting.slice(draft.editing === undefined ? entered.length : 0);
  return [...all, ...later.map((row, i) => rowView('awaiting', all.length + i, row))];
}

/** How many words are left, in the wording that the player has chosen. */
export const describeBoard = (state: State, board: BoardSummary, spoil: boolean): string =>
  state.settings.showsDetails
    ? describeCandidates(board, summaryOf(state)!.weighted, alphabetIn(state), spoil)
    : describeCandidatesSimply(board, alphabetIn(state));

export function boardViews(state: State): BoardView[] {
  const { rows, setup } = state;
  const summary = summaryOf(state);
  const hiding = isHiding(state);
  const preview = previewRows(state);
  return Array.from({ length: setup.game.boards }, (_, board) => {
    const own = summary?.boards[board];
    return {
      rows: boardRows(state, board, preview),
      solvedWith: solvedAt(rows, board) < 0 ? undefined : rows[solvedAt(rows, board)].guess,
      summary: hiding ? undefined : own,
      wordsLeft: hiding ? undefined : state.settings.showsDetails ? own?.candidateCount : own?.plausibleCount,
      description: own && (!hiding || own.candidateCount === 0) ? describeBoard(state, own, true) : undefined,
    };
  });
}

export interface KeyView {
  readonly letter: string;
  /** What is known of it on each open board. */
  readonly tiles: readonly (Tile | undefined)[];
}

/** The best that is known of each letter played. */
function letterTiles(attempts: readonly Attempt[]): Map<string, Tile> {
  const known = new Map<string, Tile>();
  for (const { guess, feedback } of attempts) {
    lettersOf(guess).forEach((letter, place) => {
      if (TILES.indexOf(feedback[place]) >= TILES.indexOf(known.get(letter) ?? 'absent'))
        known.set(letter, feedback[place]);
    });
  }
  return known;
}

export function keyboardView(state: State): KeyView[][] {
  const open = draftBoards(state);
  const known = (open.length > 0 ? open : [0]).map((board) => letterTiles(attemptsOn(state.rows, board)));
  return alphabetOf(state.setup.game)
    .keys(languageOf(state.setup.game) ? undefined : state.letters)
    .map((keys) => keys.map((letter) => ({ letter, tiles: known.map((tiles) => tiles.get(letter)) })));
}
