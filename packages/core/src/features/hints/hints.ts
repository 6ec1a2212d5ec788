import { formatChance, paragraph, t } from '../../base/index.ts';
import { hasRepeat, lettersOf, type Alphabet } from '../../rules/index.ts';
import type { Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import type { Assessment } from '../advice/assess.ts';
import { isBetter, isRiskier } from '../advice/compare.ts';
import { describeWarning } from '../advice/figures.ts';
import { describeCandidatesSimply } from '../advice/simple-wording.ts';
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

/** Each hint gives away more than the one before. The command line and the library group them into these levels. */
const LEVELS = [1, 2, 2, 3, 3, 4, 5];

export const hintsFor = ({ hasOperators }: Alphabet): Omit<Hint, 'text'>[] =>
  [
    t('Words left'),
    hasOperators ? t('Operators') : t('Vowels'),
    t('A repeated letter'),
    t('A useful letter'),
    t('The first missing letter'),
    t('A good guess'),
    t('The possible answers'),
  ].map((title, i) => ({ title, level: LEVELS[i] }));

export const HINT_COUNT = LEVELS.length;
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
  /** It is on unless it is given. */
  readonly showsDetails?: boolean;
}

function judgeIdea(
  idea: Assessment,
  { ranking, showsDetails = true }: HintSources,
  alphabet: Alphabet,
): string {
  const [best, { figures, fits }] = [ranking?.suggestions.at(0), idea];
  const fit = t('{word} {fits, select, true {fits} other {does not fit}} the clues.', {
    word: alphabet.display(idea.word),
    fits,
  });
  const warning = describeWarning(idea, best, alphabet, { namesBest: false, showsDetails });
  if (warning || figures?.expectedGuesses === undefined || best?.expectedGuesses === undefined)
    return paragraph(fit, warning);
  const cost = figures.expectedGuesses - best.expectedGuesses;
  if (cost < 0.005 || !isBetter(best, figures)) return paragraph(fit, t('It is as good as any guess found.'));
  return paragraph(
    fit,
    t(
      'It is {grade, select, excellent {an excellent} strong {a strong} fair {a fair} other {a weak}} guess.',
      { grade: gradeOfCost(cost) },
    ),
    showsDetails && t('It is {cost, number, ::.00} guesses behind the best found.', { cost }),
  );
}

export const vowelsIn = (word: string): number => word.normalize('NFD').match(/[aeiou+*/-]/g)?.length ?? 0;

export const agreesWith = (clues: AnswerClues, word: string): boolean =>
  vowelsIn(word) === clues.vowels.value &&
  hasRepeat(word) === clues.hasRepeat.value &&
  lettersOf(word)[clues.place] === clues.letter.value;

/** A fact that is not certain comes with its chance, which may be well under a half. */
const withOdds = ({ chance }: Likeliest<unknown>, fact: string): string =>
  chance === 1 ? fact : t('{fact} (Best bet: {odds} chance.)', { odds: formatChance(chance), fact });

function describeVowels({ vowels }: AnswerClues, { hasOperators }: Alphabet): string {
  const count = vowels.value;
  const fact = hasOperators
    ? t('It has {count, plural, one {# operator} other {# operators}}.', { count })
    : t('It has {count, plural, one {# vowel} other {# vowels}}, not counting Y.', { count });
  return withOdds(vowels, fact);
}

const describeRepeat = ({ hasRepeat }: AnswerClues): string =>
  withOdds(hasRepeat, hasRepeat.value ? t('It has a repeated letter.') : t('It has no repeated letter.'));

/** A letter that is less likely than this is not worth trying. */
const WORTH_TRYING = 0.1;

function describeLetter(
  { usefulLetter }: AnswerClues,
  { unconfirmed }: BoardSummary,
  { display }: Alphabet,
): string {
  if (!usefulLetter) return t('You have played every letter that you need.');
  const [letter, { chance }] = [display(usefulLetter.letter), usefulLetter];
  if (chance < WORTH_TRYING)
    return t('No new letter is likely: you may have played every letter that you need.');
  if (unconfirmed) return t('Try {letter}.', { letter });
  return chance === 1
    ? t('Try {letter}: the answer has it.', { letter })
    : t(
        'Try {letter}. Of the letters that you have not played, it is the likeliest to be in the answer ({odds}).',
        { letter, odds: formatChance(chance) },
      );
}

