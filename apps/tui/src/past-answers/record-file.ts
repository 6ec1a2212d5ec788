import { join } from 'node:path';
import {
  formatRecord,
  mergePast,
  NO_PAST,
  RECORD_FORMAT,
  summarizePast,
  untilToday,
  type PastAnswers,
} from '@wordle-solver/core';
import { badOption, InputError, localDate, quote, type IsoDate } from '@wordle-solver/core/base';
import { folders } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';
import { loadStored } from '../stored/load.ts';
import { DEFAULT_BASE_URL, downloadAnswers, missingDates } from './download.ts';

export const recordPath = (given?: string): string => given ?? join(folders().data, 'past-answers.json');

export const loadRecord = (path: string): PastAnswers => loadStored(path, RECORD_FORMAT, 'record') ?? NO_PAST;

/** Rereads the record first, so that another run's additions are kept and a damaged file is never overwritten. */
export function changeRecord(
  path: string,
  change: (record: PastAnswers) => PastAnswers,
): { added: number; record: PastAnswers } {
  let [before, record] = [NO_PAST, NO_PAST];
  updateFile(path, () => formatRecord((record = change((before = loadRecord(path))))));
  return { added: Math.max(0, summarizePast(record).count - summarizePast(before).count), record };
}

const SAVE_EVERY = 20;

interface Update {
  readonly path: string;
  readonly baseUrl?: string;
  /** Fetches every date again. */
  readonly fresh?: boolean;
  /** Ends it early, without an error. */
  readonly signal: AbortSignal;
}

export type OnProgress = (done: number, total: number) => void;

/** Fetches the dates that the record lacks. What was fetched is saved even after an error or an abort. */
export async function updateRecord(
  { path, baseUrl = DEFAULT_BASE_URL, fresh, signal }: Update,
  onProgress: OnProgress,
): Promise<{ added: number; lacking: IsoDate[] }> {
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl))
    throw badOption(`${quote(baseUrl)} is not a web address.`);
  const before = loadRecord(path);
  const dates = missingDates(fresh ? NO_PAST : before, new Date());
  const dated: Record<IsoDate, string> = {};
  const lacking: IsoDate[] = [];
  let [done, added] = [0, 0];
  // Future dates from an imported schedule are dropped, or they would later pass for real answers.
  const kept = (record: PastAnswers): PastAnswers =>
    fresh ? untilToday(record, localDate(new Date())) : record;
  const save = (): void => {
    if (Object.keys(dated).length > 0)
      added += changeRecord(path, (record) => mergePast(kept(record), { dated, undated: [] })).added;
  };
  try {
    await downloadAnswers(
      { baseUrl, dates, knownDate: summarizePast(before).first, signal },
      (date, answer) => {
        if (answer) dated[date] = answer;
        else lacking.push(date);
        if (++done % SAVE_EVERY === 0) save();
        onProgress(done, dates.length);
      },
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `${error.message} What was fetched is kept; fetch again to go on.`);
  } finally {
    save();
  }
  return { added, lacking };
}
