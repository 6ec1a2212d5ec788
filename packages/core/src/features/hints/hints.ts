import { countOf, formatChance } from '../../base/index.ts';
import { hasRepeat, lettersOf, PLAIN_ALPHABET, type Alphabet } from '../../rules/index.ts';
import type { Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import type { Assessment } from '../advice/assess.ts';
import { isBetter, isRiskier } from '../advice/compare.ts';
import { describeWarning } from '../advice/figures.ts';
import type { BoardSummary, PositionSummary, UsefulLetter } from '../advice/summary.ts';
import { describeCandidates, onBoard } from '../advice/wording.ts';
import { gradeOfCost } from '../review/scores.ts';

/** The likeliest value. Its chance is 1 only where every word agrees. */
export interface Likeliest<T> {
  readonly value: T;
  readonly chance: number;
}

/** What can be said of an answer without naming it. */
export interface AnswerClues {
  /** The number of vowels, or of operators in an equation. */
  readonly vowels: Likeliest<number>;
  readonly hasRepeat: Likeliest<boolean>;
  /** The first place, counted from 0, whose letter the rows do not show, and that letter. */
  readonly place: number;
  readonly letter: Likeliest<string>;
  /** The unplayed letter that is likeliest to be in the answer. */
  readonly usefulLetter?: UsefulLetter;
  /** In practice the clues are facts, so a hinted guess must be one of these words, which agree with them all. */
  readonly agreeing?: readonly string[];
}

/** Each hint gives away more than the one before. The command line and the library group them into levels. */
export const hintsFor = ({ hasOperators }: Alphabet): Omit<Hint, 'text'>[] => [
  { title: 'Words left', level: 1 },
  { title: hasOperators ? 'Operators' : 'Vowels', level: 2 },
  { title: 'A repeated letter', level: 2 },
  { title: 'A useful letter', level: 3 },
  { title: 'The first missing letter', level: 3 },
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
    cost < 0.005 || !isBetter(best, idea.figures)
      ? 'as good as any guess found'
      : `${gradeOfCost(cost)}, ${cost.toFixed(2)} guesses behind the best found`;
  return `${fit}. It is ${grade}.`;
}

export const vowelsIn = (word: string): number => word.normalize('NFD').match(/[aeiou+*/-]/g)?.length ?? 0;

export const agreesWith = (clues: AnswerClues, word: string): boolean =>
  vowelsIn(word) === clues.vowels.value &&
  hasRepeat(word) === clues.hasRepeat.value &&
  lettersOf(word)[clues.place] === clues.letter.value;

const asLikely = ({ chance }: Likeliest<unknown>, claim: string): string =>
  chance === 1 ? `It ${claim}.` : `Most likely it ${claim} (${formatChance(chance)}).`;

/** A letter that is less likely than this is not worth trying. */
const WORTH_TRYING = 0.1;

function describeLetter(
  { usefulLetter }: AnswerClues,
  { unconfirmed }: BoardSummary,
  { display }: Alphabet,
): string {
  if (!usefulLetter) return 'You have played every letter that you need.';
  const { letter, chance } = usefulLetter;
  if (chance < WORTH_TRYING)
    return 'No new letter is likely: you may have played every letter that you need.';
  if (unconfirmed) return `Try ${display(letter)}.`;
  return `Try ${display(letter)}: ${chance === 1 ? 'the answer has it' : `the chance that the answer has it is ${formatChance(chance)}`}.`;
}

const describePlace = ({ place, letter }: AnswerClues, { display }: Alphabet): string =>
  asLikely(
    letter,
    place === 0
      ? `starts with ${display(letter.value)}`
      : `has ${display(letter.value)} in place ${place + 1}`,
  );

/** A good guess may go against the earlier hints, and then it needs a reason. */
function describeGuess(
  ranking: Ranking,
  { summary, clues = [], standIn }: HintSources,
  { display }: Alphabet,
): string {
  const [best] = ranking.suggestions;
  const open = clues.filter(
    (each, board): each is AnswerClues => each !== undefined && !summary.boards[board].solved,
  );
  const safe = [standIn ?? [], ranking.suggestions]
    .flat()
    .filter((each) => !isRiskier(each, best))
    .map(({ word }) => word);
  const agreeing = open.flatMap((each) => each.agreeing ?? []);
  const word =
    agreeing.length === 0 ? safe[0] : (safe.find((each) => agreeing.includes(each)) ?? agreeing[0]);
  const isAtOdds = open.length === 1 && !agreesWith(open[0], word);
  return `Try ${display(word)}.${isAtOdds ? ' It does not follow every hint, but it tests useful letters.' : ''}`;
}

function nameCandidates({ candidates, candidateCount }: BoardSummary, alphabet: Alphabet): string {
  const named = candidates.slice(0, CANDIDATES_NAMED).map(({ word }) => alphabet.display(word));
  return (
    named.join(', ') + (candidateCount > named.length ? ` and ${candidateCount - named.length} more` : '')
  );
}

/** Whether the hint after the first `given` may name the answer. Warning only when it does would give that away. */
export const nextHintTells = (given: number): boolean => given + 1 >= GUESS_HINT;

/** The first `count` hints, followed by the judgement of the player's idea if there is one. */
export function firstHints(count: number, sources: HintSources, alphabet: Alphabet): Hint[] {
  const { summary, clues, ranking, idea } = sources;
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
  const onClues = (describe: (clues: AnswerClues, board: BoardSummary) => string): string =>
    clues ? onEachBoard((board, i) => describe(clues[i]!, board)) : 'Thinking…';
  const countVowels = (count: number): string =>
    alphabet.hasOperators ? countOf(count, 'operator') : `${countOf(count, 'vowel')}, not counting Y`;
  const noGuess = ranking && !ranking.opener ? 'There is no guess to suggest.' : 'Thinking…';
  const texts = [
    onEachBoard(countWords),
    onClues(({ vowels }) => asLikely(vowels, `has ${countVowels(vowels.value)}`)),
    onClues(({ hasRepeat }) => asLikely(hasRepeat, `has ${hasRepeat.value ? 'a' : 'no'} repeated letter`)),
    onClues((each, board) => describeLetter(each, board, alphabet)),
    onClues((each) => describePlace(each, alphabet)),
    best ? describeGuess(ranking!, sources, alphabet) : noGuess,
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
