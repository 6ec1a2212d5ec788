import { groupedBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import type { Progress, Runner, Task } from '../../base/task.ts';
import { guessLimitOf, requireOrdinary, variantOf, type Rules } from '../../rules/rules.ts';
import { lettersOf } from '../../rules/word.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { PlayedGame } from '../../solver/play-game.ts';
import { hasWord } from '../../words/word-list.ts';
import type { BacktestQuestion } from './backtest.ts';
import { playEach } from './evaluate.ts';
import { summarize, type Evaluation } from './evaluation.ts';

/**
 * Plays bare words. One that the list lacks is not played: it is lost and unsolved, and in no other figure.
 * @param advisorFor It differs between words where the game gives their first letter.
 */
export function* replayWords(
  advisorFor: (word: string) => Advisor,
  rules: Rules,
  words: readonly string[],
  { from, bitsOnly, opener, exact }: BacktestQuestion,
  { report, scheduler }: Runner<Progress>,
): Task<Evaluation> {
  requireOrdinary(rules, 'A replay of answers');
  if (from ?? bitsOnly)
    throw new InputError('bad-file', 'There are no dated puzzles in that file, only words.');
  const byAdvice = groupedBy(
    words.toSorted(),
    (word) => variantOf(rules).givesFirstLetter && lettersOf(word)[0],
  );
  let [played, lacking]: PlayedGame[][] = [[], []];
  for (const own of byAdvice.values()) {
    const advisor = advisorFor(own[0]);
    const { list } = advisor.game;
    const isListed = (word: string): boolean => hasWord(list, list.answers, word);
    lacking = lacking.concat(
      own.filter((word) => !isListed(word)).map((word) => ({ answers: [word], guesses: [] })),
    );
    const before = played.length + lacking.length;
    const hidden = own.filter(isListed).map((word) => [word]);
    const onProgress = ({ done }: Progress): void => report?.({ done: before + done, total: words.length });
    played = played.concat(
      yield* playEach(advisor, hidden, { opener, exact }, { scheduler, report: onProgress }),
    );
  }
  if (played.length === 0) throw new InputError('bad-file', 'None of the answers is on the list.');
  const { games, lost, ...rest } = summarize(played, guessLimitOf(rules));
  return {
    ...rest,
    games: games + lacking.length,
    lost: lost + lacking.length,
    unsolved: lacking.length,
    played: [...played, ...lacking],
  };
}
