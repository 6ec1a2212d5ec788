import type { IsoDate } from '../../base/calendar.ts';
import { InputError } from '../../base/errors.ts';
import { SINGLE_THREAD, type Progress, type Runner, type Task } from '../../base/task.ts';
import { requireOrdinary } from '../../rules/rules.ts';
import { lengthOf } from '../../rules/word.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { openingFor, playGames, type PlayedGame } from '../../solver/play-game.ts';
import { datedInOrder, type PastAnswers } from '../../words/past-answers/record.ts';
import type { EvaluateQuestion } from './evaluate.ts';
import { summarize, type Evaluation } from './evaluation.ts';

type Manner = Pick<EvaluateQuestion, 'opener' | 'exact'> & {
  /** Only scores the chances of the answers, and plays no game. */
  readonly bitsOnly?: boolean;
};

export type BacktestQuestion = Manner & { readonly from?: IsoDate };

export type MonthQuestion = Manner & {
  readonly puzzles: readonly (readonly [IsoDate, string])[];
};

/** Knows the answers before the date, and no others. */
type AdvisorOn = (date: IsoDate) => Advisor;

const firstOfMonth = (date: IsoDate): IsoDate => `${date.slice(0, 8)}01`;

function surpriseAt({ game, listInfo }: Advisor, date: IsoDate, answer: string): number | undefined {
  const start = game.after([]);
  const id = game.list.index.idOf(answer) ?? -1;
  if (!start.candidates.includes(id)) return undefined;
  return -Math.log2(listInfo.chanceOn?.(date, answer) ?? start.shareOf([id]));
}

/** The opener is chosen from what was known on the first of the month. */
export function* replayMonth(
  advisorOn: AdvisorOn,
  { puzzles, opener, exact, bitsOnly }: MonthQuestion,
): Task<PlayedGame[]> {
  const atStart = advisorOn(firstOfMonth(puzzles[0][0]));
  const played: PlayedGame[] = [];
  for (const [date, answer] of puzzles) {
    played.push({ answers: [answer], guesses: [], date, bits: surpriseAt(atStart, date, answer) });
    yield;
  }
  if (bitsOnly) return played;
  const opening = yield* openingFor(atStart, { opener, exact });
  for (const [i, [date, answer]] of puzzles.entries()) {
    const [game] = yield* playGames(advisorOn(date), { hidden: [[answer]], opening, exact });
    played[i] = { ...played[i], ...game };
  }
  return played;
}

/** Replays dated puzzles. */
export function* backtest(
  advisorOn: AdvisorOn,
  all: PastAnswers,
  { from = '', opener, exact, bitsOnly }: BacktestQuestion,
  { report, scheduler = SINGLE_THREAD }: Runner<Progress>,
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
  yield* scheduler<MonthQuestion, PlayedGame[]>({
    kind: 'replayMonth',
    next() {
      const month = months.shift();
      return month === undefined
        ? month
        : { puzzles: dated.filter(([date]) => firstOfMonth(date) === month), opener, exact, bitsOnly };
    },
    runLocally: (part) => replayMonth(advisorOn, part),
    take(games) {
      played.push(...games);
      report?.({ done: played.length, total: dated.length });
    },
  });
  played.sort((a, b) => (a.date! < b.date! ? -1 : 1));
  const scores = played.flatMap(({ bits }) => bits ?? []);
  const bits = scores.length === 0 ? undefined : scores.reduce((sum, each) => sum + each, 0) / scores.length;
  return { ...summarize(played, game.limit), bits };
}
