// What a guess will find out, and whether an obscure word would do clearly better than an everyday one.
import type { Budget, Task } from '../../base/index.ts';
import { hiddenWordsOf, type Row } from '../../rules/index.ts';
import { Advisor } from '../../solver/advisor.ts';
import type { Outlook } from '../../solver/strategies/strategy.ts';
import { turnAfter, type Turn } from '../../solver/turn.ts';
import { playOf } from '../../solver/variant-play.ts';
import { isBetter, isRiskier } from './compare.ts';
import { knownLettersOf } from './summary.ts';

/** The words that are counted are those that could really be the answer. */
export function outlookOf({ boards, advisor: { game } }: Turn, word: string): Outlook {
  const [position] = boards;
  const known = boards.map(knownLettersOf).join('');
  const words = boards.flatMap(({ plausible }) => plausible.map((id) => game.wordAt(id)));
  // A letter that was played before is tested again if the guess repeats it, and only some of the words do.
  const repeats = (text: string, letter: string): boolean => text.indexOf(letter) < text.lastIndexOf(letter);
  const tests = [...new Set(word)].filter((letter) =>
    known.includes(letter)
      ? repeats(word, letter) && new Set(words.map((each) => repeats(each, letter))).size > 1
      : words.some((each) => each.includes(letter)),
  );
  if (hiddenWordsOf(game.rules) !== 1) return { tests };
  const misses = position.plausible.filter((id) => game.wordAt(id) !== word);
  const sizes = position.partition(word, misses).map(({ words }) => words.length * position.chanceOf(words));
  return { tests, leaves: sizes.reduce((sum, each) => sum + each, 0) / (position.chanceOf(misses) || 1) };
}

/** An obscure word must save this many guesses on average to be worth showing. */
const CLEAR_SAVING = 0.1;
/** The budget for each of the two searches below. */
const NODES = 150_000;

export interface RarerGuess {
  readonly word: string;
  /** It wins notably more often. Otherwise it is only quicker. */
  readonly isSafer: boolean;
}

/**
 * Finds an obscure word that is clearly better than the everyday `word`. The advisor must be one for all words, so
 * that both are rated against the same answers.
 */
export function* rarerGuess(
  advisor: Advisor,
  { rows, word }: { rows: readonly Row[]; word: string },
): Task<RarerGuess | null> {
  const { game } = advisor;
  const turn = turnAfter(advisor, rows);
  if (!turn || turn.isUnconfirmed || !playOf(game).canRate(turn.boards)) return null;
  const budget = (): Budget => game.nodeBudget(NODES);
  const best = (yield* advisor.rank(turn.boards, 1, budget())).suggestions.at(0);
  if (best?.expectedGuesses === undefined || game.list.isEveryday(game.idOf(best.word))) return null;
  const everyday = yield* advisor.rate(turn.boards[0], word, budget());
  // An unfinished search may have missed the best play after the everyday word.
  if (!everyday?.exact || !isBetter(best, everyday)) return null;
  const isSafer = isRiskier(everyday, best);
  const isClear = isSafer || everyday.expectedGuesses! - best.expectedGuesses >= CLEAR_SAVING;
  return isClear ? { word: best.word, isSafer } : null;
}
