import type { IsoDate } from '../basics/calendar.ts';
import { InputError } from '../basics/input-error.ts';
import { ALONE } from '../basics/task.ts';
import type { Runner, Task } from '../basics/task.ts';
import { datedInOrder } from '../past-answers/record.ts';
import type { PastAnswers } from '../past-answers/record.ts';
import { requireOrdinary } from '../rules/rules.ts';
import { lengthOf } from '../rules/word.ts';
import type { Advisor } from './advisor.ts';
import type { EvaluateQuestion, Progress } from './evaluate.ts';
import { summarize } from './evaluation.ts';
import type { Evaluation, PlayedGame } from './evaluation.ts';
import { chooserFor, playGames } from './play-game.ts';

export type BacktestQuestion = Pick<EvaluateQuestion, 'opener' | 'exact'> & { readonly from?: IsoDate };

export type MonthQuestion = Pick<EvaluateQuestion, 'opener' | 'exact'> & {
  readonly puzzles: readonly (readonly [IsoDate, string])[];
};

/** Knows the answers before the date, and no others. */
type AdvisorOn = (date: IsoDate) => Advisor;

const firstOfMonth = (date: IsoDate): IsoDate => `${date.slice(0, 8)}01`;

/** The opener is chosen from what was known on the first of the month. */
export function* replayMonth(
  advisorOn: AdvisorOn,
  { puzzles, opener, exact }: MonthQuestion,
): Task<PlayedGame[]> {
  const atStart = advisorOn(firstOfMonth(puzzles[0][0]));
  const first = atStart.game.parseWord(
    opener ?? (yield* chooserFor(atStart, exact)([], [atStart.game.after([])]))!,
  );
  const played: PlayedGame[] = [];
  for (const [date, answer] of puzzles) {
    const [game] = yield* playGames(advisorOn(date), { hidden: [[answer]], opener: first, exact });
    played.push({ ...game, date });
  }
  return played;
}

/** Replays dated puzzles. */
export function* backtest(
  advisorOn: AdvisorOn,
  all: PastAnswers,
  { from = '', opener, exact }: BacktestQuestion,
  { report, crew = ALONE }: Runner<Progress>,
): Task<Evaluation> {
  const dated = datedInOrder(all).filter(([date]) => date >= from);
  if (dated.length === 0)
    throw new InputError('bad-file', `There are no dated puzzles to play${from && ` from ${from} on`}.`);
  const { game } = advisorOn(firstOfMonth(dated[0][0]));
  requireOrdinary(game.rules, 'A replay of dated puzzles');
  if (game.list.index.length !== lengthOf(dated[0][1]))
    throw new InputError('bad-option', 'Dated puzzles have five letters.');

  const months = [...new Set(dated.map(([date]) => firstOfMonth(date)))];
  const played: PlayedGame[] = [];
  yield* crew<MonthQuestion, PlayedGame[]>({
    kind: 'replayMonth',
    next() {
      const month = months.shift();
      return month === undefined
        ? month
        : { puzzles: dated.filter(([date]) => firstOfMonth(date) === month), opener, exact };
    },
    here: (part) => replayMonth(advisorOn, part),
    take(games) {
      played.push(...games);
      report?.({ done: played.length, total: dated.length });
    },
  });
  return summarize(
    played.sort((a, b) => (a.date! < b.date! ? -1 : 1)),
    game.limit,
  );
}
