import type { Assessment } from '../analysis/assess.ts';
import type { Repair } from '../analysis/repair.ts';
import type { BoardSurvey } from '../analysis/survey.ts';
import { countOf, joinWithAnd } from '../basics/format.ts';
import { InputError, orInputError } from '../basics/input-error.ts';
import type { Failure } from '../basics/input-error.ts';
import { guessLimitOf } from '../engine/options.ts';
import type { Survey } from '../engine/requests.ts';
import type { Feedback, Tile } from '../rules/feedback.ts';
import { attemptsOn, solvedAt } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { displayWord, isLetters, lettersOf, normalizeWord } from '../rules/word.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import { draftBoards, draftTiles, draftWord, parseDraftRows } from './draft.ts';
import { GUESS_HINT, isHiding } from './entry.ts';
import { HINT_COUNT, hintsUpTo } from './hints.ts';
import type { Hint } from './hints.ts';
import { keyboardRows, letterTiles } from './knowledge.ts';
import {
  assessmentOf,
  assessRequest,
  isOver,
  isWon,
  rankingOf,
  rankRequest,
  selectedSuggestion,
  surveyRequest,
} from './questions.ts';
import { replyTo } from './state.ts';
import type { State } from './state.ts';
import {
  describeAttempt,
  describeCandidates,
  describeProof,
  describeRepair,
  describeRisk,
  describeWarning,
} from './wording.ts';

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

export interface KeyView {
  readonly letter: string;
  /** What is known of it on each open board. */
  readonly tiles: readonly (Tile | undefined)[];
}

/** All that a front end shows of the game. */
export interface View {
  readonly boards: readonly BoardView[];
  readonly limit: number;
  readonly keyboard: readonly (readonly KeyView[])[];
  readonly isOver: boolean;
  readonly outcome?: string;
  /** Suggestions and candidates are kept back, and hints offered instead. */
  readonly hiding: boolean;
  readonly hints: readonly Hint[];
  readonly suggestions: readonly Suggestion[];
  readonly selected?: Suggestion;
  readonly isSearching: boolean;
  readonly proven: boolean;
  readonly proof?: string;
  /** Of the word being typed, or else the selected suggestion. */
  readonly assessment?: Assessment;
  /** No word fits, no play is safe, or the word being typed is a poor idea. */
  readonly warning?: string;
  readonly repairs: readonly { readonly board: number; readonly repair: Repair; readonly text: string }[];
  readonly notes: readonly string[];
  readonly survey?: Survey;
  readonly failure?: Failure;
  /** The latest row and where it leaves the game, for screen readers. */
  readonly announcement?: string;
}

function tilesOf(word: string, feedback: Feedback | null | undefined, length: number): TileView[] {
  const letters = lettersOf(displayWord(word));
  return Array.from({ length }, (_, place) => ({ letter: letters.at(place) ?? '', tile: feedback?.[place] }));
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
  const {
    draft,
    options: { length },
    awaiting,
    practice,
  } = state;
  const rows: RowView[] = state.rows
    .slice(0, solvedAt(state.rows, board) + 1 || undefined)
    .map(({ guess, feedback }, row) => ({
      kind: 'played',
      row,
      tiles: tilesOf(guess, feedback[board], length).map((tile, place) => ({
        ...tile,
        inConflict: survey?.conflict?.tiles.some((each) => each.row === row && each.place === place),
      })),
    }));
  if (!draftBoards(state).includes(board) || (isOver(state) && draft.editing === undefined)) return rows;

  const at = draft.editing ?? rows.length;
  const word = draftWord(state);
  const hasColors = !practice && (word !== undefined || (awaiting.length > 0 && draft.editing === undefined));
  const typed = word ?? /^[^\s:\p{C}]*/u.exec(normalizeWord(draft.text))![0];
  const entered: RowView[] =
    preview.length > 0
      ? preview.map(({ guess, feedback }, i) => ({
          kind: 'preview',
          row: at + i,
          tiles: tilesOf(guess, feedback[board], length),
        }))
      : [
          {
            kind: 'draft',
            row: at,
            tiles: tilesOf(typed, hasColors ? draftTiles(state)[board] : undefined, length),
          },
        ];
  const all = rows.toSpliced(at, 1, ...entered);
  const later = awaiting.slice(draft.editing === undefined ? entered.length : 0);
  return [
    ...all,
    ...later.map(({ guess = '', feedback }, i): RowView => ({
      kind: 'awaiting',
      row: all.length + i,
      tiles: tilesOf(guess, feedback, length),
    })),
  ];
}

