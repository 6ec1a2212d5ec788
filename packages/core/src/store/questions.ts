import type { Assessment } from '../analysis/assess.ts';
import type { GameSoFar, Request } from '../engine/requests.ts';
import { openBoards, solvedAt } from '../rules/row.ts';
import type { Ranking, Suggestion } from '../strategies/strategy.ts';
import { draftWord } from './draft.ts';
import { replyTo } from './state.ts';
import type { State } from './state.ts';

const CANDIDATES_SHOWN = 20_000;

export const isWon = ({ rows, options }: State): boolean => openBoards(rows, options.boards).length === 0;
export const isOver = (state: State): boolean => isWon(state) || state.practice?.answers !== undefined;

/** A practice word is not today's puzzle, so the record says nothing about it. */
function gameOf({ options, rows, refused, practice }: State): GameSoFar {
  return { options: practice ? { ...options, past: undefined } : options, rows, refused };
}

export function surveyRequest(state: State): Request<'survey'> {
  return { kind: 'survey', ...gameOf(state), shown: CANDIDATES_SHOWN };
}

export function rankRequest(state: State): Request<'rank'> | undefined {
  const { preferences } = state;
  return isOver(state)
    ? undefined
    : {
        kind: 'rank',
        ...gameOf(state),
        count: preferences.suggestionCount,
        effort: preferences.effort,
      };
}

export function rankingOf(state: State): Ranking | undefined {
  const { result, update } = replyTo(state, rankRequest(state));
  return result ?? update;
}

export function selectedSuggestion(state: State): Suggestion | undefined {
  const suggestions = rankingOf(state)?.suggestions ?? [];
  return suggestions.find(({ word }) => word === state.selected) ?? suggestions.at(0);
}

/** About the word being typed, or else the selected suggestion, whose figures are known already. */
export function assessRequest(state: State): Request<'assess'> | undefined {
  const { preferences, draft } = state;
  const suggested = selectedSuggestion(state)?.word;
  if (suggested === undefined || draft.editing !== undefined) return undefined;
  const word = draftWord(state) ?? suggested;
  const isRated = rankingOf(state)!.suggestions.some(
    (each) => each.word === word && each.expectedGuesses !== undefined,
  );
  return {
    kind: 'assess',
    ...gameOf(state),
    word,
    effort: isRated || word !== draftWord(state) ? undefined : preferences.effort,
  };
}

export function assessmentOf(state: State): Assessment | undefined {
  const { result, update } = replyTo(state, assessRequest(state));
  const assessment = result ?? update;
  return (
    assessment && {
      ...assessment,
      figures:
        assessment.figures ?? rankingOf(state)?.suggestions.find(({ word }) => word === assessment.word),
    }
  );
}

function moveRequest(state: State): Request<'move'> | undefined {
  const { practice } = state;
  return practice?.asked === undefined
    ? undefined
    : { kind: 'move', ...gameOf(state), guess: practice.asked, seed: practice.seed };
}

/** The review of the game on the board, once its answer is known. */
export function reviewRequest(state: State): Request<'review'> | undefined {
  const { options, rows } = gameOf(state);
  if (options.boards > 1 || options.absurdle || !isOver(state)) return undefined;
  const played = rows.slice(0, solvedAt(rows, 0) + 1 || undefined).map(({ guess }) => guess);
  return {
    kind: 'review',
    options,
    guesses: played,
    answer: state.practice?.answers?.[0] ?? played[played.length - 1],
  };
}

/** Everything that the engine should be working on, the most urgent first. */
export function requestsOf(state: State): Request[] {
  const all = [
    moveRequest(state),
    rankRequest(state),
    surveyRequest(state),
    assessRequest(state),
    ...Object.values(state.asked),
  ];
  return all.filter((request) => request !== undefined);
}

/** Whether the engine has answered everything. */
export function isSettled(state: State): boolean {
  return requestsOf(state).every((request) => {
    const { result, failure } = replyTo(state, request);
    return result !== undefined || failure !== undefined;
  });
}
