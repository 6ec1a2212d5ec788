import { badFile, badOption, groupedBy, SINGLE_THREAD } from '../../base/index.ts';
import type { IsoDate, Progress, Runner, Task } from '../../base/index.ts';
import { guessLimitOf, lengthOf, lettersOf, requireOrdinary, variantOf } from '../../rules/index.ts';
import type { Rules } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { openingFor, playGames, type PlayedGame } from '../../solver/play-game.ts';
import { datedInOrder, type PastAnswers } from '../../words/past-answers/record.ts';
import { hasWord } from '../../words/word-list.ts';
import { playEach, type EvaluateQuestion } from './evaluate.ts';
import { summarize, type Evaluation } from './evaluation.ts';

type BacktestOptions = Pick<EvaluateQuestion, 'opener' | 'exact'> & {
  /** Only scores the chances of the answers, and plays no game. */
  readonly bitsOnly?: boolean;
};

export type BacktestQuestion = BacktestOptions & { readonly from?: IsoDate };

export type MonthQuestion = BacktestOptions & {
  readonly puzzles: readonly (readonly [IsoDate, string])[];
};

/** Gives an advisor that knows only the answers before the date. */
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
  if (dated.length === 0) throw badFile(`There are no dated puzzles to play${from && ` from ${from} on`}.`);
  const { game } = advisorOn(firstOfMonth(dated[0][0]));
  requireOrdinary(game.rules, 'A replay of dated puzzles');
  if (game.list.index.length !== lengthOf(dated[0][1])) throw badOption('Dated puzzles have five letters.');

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
  if (from ?? bitsOnly) throw badFile('There are no dated puzzles in that file, only words.');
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
  if (played.length === 0) throw badFile('None of the answers is on the list.');
  const { games, lost, ...rest } = summarize(played, guessLimitOf(rules));
  return {
    ...rest,
    games: games + lacking.length,
    lost: lost + lacking.length,
    unsolved: lacking.length,
    played: [...played, ...lacking],
  };
}
