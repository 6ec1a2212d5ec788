import { setTimeout as sleep } from 'node:timers/promises';
import { parseJson, type PastAnswers } from '@wordle-solver/core';
import { addDays, FIRST_PUZZLE, InputError, lastFinishedDate, unlessBad } from '@wordle-solver/core/base';
import type { IsoDate } from '@wordle-solver/core/base';
import * as z from 'zod/mini';

export const DEFAULT_BASE_URL = 'https://www.nytimes.com/svc/wordle/v2';

interface DownloadOptions {
  readonly concurrency: number;
  readonly pauseMs: number;
  readonly timeoutMs: number;
  readonly tries: number;
  readonly firstBackOffMs: number;
  /** If the server's Retry-After asks for a longer wait than this, the download gives up. */
  readonly longestWaitMs: number;
}

export const DEFAULT_DOWNLOAD_OPTIONS: DownloadOptions = {
  concurrency: 3,
  pauseMs: 100,
  timeoutMs: 10_000,
  tries: 5,
  firstBackOffMs: 1000,
  longestWaitMs: 60_000,
};
const MAX_MISSING_AT_FIRST = 20;
/** A puzzle takes some 150 bytes. */
const MAX_REPLY_BYTES = 100_000;

const puzzle = z.object({ solution: z.string().check(z.regex(/^[a-z]{5}$/i)), print_date: z.string() });

/** The server also has today's and future answers, so this lists only dates that are over in every time zone. */
export function missingDates(past: PastAnswers, now: Date): IsoDate[] {
  const dates: IsoDate[] = [];
  for (let date = lastFinishedDate(now); date >= FIRST_PUZZLE; date = addDays(date, -1))
    if (!past.dated[date]) dates.push(date);
  return dates;
}

function requestedWait(header: string | null): number {
  return (/^\d+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now()) || 0;
}

/** The reply as JSON, or nothing if it is not that or is too long. */
async function bodyOf({ body }: Response): Promise<unknown> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of body ?? []) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_REPLY_BYTES) return undefined;
  }
  return unlessBad(() => parseJson('The reply', bytes.toString()));
}

interface Download {
  readonly baseUrl: string;
  readonly dates: readonly IsoDate[];
  /** A date that a working server is sure to have. */
  readonly knownDate?: IsoDate;
  /** Ends it early, without an error. */
  readonly signal?: AbortSignal;
}

/** Calls back with each date's answer, or with nothing for a date that the server lacks. Stops at the first failure. */
export async function downloadAnswers(
  { baseUrl, dates, knownDate, signal }: Download,
  onAnswer: (date: IsoDate, answer?: string) => void,
  options = DEFAULT_DOWNLOAD_OPTIONS,
): Promise<void> {
  const queue = [...dates];
  const stop = new AbortController();
  signal?.addEventListener('abort', () => stop.abort());
  let backOffUntil = 0;
  let missing = 0;
  let serverWorks: Promise<boolean> | true | undefined;

  async function answerOn(date: IsoDate): Promise<string | undefined> {
    const giveUp = (why: string): InputError =>
      new InputError('unavailable', `Could not get the answer of ${date}: ${why}.`);
    for (let tried = 1; ; tried++) {
      // A back-off applies to all the concurrent requests.
      do
        await sleep(Math.max(options.pauseMs, backOffUntil - Date.now()), undefined, { signal: stop.signal });
      while (Date.now() < backOffUntil);
      // AbortSignal.any would let a timeout's signal be collected before it fires.
      const request = new AbortController();
      const abort = (): void => request.abort();
      const timer = setTimeout(abort, options.timeoutMs);
      signal?.addEventListener('abort', abort);
      const reply = await fetch(`${baseUrl.replace(/\/+$/, '')}/${date}.json`, {
        signal: request.signal,
        redirect: 'manual',
      })
        .then(async (response) => ({ response, body: await bodyOf(response) }))
        .catch(() => undefined);
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      const status = reply?.response.status;
      if (status === 404) return undefined;
      if (status === 200) {
        const { data } = puzzle.safeParse(reply!.body);
        if (data?.print_date !== date) throw giveUp('the reply is not that puzzle');
        return data.solution.toLowerCase();
      }
      const wait = Math.max(
        options.firstBackOffMs * 2 ** (tried - 1),
        requestedWait(reply?.response.headers.get('retry-after') ?? null),
      );
      const isRetryable = status === undefined || status === 429 || status >= 500;
      if (!isRetryable || tried === options.tries || wait > options.longestWaitMs)
        throw giveUp(status ? `the server answered ${status}` : 'the server did not answer');
      backOffUntil = Math.max(backOffUntil, Date.now() + wait);
    }
  }

  /** Tries dates far apart, to tell a gap in the server's puzzles from a wrong URL. */
  async function hasAnyPuzzle(): Promise<boolean> {
    for (const date of [knownDate, queue.at(-1), queue.at(queue.length >> 1)])
      if (date && (await answerOn(date))) return true;
    return queue.length === 0;
  }

  async function work(): Promise<void> {
    try {
      for (let date = queue.shift(); date; date = queue.shift()) {
        const answer = await answerOn(date);
        onAnswer(date, answer);
        if (answer) serverWorks = true;
        else if (++missing >= MAX_MISSING_AT_FIRST && !(await (serverWorks ??= hasAnyPuzzle())))
          throw new InputError('unavailable', `The server has none of ${missing} dates. Check the base URL.`);
      }
    } catch (error) {
      stop.abort(error);
    }
  }

  await Promise.all(Array.from({ length: options.concurrency }, work));
  if (!signal?.aborted) stop.signal.throwIfAborted();
}
