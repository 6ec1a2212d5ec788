import type { IsoDate } from '../base/calendar.ts';
import { unlessBad } from '../base/errors.ts';
import type { Runner, Task } from '../base/task.ts';
import { backtest, replayMonth } from '../features/evaluate/backtest.ts';
import { replayWords } from '../features/evaluate/replay-words.ts';
import { readScreenshot } from '../features/screenshot/read-screenshot.ts';
import { alphabetOf, DEFAULT_SETUP, ordinarySetup, withFirstLetterOf, withPast } from '../game/setup.ts';
import type { Advisor } from '../solver/advisor.ts';
import { usualLength, wordsOfLength } from '../words/files/word-file.ts';
import { noteOnSchedule, untilToday } from '../words/past-answers/record.ts';
import { Files } from './files.ts';
import { withFirstLetter } from './first-letter.ts';
import { ANALYSES } from './handlers.ts';
import type { Host } from './host.ts';
import { openList } from './open-list.ts';
import { EnginePool } from './pool.ts';
import type { Request, RequestKind, Result, Update } from './protocol.ts';
import { Resolver } from './resolver.ts';
import { schedulerOf, type WorkerThreads } from './scheduler.ts';

/** Answers requests, each by one function of `analysis/`, and owns the caches that make the next one quick. */
export class Engine {
  private readonly files: Files;
  private readonly resolver: Resolver;

  constructor(private readonly host: Host) {
    this.files = new Files(host);
    this.resolver = new Resolver(this.files, host.cacheMegabytes, host.strategy);
  }

  /** Makes a user's file known by the name that setups and requests call it. */
  giveFile(name: string, bytes: Uint8Array): void {
    this.files.give(name, bytes);
  }

  /** @param helpers With them the task must be run with pauses in which their messages get through. */
  run<K extends RequestKind>(
    request: Request<K>,
    onUpdate?: (update: Update<K>) => void,
    helpers?: WorkerThreads,
  ): Task<Result<K>>;
  *run(request: Request, onUpdate?: (update: Update) => void, helpers?: WorkerThreads): Task<Result> {
    const { files, host } = this;
    if (request.kind === 'inspectWords') {
      const file = files.words(request.file, alphabetOf(request.setup));
      const length = usualLength(file);
      return {
        length,
        count: file.byLength.get(length)!.size,
        hasCounts: file.hasCounts,
        lengths: [...file.byLength.keys()],
        notes: file.notes,
      };
    }
    if (request.kind === 'spellings') {
      const lists = request.lengths.map(
        (length) => openList(files, { ...DEFAULT_SETUP, words: { ...request.source, length } }).list,
      );
      return { of: Object.assign({}, ...lists.map((list) => list.spellings())) };
    }
    if (request.kind === 'inspectGames')
      return { isDated: files.isDated(request.file, alphabetOf(request.setup)) };
    if (request.kind === 'inspectPast') {
      const { past, notes } = files.past(request.file, request.dateOrder);
      return {
        past: untilToday(past, request.today),
        notes: [...notes, ...noteOnSchedule(request.file, past, request.today)],
      };
    }
    if (request.kind === 'inspectPicture')
      return readScreenshot(request.pixels, files.glyphs(), (length) =>
        unlessBad(() => this.resolver.resolve({ setup: ordinarySetup(request.setup, length) }).game.list),
      );
    const asked = withFirstLetter(request);
    // Helpers start when a job first has parts for them, and last as long as the request.
    const pool = helpers && new EnginePool(helpers.start, helpers.count, files.contents());
    const scheduler = pool && schedulerOf(pool, { setup: asked.setup, refused: asked.refused });
    try {
      return yield* this.analyse(asked, { now: host.now, report: onUpdate, scheduler });
    } finally {
      pool?.close();
    }
  }

  private *analyse(
    request: Request<Exclude<RequestKind, `inspect${string}` | 'spellings'>>,
    runner: Runner<Update>,
  ): Task<Result> {
    const { setup } = request;
    const advisorOn = (date: IsoDate): Advisor =>
      this.resolver.resolve({ setup: withPast(setup, { past: setup.words.past, date }) });
    if (request.kind === 'replayMonth') return yield* replayMonth(advisorOn, request);
    if (request.kind === 'backtest' && !this.files.isDated(request.games, alphabetOf(setup))) {
      const advisorFor = (word: string): Advisor =>
        this.resolver.resolve({ setup: withFirstLetterOf(setup, word) });
      const words = wordsOfLength(this.files.words(request.games, alphabetOf(setup)), setup.words.length);
      return yield* replayWords(
        advisorFor,
        setup.rules,
        words.map(({ word }) => word),
        request,
        runner,
      );
    }
    if (request.kind === 'backtest')
      return yield* backtest(
        advisorOn,
        this.files.past(request.games, setup.words.dateOrder).past,
        request,
        runner,
      );

    const advisor = this.resolver.resolve(request, this.host.openerStorage);
    const answer = ANALYSES[request.kind](advisor, request as never, runner);
    return answer !== true && 'next' in answer
      ? yield* advisor.game.partitioner.counter.isolated<Result>(answer)
      : answer;
  }
}
