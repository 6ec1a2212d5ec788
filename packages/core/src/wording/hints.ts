import type { Assessment } from '../analysis/assess.ts';
import type { BoardSurvey, Survey } from '../analysis/survey.ts';
import { formatChance } from '../basics/format.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import type { Ranking, Suggestion } from '../strategies/strategy.ts';
import { describeCandidates } from './advice.ts';
import { describeWarning } from './figures.ts';
import { onBoard } from './rows.ts';

export const HINT_TITLES = [
  'Words left',
  'Your idea',
  'A useful letter',
  'A good guess',
  'The candidates',
] as const;
export const HINT_COUNT = HINT_TITLES.length;
export const IDEA_HINT = 2;
export const GUESS_HINT = 4;
const CANDIDATES_NAMED = 12;

export interface Hint {
  readonly level: number;
  readonly title: string;
  readonly text: string;
}

export interface HintSources {
  readonly survey: Survey;
  readonly ranking?: Ranking;
  /** The word to hint in place of an obscure best guess. */
  readonly standIn?: Suggestion;
  /** Of the player's own idea. */
  readonly idea?: Assessment;
}

function judgeIdea(idea: Assessment, best: Suggestion | undefined, alphabet: Alphabet): string {
  const fit = `${alphabet.display(idea.word)} ${idea.fits ? 'fits the clues' : 'does not fit the clues'}`;
  const warning = describeWarning(idea, best, alphabet, false);
  if (warning) return `${fit}. ${warning}`;
  if (idea.figures?.expectedGuesses === undefined || best?.expectedGuesses === undefined) return `${fit}.`;
  const cost = idea.figures.expectedGuesses - best.expectedGuesses;
  const grade =
    cost < 0.005
      ? 'as good as any guess found'
      : `${cost < 0.1 ? 'a strong' : cost < 0.35 ? 'a fair' : 'a weak'} guess, ${cost.toFixed(2)} guesses behind the best found`;
  return `${fit}. It is ${grade}.`;
}

function describeLetter({ usefulLetter, unconfirmed }: BoardSurvey, alphabet: Alphabet): string {
  if (!usefulLetter) return 'You have played every letter that you need.';
  if (unconfirmed) return `Try ${alphabet.display(usefulLetter.letter)}.`;
  return `Try ${alphabet.display(usefulLetter.letter)}: the chance that the answer has it is ${formatChance(usefulLetter.chance)}.`;
}

function nameCandidates({ candidates, candidateCount }: BoardSurvey, alphabet: Alphabet): string {
  const named = candidates.slice(0, CANDIDATES_NAMED).map(({ word }) => alphabet.display(word));
  return (
    named.join(', ') + (candidateCount > named.length ? ` and ${candidateCount - named.length} more` : '')
  );
}

/** Whether the hint after `level` names a word that is, or may well be, the answer. */
export function nextHintTells(level: number, survey: Survey | undefined): boolean {
  const isNarrow = survey?.boards.some(
    ({ solved, likelyCount, candidateCount }) => !solved && (likelyCount || candidateCount) <= 2,
  );
  return level + 1 === HINT_COUNT || (level + 1 === GUESS_HINT && isNarrow === true);
}

/** The hints up to `level`. Each gives away more than the one before. */
export function hintsUpTo(
  level: number,
  { survey, ranking, standIn, idea }: HintSources,
  alphabet: Alphabet,
): Hint[] {
  const best = ranking?.suggestions.at(0);
  const { boards, weighted } = survey;
  const countWords = (board: BoardSurvey): string => describeCandidates(board, weighted, alphabet, false);
  const onEachBoard = (describe: (board: BoardSurvey, alphabet: Alphabet) => string): string =>
    boards
      .flatMap((board, i) => {
        const text = board.candidateCount === 0 ? countWords(board) : describe(board, alphabet);
        return board.solved && boards.length > 1 ? [] : onBoard(i, boards.length, text);
      })
      .join(' ');
  const texts = [
    onEachBoard(countWords),
    idea
      ? judgeIdea(idea, best, alphabet)
      : 'Give a word of your own to hear whether it fits and how good it is.',
    onEachBoard(describeLetter),
    best
      ? `Try ${alphabet.display((standIn ?? best).word)}.`
      : ranking
        ? 'There is no guess to suggest.'
        : 'Thinking…',
    onEachBoard(nameCandidates),
  ];
  return texts.slice(0, level).map((text, i) => ({ level: i + 1, title: HINT_TITLES[i], text }));
}
