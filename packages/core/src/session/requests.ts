import { compact } from '../base/index.ts';
import type { GameContext } from '../engine/handlers.ts';
import type { Request } from '../engine/protocol.ts';
import type { Assessment } from '../features/advice/assess.ts';
import { withOpenerFirst } from '../features/advice/figures.ts';
import type { PositionSummary } from '../features/advice/summary.ts';
import { alphabetOf, type Game } from '../game/game.ts';
import { withEveryday } from '../game/setup.ts';
import { hiddenWordsOf, solvedAt, withSpellings, type Alphabet } from '../rules/index.ts';
import type { Ranking, Suggestion } from '../solver/strategies/strategy.ts';
import {
  asksForAnswer,
  asksForFirstLetter,
  draftWord,
  isHiding,
  isLost,
  isOver,
  playedSetupOf,
  showsGuess,
} from './selectors.ts';
import { replyTo, type State } from './state.ts';

const CANDIDATES_SHOWN = 20_000;

const contextOf = (state: State): Required<GameContext> & Pick<State, 'rows'> => ({
  setup: playedSetupOf(state),
  rows: state.rows,
  refused: state.refused,
});

export const spellingsRequest = (game: Game, lengths = [game.length]): Request<'spellings'> | undefined =>
  alphabetOf(game).isPlain ? undefined : { kind: 'spellings', game, lengths };

/** Returns the alphabet, with accented spellings once the word list has loaded. */
export function alphabetIn(state: State, game = state.setup.game, lengths?: number[]): Alphabet {
  const { result } = replyTo(state, spellingsRequest(game, lengths));
  return result ? withSpellings(alphabetOf(game), () => result.of) : alphabetOf(game);
}

/** Hints keep to everyday words. */
function advisedContextOf(state: State): ReturnType<typeof contextOf> {
  const game = contextOf(state);
  return isHiding(state) ? { ...game, setup: withEveryday(game.setup, true) } : game;
}

export const summaryRequest = (state: State): Request<'summary'> | undefined =>
  asksForFirstLetter(state) ? undefined : { kind: 'summary', ...contextOf(state), shown: CANDIDATES_SHOWN };

export function rankRequest(state: State): Request<'rank'> | undefined {
  const { suggestionCount: count, effort } = state.settings;
  return isOver(state) || asksForAnswer(state) || asksForFirstLetter(state)
    ? undefined
    : { kind: 'rank', ...advisedContextOf(state), count, effort, explains: true };
}

/** The ranking in the solver's order, before the player's opener is moved to the top. */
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

/** Whether the engine has yet to send this request's result or failure. */
export function isPending(state: State, request: Request | undefined): boolean {
  const { result, failure } = replyTo(state, request);
  return request !== undefined && result === undefined && failure === undefined;
}

/** Whether the best guess may still change. The other suggestions' figures may go on changing after that. */
export const isThinking = (state: State): boolean =>
  isPending(state, rankRequest(state)) && !rankingOf(state)?.settled;

function selectedSuggestion(state: State): Suggestion | undefined {
  const suggestions = shownRankingOf(state)?.suggestions ?? [];
  return suggestions.find(({ word }) => word === state.selected?.word) ?? suggestions.at(0);
}

/** The selected suggestion, unless it would spoil the game. The player's own opener is never a spoiler. */
export const offeredSuggestion = (state: State): Suggestion | undefined =>
  showsGuess(state) ? selectedSuggestion(state) : rankingOf(state)?.opener;

/** Asks about the word being typed, or else about the selected suggestion, which needs no further search. */
export function assessRequest(state: State): Request<'assess'> | undefined {
  const { settings, draft } = state;
  const suggested = selectedSuggestion(state)?.word;
  if (suggested === undefined || draft.editing !== undefined) return undefined;
  const word = draftWord(state) ?? suggested;
  const isRated = shownRankingOf(state)!.suggestions.some(
    (each) => each.word === word && each.expectedGuesses !== undefined,
  );
  const effort = isRated || word !== draftWord(state) ? undefined : settings.effort;
  return { kind: 'assess', ...advisedContextOf(state), word, effort };
}

export function assessmentOf(state: State): Assessment | undefined {
  const { result, update } = replyTo(state, assessRequest(state));
  const assessment = result ?? update;
  const ranked = shownRankingOf(state)?.suggestions.find(({ word }) => word === assessment?.word);
  return assessment && { ...assessment, figures: assessment.figures ?? ranked };
}

/** Once the best everyday word is known, asks whether an obscure word would do clearly better. Openers differ too little. */
export function rarerGuessRequest(state: State): Request<'rarerGuess'> | undefined {
  const [game, ranking] = [contextOf(state), rankingOf(state)];
  const word = ranking?.suggestions.at(0)?.word;
  if (!word || !ranking.everyday || ranking.opener || state.rows.length === 0) return undefined;
  if (!state.settings.prefersEveryday || isHiding(state) || isPending(state, rankRequest(state)))
    return undefined;
  return { kind: 'rarerGuess', ...game, setup: withEveryday(game.setup, false), word };
}

/** In practice, the clues describe the hidden word itself and not the likeliest candidates. */
export const answerCluesRequest = (state: State): Request<'answerClues'> | undefined =>
  state.hintLevel === 0 || asksForFirstLetter(state)
    ? undefined
    : { kind: 'answerClues', ...contextOf(state), seed: state.practice?.seed };

function moveRequest(state: State): Request<'move'> | undefined {
  const { practice } = state;
  return practice?.asked === undefined
    ? undefined
    : { kind: 'move', ...contextOf(state), guess: practice.asked, seed: practice.seed };
}

function revealRequest(state: State): Request<'reveal'> | undefined {
  return state.practice && isLost(state)
    ? { kind: 'reveal', ...contextOf(state), seed: state.practice.seed }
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
  const { setup, rows } = contextOf(state);
  const ends = Array.from({ length: hiddenWordsOf(setup.game) }, (_, board) => solvedAt(rows, board));
  if (ends.length === 0 || !isOver(state)) return undefined;
  const answers = isLost(state) ? missedAnswersOf(state) : ends.map((row) => rows[row].guess);
  const guesses = rows.slice(0, isLost(state) ? undefined : Math.max(...ends) + 1).map(({ guess }) => guess);
  return answers && { kind: 'review', setup, guesses, answers, effort: state.settings.effort };
}

/** Everything that the engine should be working on, the most urgent first. */
export function requestsOf(state: State): Request[] {
  const makers = [
    moveRequest,
    revealRequest,
    rankRequest,
    summaryRequest,
    answerCluesRequest,
    assessRequest,
    rarerGuessRequest,
  ];
  const own = makers.map((requestOf) => requestOf(state));
  return compact([spellingsRequest(state.setup.game), ...own, ...Object.values(state.asked)]);
}

/** Whether the engine has answered everything. */
export const isSettled = (state: State): boolean =>
  !requestsOf(state).some((request) => isPending(state, request));
