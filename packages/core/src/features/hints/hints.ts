import { countOf, formatChance } from '../../base/index.ts';
import { PLAIN_ALPHABET, type Alphabet } from '../../rules/index.ts';
import type { Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import type { Assessment } from '../advice/assess.ts';
import { describeWarning } from '../advice/figures.ts';
import type { BoardSummary, PositionSummary } from '../advice/summary.ts';
import { describeCandidates, onBoard } from '../advice/wording.ts';
import { gradeOfCost } from '../review/scores.ts';
import type { AnswerClues, Likeliest } from './answer-clues.ts';

/** Each hint gives away more than the one before. The command line and the library group them into levels. */
export const hintsFor = ({ hasOperators }: Alphabet): Omit<Hint, 'text'>[] => [
  { title: 'Words left', level: 1 },
  { title: hasOperators ? 'Operators' : 'Vowels', level: 2 },
  { title: 'A repeated letter', level: 2 },
  { title: 'A useful letter', level: 3 },
  { title: 'The first letter', level: 3 },
  { title: 'A good guess', level: 4 },
  { title: 'The candidates', level: 5 },
];

export const HINTS = hintsFor(PLAIN_ALPHABET);
export const HINT_COUNT = HINTS.length;
export const GUESS_HINT = HINT_COUNT - 1;
export const IDEA_LEVEL = 2;
const CANDIDATES_NAMED = 12;

export interface Hint {
  readonly level: number;
  readonly title: string;
  readonly text: string;
  readonly isIdea?: boolean;
}

export interface HintSources {
  readonly summary: PositionSummary;
  readonly clues?: readonly (AnswerClues | undefined)[];
  readonly ranking?: Ranking;
  /** The word to hint in place of an obscure best guess. */
  readonly standIn?: Suggestion;
  /** The player's own idea for a guess, if they have asked about one. */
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
      : `${gradeOfCost(cost)}, ${cost.toFixed(2)} guesses behind the best found`;
  return `${fit}. It is ${grade}.`;
}

const asLikely = ({ chance }: Likeliest<unknown>, claim: string): string =>
  chance === 1 ? `It ${claim}.` : `Most likely it ${claim} (${formatChance(chance)}).`;

function describeLetter({ usefulLetter, unconfirmed }: BoardSummary, alphabet: Alphabet): string {
  if (!usefulLetter) return 'You have played every letter that you need.';
  if (unconfirmed) return `Try ${alphabet.display(usefulLetter.letter)}.`;
  return `Try ${alphabet.display(usefulLetter.letter)}: the chance that the answer has it is ${formatChance(usefulLetter.chance)}.`;
}

function nameCandidates({ candidates, candidateCount }: BoardSummary, alphabet: Alphabet): string {
  const named = candidates.slice(0, CANDIDATES_NAMED).map(({ word }) => alphabet.display(word));
  return (
    named.join(', ') + (candidateCount > named.length ? ` and ${candidateCount - named.length} more` : '')
  );
}

/** Whether the hint after the first `given` names a word that is, or may well be, the answer. */
export function nextHintTells(given: number, summary: PositionSummary | undefined): boolean {
  const isNarrow = summary?.boards.some(
    ({ solved, likelyCount, candidateCount }) => !solved && (likelyCount || candidateCount) <= 2,
  );
  return given + 1 === HINT_COUNT || (given + 1 === GUESS_HINT && isNarrow === true);
}

/** The first `count` hints, followed by the judgement of the player's idea if there is one. */
export function firstHints(count: number, sources: HintSources, alphabet: Alphabet): Hint[] {
  const { summary, clues, ranking, standIn, idea } = sources;
  const best = ranking?.suggestions.at(0);
  const { boards, weighted } = summary;
  const countWords = (board: BoardSummary): string => describeCandidates(board, weighted, alphabet, false);
  const onEachBoard = (describe: (board: BoardSummary, i: number) => string): string =>
    boards
      .flatMap((board, i) => {
        const text = board.candidateCount === 0 ? countWords(board) : describe(board, i);
        return board.solved && boards.length > 1 ? [] : onBoard(i, boards.length, text);
      })
      .join(' ');
  const onClues = (describe: (clues: AnswerClues) => string): string =>
    clues ? onEachBoard((_, i) => describe(clues[i]!)) : 'Thinking…';
  const countVowels = (count: number): string =>
    alphabet.hasOperators ? countOf(count, 'operator') : `${countOf(count, 'vowel')}, not counting Y`;
  const noGuess = ranking && !ranking.opener ? 'There is no guess to suggest.' : 'Thinking…';
  const texts = [
    onEachBoard(countWords),
    onClues(({ vowels }) => asLikely(vowels, `has ${countVowels(vowels.value)}`)),
    onClues(({ hasRepeat }) => asLikely(hasRepeat, `has ${hasRepeat.value ? 'a' : 'no'} repeated letter`)),
    onEachBoard((board) => describeLetter(board, alphabet)),
    onClues(({ firstLetter }) => asLikely(firstLetter, `starts with ${alphabet.display(firstLetter.value)}`)),
    best ? `Try ${alphabet.display((standIn ?? best).word)}.` : noGuess,
    onEachBoard((board) => nameCandidates(board, alphabet)),
  ];
  const hints = texts.slice(0, count).map((text, i) => ({ ...hintsFor(alphabet)[i], text }));
  if (!idea) return hints;
  const text = judgeIdea(idea, best, alphabet);
  return [...hints, { level: IDEA_LEVEL, title: 'Your idea', text, isIdea: true }];
}

export const hintsUpTo = (level: number): number => HINTS.filter((each) => each.level <= level).length;

/** The hints of each level up to this one. The judgement of an idea takes the place of its level's other hints. */
export function hintsByLevel(level: number, sources: HintSources, alphabet: Alphabet): Hint[][] {
  const hints = firstHints(hintsUpTo(level), sources, alphabet);
  const wanted = hints.filter((hint) => !sources.idea || hint.isIdea || hint.level !== IDEA_LEVEL);
  return Array.from({ length: level }, (_, i) => wanted.filter((hint) => hint.level === i + 1));
}

export const titleOfLevel = (hints: readonly Pick<Hint, 'title'>[]): string =>
  hints.map(({ title }, i) => (i === 0 ? title : title.toLowerCase())).join(' and ');
