import type { Advisor } from '../analysis/advisor.ts';
import { ANALYSES } from '../analysis/analyses.ts';
import { backtest } from '../analysis/backtest.ts';
import type { IsoDate } from '../basics/calendar.ts';
import type { Task } from '../basics/task.ts';
import { usualLength } from '../dictionary/word-file.ts';
import { noteOnSchedule, untilToday } from '../past-answers/record.ts';
import { alphabetOf, withPast } from '../setup/setup.ts';
import { Files } from './files.ts';
import type { Host } from './host.ts';
import type { Request, RequestKind, Result, Update } from './requests.ts';
import { Resolver } from './resolver.ts';

/** Answers requests, each by one function of `analysis/`, and owns the caches that make the next one quick. */
export class Engine {
  private readonly files: Files;
  private readonly resolver: Resolver;

  constructor(private readonly host: Host) {
    this.files = new Files(host);
    this.resolver = new Resolver(this.files, host.cacheMegabytes);
  }

  /** Makes a user's file known by the name that setups and requests call it. */
  giveFile(name: string, bytes: Uint8Array): void {
    this.files.give(name, bytes);
  }

  run<K extends RequestKind>(request: Request<K>, onUpdate?: (update: Update<K>) => void): Task<Result<K>>;
  *run(request: Request, onUpdate?: (update: Update) => void): Task<Result> {
    const { files, resolver, host } = this;
    if (request.kind === 'inspectWords') {
      const file = files.words(request.file, alphabetOf(request.setup));
      const length = usualLength(file);
      return { length, count: file.byLength.get(length)!.size, hasCounts: file.hasCounts, notes: file.notes };
    }
    if (request.kind === 'inspectPast') {
      const { past, notes } = files.past(request.file, request.dateOrder);
      return {
        past: untilToday(past, request.today),
        notes: [...notes, ...noteOnSchedule(request.file, past, request.today)],
      };
    }
    if (request.kind === 'backtest') {
      const { setup, games } = request;
      const advisorOn = (date: IsoDate): Advisor =>
        resolver.resolve({ setup: withPast(setup, { past: setup.words.past, date }) });
      return yield* backtest(advisorOn, files.past(games, setup.words.dateOrder).past, request, onUpdate);
    }

    const advisor = resolver.resolve(request, host.openerStorage);
    const answer = ANALYSES[request.kind](advisor, request as never, { now: host.now, report: onUpdate });
    return answer !== true && 'next' in answer ? yield* answer : answer;
  }
}
