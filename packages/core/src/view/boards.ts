import type { BoardSurvey } from '../analysis/survey.ts';
import { InputError, orInputError } from '../basics/input-error.ts';
import type { Feedback, Tile } from '../rules/feedback.ts';
import { solvedAt } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { isLetters, lettersOf } from '../rules/word.ts';
import { alphabetOf } from '../setup/setup.ts';
import { draftBoards, draftTiles, draftWord, parseDraftRows } from '../store/draft.ts';
import { surveyOf } from '../store/questions.ts';
import { isHiding, takesInput } from '../store/selectors.ts';
import type { State } from '../store/state.ts';
import { describeCandidates } from '../wording/advice.ts';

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
  readonly survey?: BoardSurvey;
  readonly summary?: string;
}

function previewRows(state: State): readonly Row[] {
  const { text } = state.draft;
  if (state.practice || text.trim() === '' || isLetters(text.trim()) || draftWord(state)) return [];
  const parsed = orInputError(() => parseDraftRows(state, text).rows);
  return parsed instanceof InputError ? [] : parsed;
}

function boardRows(
  state: State,
  board: number,
  survey: BoardSurvey | undefined,
  preview: readonly Row[],
): RowView[] {
  const { draft, setup, awaiting, practice } = state;
  const { display, fold } = alphabetOf(setup);
  const tilesOf = (word: string, feedback: Feedback | null | undefined): TileView[] => {
    const letters = lettersOf(display(word));
    return Array.from({ length: setup.words.length }, (_, place) => ({
      letter: letters.at(place) ?? '',
      tile: feedback?.[place],
    }));
  };
  const rows: RowView[] = state.rows
    .slice(0, solvedAt(state.rows, board) + 1 || undefined)
    .map(({ guess, feedback }, row) => ({
      kind: 'played',
      row,
      tiles: tilesOf(guess, feedback[board]).map((tile, place) => ({
        ...tile,
        inConflict: survey?.conflict?.tiles.some((each) => each.row === row && each.place === place),
      })),
    }));
  if (!draftBoards(state).includes(board) || !takesInput(state)) return rows;

  const at = draft.editing ?? rows.length;
  const word = draftWord(state);
  const hasColors = !practice && (word !== undefined || (awaiting.length > 0 && draft.editing === undefined));
  const typed = word ?? /^[^\s:\p{C}]*/u.exec(fold(draft.text))![0];
  const entered: RowView[] =
    preview.length > 0
      ? preview.map(({ guess, feedback }, i) => ({
          kind: 'preview',
          row: at + i,
          tiles: tilesOf(guess, feedback[board]),
        }))
      : [
          {
            kind: 'draft',
            row: at,
            tiles: tilesOf(typed, hasColors ? draftTiles(state)[board] : undefined),
          },
        ];
  const all = rows.toSpliced(at, 1, ...entered);
  const later = awaiting.slice(draft.editing === undefined ? entered.length : 0);
  return [
    ...all,
    ...later.map(({ guess = '', feedback }, i): RowView => ({
      kind: 'awaiting',
      row: all.length + i,
      tiles: tilesOf(guess, feedback[board]),
    })),
  ];
}

export function boardViews(state: State): BoardView[] {
  const { rows, setup } = state;
  const survey = surveyOf(state);
  const hiding = isHiding(state);
  const preview = previewRows(state);
  return Array.from({ length: setup.rules.boards }, (_, board) => {
    const own = survey?.boards[board];
    return {
      rows: boardRows(state, board, own, preview),
      solvedWith: solvedAt(rows, board) < 0 ? undefined : rows[solvedAt(rows, board)].guess,
      survey: hiding ? undefined : own,
      summary:
        own && (!hiding || own.candidateCount === 0)
          ? describeCandidates(own, survey.weighted, alphabetOf(setup))
          : undefined,
    };
  });
}
