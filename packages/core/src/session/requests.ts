import { FIRST_PUZZLE } from '../base/calendar.ts';
import type { GameContext, Request } from '../engine/protocol.ts';
import type { Assessment } from '../features/advice/assess.ts';
import { withOpenerFirst } from '../features/advice/ranking-wording.ts';
import type { PositionSummary } from '../features/advice/summary.ts';
import { alphabetOf, inEverydayWords, withPast, type Setup } from '../game/setup.ts';
import { withSpellings, type Alphabet } from '../rules/alphabet.ts';
import { solvedAt } from '../rules/row.ts';
import { hiddenWordsOf } from '../rules/rules.ts';
import type { Ranking, Suggestion } from '../solver/strategies/strategy.ts';
import { draftWord } from './draft.ts';
import { asksForAnswer, isHiding, isLost, isOver, playedSetupOf, showsGuess } from './selectors.ts';
import { replyTo, type State } from './state.ts';

const CANDIDATES_SHOWN = 20_000;

/** A drawn word is one of the list, as the first puzzle's was, and the record says nothing about it. */
function gameOf(state: State): Required<GameContext> & Pick<State, 'rows'> {
  const { rows, refused, practice } = state;
  const setup = playedSetupOf(state);
  const isDrawn = practice && setup.words.puzzle === undefined;
  return { setup: isDrawn ? withPast(setup, { date: FIRST_PUZZLE }) : setup, rows, refused };
}

export function spellingsRequest(
  setup: Setup,
  lengths = [setup.words.length],
): Request<'spellings'> | undefined {
  const { list, dict, alphabet, allowed } = setup.words;
  return alphabetOf(setup).isPlain
    ? undefined
    : { kind: 'spellings', source: { list, dict, alphabet, allowed }, lengths };
}

/** It spells words properly once the engine has said how. */
export function alphabetIn(state: State, setup = state.setup, lengths?: number[]): Alphabet {
  const { result } = replyTo(state, spellingsRequest(setup, lengths));
  return result ? withSpellings(alphabetOf(setup), () => result.of) : alphabetOf(setup);
}

/** Hints keep to everyday words. */
function advisedGameOf(state: State): ReturnType<typeof gameOf> {
  const game = gameOf(state);
  return isHiding(state) ? { ...game, setup: inEverydayWords(game.setup) } : game;
}

export function summaryRequest(state: State): Request<'survey'> {
  return { kind: 'survey', ...gameOf(state), shown: CANDIDATES_SHOWN };
}

export function rankRequest(state: State): Request<'rank'> | undefined {
  const { suggestionCount: count, effort } = state.preferences;
  return isOver(state) || asksForAnswer(state)
    ? undefined
    : { kind: 'rank', ...advisedGameOf(state), count, effort };
}

/** The solver's own order. */
export function rankingOf(state: State): Ranking | undefined {
  const { result, update } = replyTo(state, rankRequest(state));
  return result ?? update;
}

/** A suggestion that the player has picked stays on the list, whatever the search finds meanwhile. */
export function shownRankingOf(state: State): Ranking | undefined {
  const found = rankingOf(state);
  const [ranking, picked] = [found && withOpenerFirst(found), state.selected];
  if (!ranking || !picked || ranking.suggestions.some(({ word }) => word === picked.word)) return ranking;
  return { ...ranking, suggestions: [...ranking.suggestions, picked] };
}

export const summaryOf = (state: State): PositionSummary | undefined =>
  replyTo(state, summaryRequest(state)).result;

/** Whether the engine has yet to give its last word on this request. */
export function isPending(state: State, request: Request | undefined): boolean {
  const { result, failure } = replyTo(state, request);
  return request !== undefined && result === undefined && failure === undefined;
}

/** Whether the best guess may still change. The figures of the others may, for a while longer. */
export const isThinking = (state: State): boolean =>
  isPending(state, rankRequest(state)) && !rankingOf(state)?.settled;

function selectedSuggestion(state: State): Suggestion | undefined {
  const suggestions = shownRankingOf(state)?.suggestions ?? [];
  return suggestions.find(({ word }) => word === state.selected?.word) ?? suggestions.at(0);
}

/** The selected suggestion, unless it would spoil the game. One's own opener cannot. */
export const offeredSuggestion = (state: State): Suggestion | undefined =>
  showsGuess(state) ? selectedSuggestion(state) : rankingOf(state)?.opener;

/** About the word being typed, or else the selected suggestion, whose figures are known already. */
export function assessRequest(state: State): Request<'assess'> | undefined {
  const { preferences, draft } = state;
  const suggested = selectedSuggestion(state)?.word;
  if (suggested === undefined || draft.editing !== undefined) return undefined;
  const word = draftWord(state) ?? suggested;
  const isRated = shownRankingOf(state)!.suggestions.some(
    (each) => each.word === word && each.expectedGuesses !== undefined,
  );
  const effort = isRated || word !== draftWord(state) ? undefined : preferences.effort;
  return { kind: 'assess', ...advisedGameOf(state), word, effort };
}

export function assessmentOf(state: State): Assessment | undefined {
  const { result, update } = replyTo(state, assessRequest(state));
  const assessment = result ?? update;
  const ranked = shownRankingOf(state)?.suggestions.find(({ word }) => word === assessment?.word);
  return assessment && { ...assessment, figures: assessment.figures ?? ranked };
}

/** In practice the gentle hints are about the hidden word itself. */
export const traitsRequest = (state: State): Request<'traits'> | undefined =>
  state.hintLevel === 0 ? undefined : { kind: 'traits', ...gameOf(state), seed: state.practice?.seed };

function moveRequest(state: State): Request<'move'> | undefined {
  const { practice } = state;
  return practice?.asked === undefined
    ? undefined
    : { kind: 'move', ...gameOf(state), guess: practice.asked, seed: practice.seed };
}

function revealRequest(state: State): Request<'reveal'> | undefined {
  return state.practice && isLost(state)
    ? { kind: 'reveal', ...gameOf(state), seed: state.practice.seed }
    : undefined;
}

/** The answers of a lost game, once they are known. */
export function missedAnswersOf(state: State): readonly string[] | undefined {
  return isLost(state) && state.loss?.answer
    ? [state.loss.answer]
    : replyTo(state, revealRequest(state)).result;
}

/** The review of the game on the board, once its answers are known. */
export function reviewRequest(state: State): Request<'review'> | undefined {
  const { setup, rows } = gameOf(state);
  const ends = Array.from({ length: hiddenWordsOf(setup.rules) }, (_, board) => solvedAt(rows, board));
  if (ends.length === 0 || !isOver(state)) return undefined;
  const answers = isLost(state) ? missedAnswersOf(state) : ends.map((row) => rows[row].guess);
  const guesses = rows.slice(0, isLost(state) ? undefined : Math.max(...ends) + 1).map(({ guess }) => guess);
  return answers && { kind: 'review', setup, guesses, answers, effort: state.preferences.effort };
}

/** Everything that the engine should be working on, the most urgent first. */
export function requestsOf(state: State): Request[] {
  const own = [moveRequest, revealRequest, rankRequest, summaryRequest, traitsRequest, assessRequest].map(
    (requestOf) => requestOf(state),
  );
  return [spellingsRequest(state.setup), ...own, ...Object.values(state.asked)].filter(
    (request) => request !== undefined,
  );
}

/** Whether the engine has answered everything. */
export const isSettled = (state: State): boolean =>
  !requestsOf(state).some((request) => isPending(state, request));