function outcomeOf(state: State, limit: number): string | undefined {
  const { rows, options, practice } = state;
  if (!isOver(state)) return undefined;
  if (!isWon(state)) return `Out of guesses. It was ${joinWithAnd(practice!.answers!.map(displayWord))}.`;
  const taken = Math.max(...Array.from({ length: options.boards }, (_, board) => solvedAt(rows, board) + 1));
  return `Solved in ${countOf(taken, 'guess', 'guesses')}${taken > limit ? `, past the limit of ${limit}` : ''}.`;
}

export function viewOf(state: State): View {
  const { rows, options, hintLevel } = state;
  const limit = guessLimitOf(options);
  const surveyed = replyTo(state, surveyRequest(state));
  const ranked = replyTo(state, rankRequest(state));
  const survey = surveyed.result;
  const hiding = isHiding(state) && hintLevel < HINT_COUNT;
  const showsGuess = !hiding || hintLevel >= GUESS_HINT;
  const ranking = rankingOf(state);
  const isSearching = rankRequest(state) !== undefined && !ranked.result && !ranked.failure;
  const preview = previewRows(state);
  const boards = Array.from({ length: options.boards }, (_, board): BoardView => {
    const own = survey?.boards[board];
    return {
      rows: boardRows(state, board, own, preview),
      solvedWith: solvedAt(rows, board) < 0 ? undefined : rows[solvedAt(rows, board)].guess,
      survey: hiding ? undefined : own,
      summary:
        own && (!hiding || own.candidateCount === 0) ? describeCandidates(own, survey.weighted) : undefined,
    };
  });

  const open = draftBoards(state);
  const known = (open.length > 0 ? open : [0]).map((board) => letterTiles(attemptsOn(rows, board)));
  const assessment = assessmentOf(state);
  const idea = assessment?.word === draftWord(state) ? assessment : undefined;
  const stuck =
    survey?.boards.findIndex(
      ({ candidateCount, solved, conflict, unconfirmed }) =>
        conflict ?? (unconfirmed || (candidateCount === 0 && !solved)),
    ) ?? -1;
  const noFit =
    stuck < 0
      ? undefined
      : `${options.boards > 1 ? `Board ${stuck + 1}: ` : ''}${describeCandidates(survey!.boards[stuck], true, false)}`;
  const isSettled = !isSearching && replyTo(state, assessRequest(state)).result !== undefined;
  const caution =
    !hiding && isSettled && assessment ? describeWarning(assessment, ranking?.suggestions.at(0)) : undefined;
  const risk =
    !hiding && ranking && survey && !isSearching
      ? describeRisk(ranking, !survey.weighted && options.boards === 1)
      : undefined;
  const candidateCount = open.reduce((sum, board) => sum + (survey?.boards[board].candidateCount ?? 0), 0);
  const outcome = outcomeOf(state, limit);
  const best = showsGuess ? ranking?.suggestions.at(0) : undefined;
  const latest = options.boards === 1 ? attemptsOn(rows, 0).at(-1) : undefined;
  const spoken = [
    latest && describeAttempt(latest),
    outcome ?? noFit ?? (options.boards === 1 ? boards[0].summary : `${countOf(open.length, 'board')} open.`),
    best && `Best guess: ${displayWord(best.word)}.`,
  ];

  return {
    boards,
    limit,
    keyboard: keyboardRows(survey?.alphabet).map((keys) =>
      keys.map((letter) => ({ letter, tiles: known.map((tiles) => tiles.get(letter)) })),
    ),
    isOver: isOver(state),
    outcome,
    hiding,
    hints: survey && !isOver(state) ? hintsUpTo(hintLevel, { survey, ranking, idea }) : [],
    suggestions: hiding ? [] : (ranking?.suggestions ?? []),
    selected: showsGuess ? selectedSuggestion(state) : undefined,
    isSearching,
    proven: ranking?.proven ?? false,
    proof:
      ranking && !hiding && ranking.suggestions.length > 0
        ? describeProof(ranking, candidateCount, isSearching)
        : undefined,
    assessment: hiding ? undefined : assessment,
    warning: noFit ?? caution ?? risk,
    repairs: (state.practice ? [] : (survey?.boards ?? [])).flatMap(
      ({ repairs, candidateCount: count, unconfirmed }, board) => {
        const isDoubt = count > 0 && !unconfirmed;
        return repairs.map((repair) => ({
          board,
          repair,
          text: `${isDoubt ? 'Only rare words fit. ' : ''}${describeRepair(repair, !hiding)}`,
        }));
      },
    ),
    notes: survey ? [...survey.notes, ...survey.fileNotes] : [],
    survey,
    failure: surveyed.failure ?? ranked.failure,
    announcement: survey && !isSearching && rows.length > 0 ? spoken.filter(Boolean).join(' ') : undefined,
  };
}
