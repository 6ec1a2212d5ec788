import { hasRepeat, hiddenWordsOf, lettersOf, type Row } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { fallbackTurn, positionsAfter } from '../../solver/turn.ts';
import { reveal } from '../practice/practice.ts';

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
  readonly firstLetter: Likeliest<string>;
}

type Weighed = readonly (readonly [word: string, weight: number])[];

function likeliest<T>(words: Weighed, clueOf: (word: string) => T): Likeliest<T> {
  const weights = new Map<T, number>();
  for (const [word, weight] of words) {
    const value = clueOf(word);
    weights.set(value, (weights.get(value) ?? 0) + weight);
  }
  const [[value, most], ...others] = [...weights].sort(([, a], [, b]) => b - a);
  const total = others.reduce((sum, [, weight]) => sum + weight, most);
  return { value, chance: others.length === 0 ? 1 : Math.min(most / total, 1 - Number.EPSILON) };
}

const cluesOf = (words: Weighed): AnswerClues => ({
  vowels: likeliest(words, (word) => word.normalize('NFD').match(/[aeiou+*/-]/g)?.length ?? 0),
  hasRepeat: likeliest(words, hasRepeat),
  firstLetter: likeliest(words, (word) => lettersOf(word)[0]),
});

/** Gives the clues for each board that a word fits. With a practice game's seed, they describe its hidden words. */
export function answerClues(
  advisor: Advisor,
  { rows, seed }: { rows: readonly Row[]; seed?: number },
): (AnswerClues | undefined)[] {
  if (seed !== undefined && hiddenWordsOf(advisor.game.rules) > 0)
    return reveal(advisor, { rows, seed }).map((word) => cluesOf([[word, 1]]));
  return positionsAfter(advisor.game, rows).map((listed) => {
    const { game, candidates } = fallbackTurn(advisor, listed)?.boards[0] ?? listed;
    const words = candidates.map((id) => [game.partitioner.wordAt(id), game.chanceOf(id)] as const);
    return words.length === 0 ? undefined : cluesOf(words);
  });
}
