import type { IsoDate } from '../basics/calendar.ts';
import { InputError } from '../basics/input-error.ts';
import type { Task } from '../basics/task.ts';
import { datedInOrder } from '../past-answers/record.ts';
import type { PastAnswers } from '../past-answers/record.ts';
import type { Game } from '../position/position.ts';
import { requireOrdinary } from '../rules/rules.ts';
import { lengthOf } from '../rules/word.ts';
import type { Advisor } from './advisor.ts';
import type { EvaluateQuestion, Progress } from './evaluate.ts';
import { summarize } from './evaluation.ts';
import type { Evaluation, PlayedGame } from './evaluation.ts';
import { chooserFor, playGame } from './play-game.ts';
import type { Chooser } from './play-game.ts';

export type BacktestQuestion = Pick<EvaluateQuestion, 'opener' | 'exact'> & { readonly from?: IsoDate };

/**
 * Replays dated puzzles. The opener is chosen afresh on the first of each month, from what was known then.
 * @param advisorOn Knows the answers before the date, and no others.
 */
export function* backtest(
  advisorOn: (date: IsoDate) => Advisor,
  puzzles: PastAnswers,
  { from = '', opener, exact }: BacktestQuestion,
  onProgress?: (progress: Progress) => void,
): Task<Evaluation> {
  const dated = datedInOrder(puzzles).filter(([date]) => date >= from);
  if (dated.length === 0)
    throw new InputError('bad-file', `There are no dated puzzles to play${from && ` from ${from} on`}.`);
  let current: { game: Game; choose: Chooser } | undefined;
  const seatOn = (date: IsoDate): NonNullable<typeof current> => {
    const advisor = advisorOn(date);
    const { game } = advisor;
    requireOrdinary(game.rules, 'A replay of dated puzzles');
    if (game.list.index.length !== lengthOf(dated[0][1]))
      throw new InputError('bad-option', 'Dated puzzles have five letters.');
    return (current = current?.game === game ? current : { game, choose: chooserFor(advisor, exact) });
  };
  const openers = new Map<IsoDate, string>();
  const played: PlayedGame[] = [];
  for (const [date, answer] of dated) {
    const month = `${date.slice(0, 8)}01`;
    if (!openers.has(month)) {
      const { game, choose } = seatOn(month);
      openers.set(month, game.parseWord(opener ?? (yield* choose([], [game.after([])]))!));
    }
    const { game, choose } = seatOn(date);
    const { rows, answers } = yield* playGame(game, [answer], [openers.get(month)!], choose);
    played.push({ answers, guesses: rows.map(({ guess }) => guess), date });
    onProgress?.({ done: played.length, total: dated.length });
    yield;
  }
  return summarize(played, current!.game.limit);
}
