import type { Assessment } from '../analysis/assess.ts';
import { draftWord } from '../store/draft.ts';
import {
  alphabetIn,
  assessmentOf,
  isThinking,
  offeredSuggestion,
  rankingOf,
  shownRankingOf,
  surveyOf,
  traitsRequest,
} from '../store/questions.ts';
import { ideaOf, isHiding, isOver } from '../store/selectors.ts';
import { replyTo } from '../store/state.ts';
import type { State } from '../store/state.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import { describeOrder, describeProof } from '../wording/figures.ts';
import { firstHints, hintOnIdea, hintsFor, nextHintTells } from '../wording/hints.ts';
import type { Hint } from '../wording/hints.ts';

/** What to play, as far as it may be shown. */
export interface AdviceView {
  /** Suggestions and candidates are kept back, and hints offered instead. */
  readonly hiding: boolean;
  readonly hints: readonly Hint[];
  readonly suggestions: readonly Suggestion[];
  readonly selected?: Suggestion;
  /** Beside an obscure first suggestion. */
  readonly bestEveryday?: Suggestion;
  /** The suggestions, and any proof, are among everyday words. */
  readonly everyday?: true;
  readonly isSearching: boolean;
  readonly proven: boolean;
  readonly proof?: string;
  readonly order?: string;
  /** What asking for a hint would give, and whether that may be the answer. */
  readonly nextHint?: { readonly title: string; readonly tells: boolean };
  /** Of the word being typed, or else the selected suggestion. */
  readonly assessment?: Assessment;
}

function hintsOf(state: State): Hint[] {
  const [survey, ranking, idea] = [surveyOf(state), rankingOf(state), assessmentOf(state)];
  if (!survey || isOver(state)) return [];
  const alphabet = alphabetIn(state);
  const traits = replyTo(state, traitsRequest(state)).result;
  const hints = firstHints(
    state.hintLevel,
    { survey, traits, ranking, standIn: ranking?.bestEveryday },
    alphabet,
  );
  const { checked, hintLevel } = state;
  const isChecked =
    checked?.after === hintLevel && checked.word === draftWord(state) && idea?.word === checked.word;
  return isChecked ? [...hints, hintOnIdea(idea, ranking, alphabet)] : hints;
}

function nextHintOf(state: State): AdviceView['nextHint'] {
  const idea = ideaOf(state);
  if (idea) return { title: `Check ${alphabetIn(state).display(idea)}`, tells: false };
  const next = hintsFor(alphabetIn(state)).at(state.hintLevel);
  return next && { title: next.title, tells: nextHintTells(state.hintLevel, surveyOf(state)) };
}

export function adviceView(state: State): AdviceView {
  const ranking = shownRankingOf(state);
  const hiding = isHiding(state);
  const isSearching = isThinking(state);
  const suggestions = hiding ? [] : (ranking?.suggestions ?? []);

  return {
    hiding,
    hints: hintsOf(state),
    suggestions,
    selected: offeredSuggestion(state),
    bestEveryday: hiding ? undefined : ranking?.bestEveryday,
    everyday: ranking?.everyday,
    isSearching,
    proven: ranking?.proven ?? false,
    proof: ranking && suggestions.length > 0 ? describeProof(ranking, isSearching) : undefined,
    order: isSearching
      ? undefined
      : describeOrder(suggestions, state.setup.solver.strategy, alphabetIn(state)),
    nextHint: nextHintOf(state),
    assessment: hiding ? undefined : assessmentOf(state),
  };
}
