import { InputError } from '../basics/input-error.ts';
import type { Runner, Task } from '../basics/task.ts';
import { hasWord } from '../dictionary/word-list.ts';
import { requireOrdinary } from '../rules/rules.ts';
import type { Advisor } from './advisor.ts';
import type { BacktestQuestion } from './backtest.ts';
import { playEach } from './evaluate.ts';
import type { Progress } from './evaluate.ts';
import { summarize } from './evaluation.ts';
import type { Evaluation, PlayedGame } from './evaluation.ts';

/**
 * Plays bare words. One that the list lacks is not played: it is lost and unsolved, and in no other figure.
 * @param advisorFor It differs between words where the game gives their first letter.
 */
export function* replayWords(
  advisorFor: (word: string) => Advisor,
  words: readonly string[],
  { from, bitsOnly, opener, exact }: BacktestQuestion,
  { report, crew }: Runner<Progress>,
): Task<Evaluation> {
  if (from ?? bitsOnly)
    throw new InputError('bad-file', 'There are no dated puzzles in that file, only words.');
  let played: PlayedGame[] = [];
  let lacking: PlayedGame[] = [];
  const left = words.toSorted();
  let limit = 0;
  while (left.length > 0) {
    const advisor = advisorFor(left[0]);
    const { list, rules } = advisor.game;
    requireOrdinary(rules, 'A replay of answers');
    limit = advisor.game.limit;
    const others = left.findIndex((word, i) => i > 0 && !word.startsWith(rules.startsWith ?? ''));
    const own = left.splice(0, others < 0 ? left.length : others);
    const isListed = (word: string): boolean => hasWord(list, list.answers, word);
    lacking = lacking.concat(
      own.filter((word) => !isListed(word)).map((word) => ({ answers: [word], guesses: [] })),
    );
    const before = played.length + lacking.length;
    const hidden = own.filter(isListed).map((word) => [word]);
    played = played.concat(
      yield* playEach(
        advisor,
        hidden,
        { opener, exact },
        { crew, report: ({ done }) => report?.({ done: before + done, total: words.length }) },
      ),
    );
  }
  if (played.length === 0) throw new InputError('bad-file', 'None of the answers is on the list.');
  const { games, lost, ...rest } = summarize(played, limit);
  return {
    ...rest,
    games: games + lacking.length,
    lost: lost + lacking.length,
    unsolved: lacking.length,
    played: [...played, ...lacking],
  };
}
