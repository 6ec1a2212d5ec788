import type { Advisor } from '../analysis/advisor.ts';
import { assess } from '../analysis/assess.ts';
import { backtest } from '../analysis/backtest.ts';
import { searchBook } from '../analysis/book-search.ts';
import { evaluate } from '../analysis/evaluate.ts';
import { findWords, wordsBehind } from '../analysis/find.ts';
import { answerGuess } from '../analysis/practice.ts';
import { planProof, rateOpener } from '../analysis/proof.ts';
import { rank } from '../analysis/rank.ts';
import { review } from '../analysis/review.ts';
import { solve } from '../analysis/solve.ts';
import { survey } from '../analysis/survey.ts';
import type { IsoDate } from '../basics/calendar.ts';
import type { Task } from '../basics/task.ts';
import { usualLength } from '../dictionary/word-file.ts';
import { formatRecord, summarizePast } from '../past-answers/record.ts';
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
    const {
      files,
      resolver,
      host: { now, openerStorage },
    } = this;
    if (request.kind === 'inspectWords') {
      const file = files.words(request.file, alphabetOf(request.setup));
      const counts = Object.fromEntries([...file.byLength].map(([length, words]) => [length, words.length]));
      return { length: usualLength(file), counts, notes: file.notes };
    }
    if (request.kind === 'inspectPast') {
      const { past, notes } = files.past(request.file, request.dateOrder);
      return { ...summarizePast(past), record: formatRecord(past), notes };
    }
    if (request.kind === 'backtest') {
      const { setup, games } = request;
      const advisorOn = (date: IsoDate): Advisor =>
        resolver.resolve({ setup: withPast(setup, { past: setup.words.past, date }) });
      return yield* backtest(advisorOn, files.past(games, setup.words.dateOrder).past, request, onUpdate);
    }

    const advisor = resolver.resolve(request, openerStorage);
    switch (request.kind) {
      case 'load':
        return true;
      case 'survey':
        return survey(advisor, request);
      case 'rank':
        return yield* rank(advisor, request, now, onUpdate);
      case 'assess':
        return yield* assess(advisor, request, now, onUpdate);
      case 'solve':
        return yield* solve(advisor, request);
      case 'evaluate':
        return yield* evaluate(advisor, request, onUpdate);
      case 'review':
        return yield* review(advisor, request, now);
      case 'find':
        return findWords(advisor, request);
      case 'behind':
        return wordsBehind(advisor, request);
      case 'move':
        return answerGuess(advisor, request);
      case 'planProof':
        return yield* planProof(advisor);
      case 'rateOpener':
        return yield* rateOpener(advisor, request);
      case 'searchBook':
        return yield* searchBook(advisor, request);
    }
  }
}
