import { paragraph, t } from '../../base/index.ts';
import type { Assessment } from '../../features/advice/assess.ts';
import { describeOrder, describeProof } from '../../features/advice/figures.ts';
import type { RarerGuess } from '../../features/advice/outlook.ts';
import {
  describeOutlook,
  describeProofSimply,
  describeReason,
} from '../../features/advice/simple-wording.ts';
import type { Candidate } from '../../features/advice/summary.ts';
import { firstHints, hintsFor, nextHintTells, type Hint } from '../../features/hints/hints.ts';
import type { Suggestion } from '../../solver/strategies/strategy.ts';
import {
  alphabetIn,
  answerCluesRequest,
  assessmentOf,
  isThinking,
  offeredSuggestion,
  rankingOf,
  rarerGuessRequest,
  shownRankingOf,
  summaryOf,
} from '../requests.ts';
import { draftWord, ideaOf, isHiding, isOver } from '../selectors.ts';
import { replyTo, type State } from '../state.ts';

/** What to play, as far as it may be shown. */
export interface AdviceView {
  /** Suggestions and candidates are kept back, and hints offered instead. */
  readonly hiding: boolean;
  readonly hints: readonly Hint[];
  readonly suggestions: readonly Suggestion[];
  readonly selected?: Suggestion;
  /** Why to play each suggestion, by its word. */
  readonly reasons: Readonly<Record<string, string | undefined>>;
  /** The best everyday word, if the first suggestion is obscure. */
  readonly bestEveryday?: Suggestion;
  /** The reason for the selected suggestion, and how many words it will leave. */
  readonly explanation?: string;
  /** An obscure word that is clearly better than the everyday one that is suggested. */
  readonly rarerGuess?: RarerGuess;
  /** A word that is probably the answer, where the player's opener would be played in its place. */
  readonly likelyAnswer?: Candidate;
  /** The suggestions, and any proof, are among everyday words. */
  readonly everyday?: true;
  readonly isSearching: boolean;
  readonly proven: boolean;
  readonly proof?: string;
  readonly order?: string;
  /** What asking for a hint would give, and whether that may be the answer. */
  readonly nextHint?: { readonly title: string; readonly tells: boolean };
  /** The assessment of the word being typed, or else of the selected suggestion. */
  readonly assessment?: Assessment;
}

function hintsOf(state: State): Hint[] {
  const [summary, ranking, idea] = [summaryOf(state), rankingOf(state), assessmentOf(state)];
  if (!summary || isOver(state)) return [];
  const { checked, hintLevel } = state;
  const isChecked =
    checked?.after === hintLevel && checked.word === draftWord(state) && idea?.word === checked.word;
  const clues = replyTo(state, answerCluesRequest(state)).result;
  const { showsDetails } = state.settings;
  const sources = { summary, clues, ranking, standIn: ranking?.bestEveryday, showsDetails };
  return firstHints(hintLevel, { ...sources, idea: isChecked ? idea : undefined }, alphabetIn(state));
}

function nextHintOf(state: State): AdviceView['nextHint'] {
  const idea = ideaOf(state);
  if (idea) return { title: t('Check {word}', { word: alphabetIn(state).display(idea) }), tells: false };
  const next = hintsFor(alphabetIn(state)).at(state.hintLevel);
  return next && { title: next.title, tells: nextHintTells(state.hintLevel) };
}

const LIKELY_ANSWER_CHANCE = 0.5;

function likelyAnswerBeside(state: State, first: Suggestion | undefined): Candidate | undefined {
  if (!first?.isOpener) return undefined;
  return summaryOf(state)
    ?.boards.flatMap(({ solved, unconfirmed, candidates }) =>
      solved || unconfirmed ? [] : candidates.slice(0, 1),
    )
    .find(({ word, probability }) => word !== first.word && probability >= LIKELY_ANSWER_CHANCE);
}

/** With one or two likely words left, the other suggestions are wasted guesses, which would only puzzle a player. */
function suggestionsWorthShowing(state: State, all: readonly Suggestion[]): readonly Suggestion[] {
  const boards = summaryOf(state)?.boards;
  const isDecided = !state.settings.showsDetails && boards?.length === 1 && boards[0].plausibleCount <= 2;
  return isDecided ? all.filter(({ isCandidate }, i) => i === 0 || isCandidate) : all;
}

export function adviceView(state: State): AdviceView {
  const ranking = shownRankingOf(state);
  const hiding = isHiding(state);
  const isSearching = isThinking(state);
  const suggestions = hiding ? [] : suggestionsWorthShowing(state, ranking?.suggestions ?? []);

  const [summary, alphabet, { showsDetails }] = [summaryOf(state), alphabetIn(state), state.settings];
  const reasonFor = (each: Suggestion): string | undefined =>
    summary && describeReason(each, summary, state.rows.length === 0, alphabet);
  const selected = offeredSuggestion(state);
  const proofOf = showsDetails ? describeProof : describeProofSimply;
  return {
    reasons: Object.fromEntries(suggestions.map((each) => [each.word, reasonFor(each)])),
    rarerGuess: replyTo(state, rarerGuessRequest(state)).result ?? undefined,
    hiding,
    hints: hintsOf(state),
    suggestions,
    selected,
    explanation:
      selected && paragraph(reasonFor(selected), describeOutlook(selected, state.rows.length === 0)),
    bestEveryday: hiding ? undefined : ranking?.bestEveryday,
    likelyAnswer: likelyAnswerBeside(state, suggestions.at(0)),
    everyday: ranking?.everyday,
    isSearching,
    proven: ranking?.proven ?? false,
    proof: ranking && suggestions.length > 0 ? proofOf(ranking, isSearching) : undefined,
    order:
      isSearching || !showsDetails
        ? undefined
        : describeOrder(suggestions, state.setup.preferences.strategy, alphabet),
    nextHint: nextHintOf(state),
    assessment: hiding ? undefined : assessmentOf(state),
  };
}
