import {
  addDays,
  addToPast,
  countOf,
  datedInOrder,
  describeRecord,
  formatChance,
  InputError,
  localDate,
  mergePast,
  NO_PAST,
  noteOnSchedule,
  orInputError,
  parsePastFile,
  quote,
  setupOf,
  summarizePast,
  untilToday,
} from '@wordle-solver/core';
import type { PastAnswers } from '@wordle-solver/core';
import { DEFAULT_BASE_URL, downloadAnswers, missingDates } from '../past-answers/download.ts';
import { changeRecord, loadRecord, recordPath } from '../past-answers/record-file.ts';
import { readUserFile } from '../platform/files.ts';
import { note, print, printJson } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import { HOW_TO_GET_A_RECORD } from '../text/remedies.ts';
import type { CommandContext } from './context.ts';

const SAVE_EVERY = 20;
const HOW_TO_FETCH_AFRESH = 'Run history update --fresh to fetch every date afresh.';

function report(context: CommandContext, added: number, record: PastAnswers): void {
  const summary = summarizePast(record);
  const today = localDate(new Date());
  // Searches the opener for the new weights now, so that the next start has it at once.
  const past = context.loadRecord();
  if (past)
    context.ask({ kind: 'rank', setup: setupOf({ past, date: today }), rows: [], count: 5, effort: 1 });
  if (context.flags.json) printJson({ added, ...summary });
  else print(`Added ${countOf(added, 'answer')}. The record has ${describeRecord(record, today)}.`);
}

export async function updateHistory(context: CommandContext): Promise<void> {
  const { baseUrl = DEFAULT_BASE_URL, fresh } = context.flags;
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl))
    throw new InputError('bad-option', `${quote(baseUrl)} is not a web address.`);
  const path = recordPath(context.flags.record);
  const before = loadRecord(path);
  const dates = missingDates(fresh ? NO_PAST : before, new Date());
  const progress = new ProgressBar('Fetching');
  const dated: Record<string, string> = {};
  const lacking: string[] = [];
  let done = 0;
  let added = 0;
  const save = (): void => {
    if (Object.keys(dated).length === 0) return;
    // A schedule's dates to come would pass for real answers when their day came.
    const kept = (record: PastAnswers): PastAnswers =>
      fresh ? untilToday(record, localDate(new Date())) : record;
    added += changeRecord(path, (record) => mergePast(kept(record), { dated, undated: [] })).added;
  };
  const interrupt = (): void => {
    const failure = orInputError(save);
    progress.clear();
    if (failure) note(`error: ${failure.message}`);
    note('Stopped. Run history update again to go on from here.');
    process.exit(130);
  };
  process.once('SIGINT', interrupt);
  try {
    await downloadAnswers({ baseUrl, dates, knownDate: summarizePast(before).first }, (date, answer) => {
      if (answer) dated[date] = answer;
      else lacking.push(date);
      if (++done % SAVE_EVERY === 0) save();
      progress.update(done, dates.length);
    });
  } catch (error) {
    save();
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.code,
      `${error.message} What was fetched is kept; run history update again to go on.`,
    );
  } finally {
    process.off('SIGINT', interrupt);
    progress.clear();
  }
  if (lacking.length > 0)
    note(`note: the server has no puzzle for ${countOf(lacking.length, 'date')}, such as ${lacking[0]}.`);
  save();
  report(context, added, loadRecord(path));
}

export async function importHistory(context: CommandContext, [file]: string[]): Promise<void> {
  const path = recordPath(context.flags.record);
  const { past, notes } = parsePastFile(file, await readUserFile(file), context.flags.dateOrder);
  const today = localDate(new Date());
  const { added, record } = changeRecord(path, (before) => addToPast(before, untilToday(past, today), file));
  const schedule = noteOnSchedule(file, past, today);
  note(...notes, ...schedule.map((text) => `${text} ${HOW_TO_FETCH_AFRESH}`));
  report(context, added, record);
}

export function showHistory(context: CommandContext): void {
  const { json, all, record } = context.flags;
  const path = recordPath(record);
  const past = loadRecord(path);
  const summary = summarizePast(past);
  const shares = context.ask({
    kind: 'survey',
    setup: setupOf({ past: context.loadRecord(), date: addDays(localDate(new Date()), 1) }),
    rows: [],
    shown: 0,
  }).shares!;
  if (json) return printJson({ path, ...summary, shares, ...(all && past) });
  if (all) return print([...datedInOrder(past).map((entry) => entry.join('\t')), ...past.undated]);
  if (summary.count === 0) return print(['There is no record yet.', HOW_TO_GET_A_RECORD]);
  const today = localDate(new Date());
  note(...noteOnSchedule('The record', past, today).map((text) => `${text} ${HOW_TO_FETCH_AFRESH}`));
  print([
    `${describeRecord(past, today)}${summary.first ? `, from ${summary.first}` : ''}`,
    `Next answer: ${formatChance(shares.unused)} an unused listed word, ${formatChance(shares.new)} a new word, ${formatChance(shares.repeated)} a repeat`,
    `Kept in ${path}`,
  ]);
}
