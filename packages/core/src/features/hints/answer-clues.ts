import { hasRepeat, hiddenWordsOf, lettersOf, type Row } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { Position } from '../../solver/position/position.ts';
import { fallbackTurn, positionsAfter } from '../../solver/turn.ts';
import { knownLettersOf, usefulLetterOf } from '../advice/summary.ts';
import { reveal } from '../practice/practice.ts';
import { agreesWith, vowelsIn, type AnswerClues, type Likeliest } from './hints.ts';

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

function cluesOf(position: Position, words: Weighed): AnswerClues {
  const { game, attempts } = position;
  const isShown = (place: number): boolean =>
    (place === 0 && game.rules.startsWith !== undefined) ||
    attempts.some(({ feedback }) => feedback[place] === 'correct');
  const place = Math.max(
    0,
    lettersOf(words[0][0]).findIndex((_, at) => !isShown(at)),
  );
  return {
    vowels: likeliest(words, vowelsIn),
    hasRepeat: likeliest(words, hasRepeat),
    place,
    letter: likeliest(words, (word) => lettersOf(word)[place]),
    usefulLetter: usefulLetterOf(position),
  };
}

function cluesOfHidden(position: Position, hidden: string): AnswerClues {
  const { game, candidates } = position;
  const clues = cluesOf(position, [[hidden, 1]]);
  const useful = lettersOf(hidden).findLast((letter) => !knownLettersOf(position).includes(letter));
  const agrees = (word: string): boolean => agreesWith(clues, word) && word.includes(useful ?? '');
  const agreeing = game
    .suggestible(candidates, true)
    .map((id) => game.wordAt(id))
    .filter(agrees);
  return {
    ...clues,
    usefulLetter: useful === undefined ? undefined : { letter: useful, chance: 1 },
    agreeing: agreeing.length > 0 ? agreeing : [hidden],
  };
}

/** Gives the clues for each board that a word fits. With a practice game's seed, they describe its hidden words. */
export function answerClues(
  advisor: Advisor,
  { rows, seed }: { rows: readonly Row[]; seed?: number },
): (AnswerClues | undefined)[] {
  const positions = positionsAfter(advisor.game, rows);
  if (seed !== undefined && hiddenWordsOf(advisor.game.rules) > 0)
    return reveal(advisor, { rows, seed }).map((word, board) => cluesOfHidden(positions[board], word));
  return positions.map((listed) => {
    const position = fallbackTurn(advisor, listed)?.boards[0] ?? listed;
    const { game, candidates } = position;
    const words = candidates.map((id) => [game.wordAt(id), game.chanceOf(id)] as const);
    return words.length === 0 ? undefined : cluesOf(position, words);
  });
}
