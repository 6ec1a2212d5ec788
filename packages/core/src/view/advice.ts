import type { Assessment } from '../analysis/assess.ts';
import { alphabetOf } from '../setup/setup.ts';
import { draftWord } from '../store/draft.ts';
import { assessmentOf, isThinking, offeredSuggestion, rankingOf, surveyOf } from '../store/questions.ts';
import { isHiding, isOver } from '../store/selectors.ts';
import type { State } from '../store/state.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import { describeOrder, describeProof } from '../wording/figures.ts';
import { hintsUpTo, nextHintTells } from '../wording/hints.ts';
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
  readonly nextHintTells: boolean;
  /** Of the word being typed, or else the selected suggestion. */
  readonly assessment?: Assessment;
}

export function adviceView(state: State): AdviceView {
  const [survey, ranking, assessment] = [surveyOf(state), rankingOf(state), assessmentOf(state)];
  const hiding = isHiding(state);
  const isSearching = isThinking(state);
  const suggestions = hiding ? [] : (ranking?.suggestions ?? []);
  const idea = assessment?.word === draftWord(state) ? assessment : undefined;
  return {
    hiding,
    hints:
      survey && !isOver(state)
        ? hintsUpTo(
            state.hintLevel,
            { survey, ranking, standIn: ranking?.bestEveryday, idea },
            alphabetOf(state.setup),
          )
        : [],
    suggestions,
    selected: offeredSuggestion(state),
    bestEveryday: hiding ? undefined : ranking?.bestEveryday,
    everyday: ranking?.everyday,
    isSearching,
    proven: ranking?.proven ?? false,
    proof: ranking && suggestions.length > 0 ? describeProof(ranking, isSearching) : undefined,
    order: isSearching
      ? undefined
      : describeOrder(suggestions, state.setup.solver.strategy, alphabetOf(state.setup)),
    nextHintTells: nextHintTells(state.hintLevel, survey),
    assessment: hiding ? undefined : assessment,
  };
}