function describePlace({ place, letter }: AnswerClues, { display }: Alphabet): string {
  const fact = t('It {place, plural, =1 {starts with {letter}} other {has {letter} in place #}}.', {
    place: place + 1,
    letter: display(letter.value),
  });
  return withOdds(letter, fact);
}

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
  return paragraph(
    t('Try {word}.', { word: display(word) }),
    isAtOdds && t('It does not follow every hint, but it narrows things down well.'),
  );
}

function nameCandidates({ candidates }: BoardSummary, count: number, { display }: Alphabet): string {
  const named = candidates.slice(0, Math.min(count, CANDIDATES_NAMED)).map(({ word }) => display(word));
  return t('{words}{more, plural, =0 {} other { and # more}}', {
    words: named.join(', '),
    more: count - named.length,
  });
}

/** Whether the hint after the first `given` may name the answer. Warning only when it does would give that away. */
export const nextHintTells = (given: number): boolean => given + 1 >= GUESS_HINT;

/** The first `count` hints, followed by the judgement of the player's idea if there is one. */
export function firstHints(count: number, sources: HintSources, alphabet: Alphabet): Hint[] {
  const { summary, clues, ranking, idea, showsDetails = true } = sources;
  const best = ranking?.suggestions.at(0);
  const { boards, weighted } = summary;
  const countWords = (board: BoardSummary): string =>
    showsDetails
      ? describeCandidates(board, weighted, alphabet, false)
      : describeCandidatesSimply(board, alphabet);
  const onEachBoard = (describe: (board: BoardSummary, i: number) => string): string =>
    boards
      .flatMap((board, i) => {
        const text = board.candidateCount === 0 ? countWords(board) : describe(board, i);
        return board.solved && boards.length > 1 ? [] : onBoard(i, boards.length, text);
      })
      .join(' ');
  const onClues = (describe: (clues: AnswerClues, board: BoardSummary) => string): string =>
    clues ? onEachBoard((board, i) => describe(clues[i]!, board)) : t('Thinking…');
  const noGuess = ranking && !ranking.opener ? t('There is no guess to suggest.') : t('Thinking…');
  const texts = [
    onEachBoard(countWords),
    onClues((each) => describeVowels(each, alphabet)),
    onClues(describeRepeat),
    onClues((each, board) => describeLetter(each, board, alphabet)),
    onClues((each) => describePlace(each, alphabet)),
    best ? describeGuess(ranking!, sources, alphabet) : noGuess,
    onEachBoard((board) =>
      nameCandidates(board, showsDetails ? board.candidateCount : board.plausibleCount, alphabet),
    ),
  ];
  const hints = texts.slice(0, count).map((text, i) => ({ ...hintsFor(alphabet)[i], text }));
  if (!idea) return hints;
  const text = judgeIdea(idea, sources, alphabet);
  return [...hints, { level: IDEA_LEVEL, title: t('Your idea'), text, isIdea: true }];
}

export const hintsUpTo = (level: number): number => LEVELS.filter((each) => each <= level).length;

/** The hints of each level up to this one. The judgement of an idea takes the place of its level's other hints. */
export function hintsByLevel(level: number, sources: HintSources, alphabet: Alphabet): Hint[][] {
  const hints = firstHints(hintsUpTo(level), sources, alphabet);
  const wanted = hints.filter((hint) => !sources.idea || hint.isIdea || hint.level !== IDEA_LEVEL);
  return Array.from({ length: level }, (_, i) => wanted.filter((hint) => hint.level === i + 1));
}

export const titleOfLevel = (hints: readonly Pick<Hint, 'title'>[]): string =>
  hints.map(({ title }, i) => (i === 0 ? title : title.toLowerCase())).join(' and ');
