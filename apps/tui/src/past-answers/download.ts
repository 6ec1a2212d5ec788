import { setTimeout as sleep } from 'node:timers/promises';
import {
  addDays,
  FIRST_PUZZLE,
  InputError,
  lastFinishedDate,
  parseJson,
  unlessBad,
} from '@wordle-solver/core';
import type { IsoDate, PastAnswers } from '@wordle-solver/core';
import * as z from 'zod/mini';

export const DEFAULT_BASE_URL = 'https://www.nytimes.com/svc/wordle/v2';

export interface Manners {
  readonly atOnce: number;
  readonly pauseMs: number;
  readonly timeoutMs: number;
  readonly tries: number;
  readonly firstBackOffMs: number;
  /** A server that asks for a longer wait than this gets left alone until the next run. */
  readonly longestWaitMs: number;
}

export const POLITE: Manners = {
  atOnce: 3,
  pauseMs: 100,
  timeoutMs: 10_000,
  tries: 5,
  firstBackOffMs: 1000,
  longestWaitMs: 60_000,
};
const MOST_MISSING_AT_FIRST = 20;
/** A puzzle takes some 150 bytes. */
const MOST_REPLY_BYTES = 100_000;

const puzzle = z.object({ solution: z.string().check(z.regex(/^[a-z]{5}$/i)), print_date: z.string() });

/** The endpoint also serves today and the future, so only dates that are over everywhere are ever listed. */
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
    if (bytes.length > MOST_REPLY_BYTES) return undefined;
  }
  return unlessBad(() => parseJson('The reply', bytes.toString()));
}

interface Download {
  readonly baseUrl: string;
  readonly dates: readonly IsoDate[];
  /** One that a sound server is sure to have. */
  readonly knownDate?: IsoDate;
  /** Ends it early, without an error. */
  readonly signal?: AbortSignal;
}

/** Calls back with each date's answer, or with nothing for a date that the server lacks. Stops at the first failure. */
export async function downloadAnswers(
  { baseUrl, dates, knownDate, signal }: Download,
  onAnswer: (date: IsoDate, answer?: string) => void,
  manners = POLITE,
): Promise<void> {
  const queue = [...dates];
  const stop = new AbortController();
  signal?.addEventListener('abort', () => stop.abort());
  let quietUntil = 0;
  let missing = 0;
  let isSound: Promise<boolean> | true | undefined;

  async function answerOn(date: IsoDate): Promise<string | undefined> {
    const giveUp = (why: string): InputError =>
      new InputError('unavailable', `Could not get the answer of ${date}: ${why}.`);
    for (let tried = 1; ; tried++) {
      // One back-off holds for all the requests under way.
      do await sleep(Math.max(manners.pauseMs, quietUntil - Date.now()), undefined, { signal: stop.signal });
      while (Date.now() < quietUntil);
      // AbortSignal.any would let a timeout's signal be collected before it fires.
      const request = new AbortController();
      const abort = (): void => request.abort();
      const timer = setTimeout(abort, manners.timeoutMs);
      signal?.addEventListener('abort', abort);
      const reply = await fetch(`${baseUrl.replace(/\/+$/, '')}/${date}.json`, {
        signal: request.signal,
        redirect: 'manual',
      })
        .then(async (response) => ({
          response,
          body: await bodyOf(response),
        }))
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
        manners.firstBackOffMs * 2 ** (tried - 1),
        requestedWait(reply?.response.headers.get('retry-after') ?? null),
      );
      const mayPass = status === undefined || status === 429 || status >= 500;
      if (!mayPass || tried === manners.tries || wait > manners.longestWaitMs)
        throw giveUp(status ? `the server answered ${status}` : 'the server did not answer');
      quietUntil = Math.max(quietUntil, Date.now() + wait);
    }
  }

  /** Tells a gap in the server's puzzles from a wrong address, by dates from far apart. */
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
        if (answer) isSound = true;
        else if (++missing >= MOST_MISSING_AT_FIRST && !(await (isSound ??= hasAnyPuzzle())))
          throw new InputError('unavailable', `The server has none of ${missing} dates. Check the base URL.`);
      }
    } catch (error) {
      stop.abort(error);
    }
  }

  await Promise.all(Array.from({ length: manners.atOnce }, work));
  if (!signal?.aborted) stop.signal.throwIfAborted();
}
