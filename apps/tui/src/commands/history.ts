import {
  countOf,
  datedInOrder,
  describeFreshness,
  formatChance,
  InputError,
  localDate,
  orInputError,
  parsePastFile,
  quote,
  setupOf,
  summarizePast,
} from '@wordle-solver/core';
import type { PastAnswers } from '@wordle-solver/core';
import { DEFAULT_BASE_URL, downloadAnswers, missingDates } from '../past-answers/download.ts';
import { addToRecord, loadRecord, recordPath } from '../past-answers/record-file.ts';
import { readUserFile } from '../platform/storage.ts';
import { note, print, printJson } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import { HOW_TO_GET_A_RECORD } from '../text/remedies.ts';
import type { CommandContext } from './context.ts';

const SAVE_EVERY = 20;

function report(context: CommandContext, before: PastAnswers, after: PastAnswers): void {
  const summary = summarizePast(after);
  const added = summary.count - summarizePast(before).count;
  const today = localDate(new Date());
  // Searches the opener for the new weights now, so that the next start has it at once.
  const past = context.loadRecord();
  if (past)
    context.ask({ kind: 'rank', setup: setupOf({ past, date: today }), rows: [], count: 5, effort: 1 });
  if (context.flags.json) printJson({ added, ...summary });
  else print(`Added ${countOf(added, 'answer')}. The record has ${describeFreshness(summary, today)}.`);
}

export async function updateHistory(context: CommandContext): Promise<void> {
  const { baseUrl = DEFAULT_BASE_URL } = context.flags;
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl))
    throw new InputError('bad-option', `${quote(baseUrl)} is not a web address.`);
  const path = recordPath(context.flags.record);
  const before = loadRecord(path);
  const dates = missingDates(before, new Date());
  const progress = new ProgressBar('Fetching');
  const dated: Record<string, string> = {};
  const lacking: string[] = [];
  let done = 0;
  const save = (): PastAnswers =>
    Object.keys(dated).length > 0 ? addToRecord(path, { dated, undated: [] }) : before;
  const interrupt = (): void => {
    orInputError(save);
    progress.clear();
    note('Stopped. Run history update again to go on from here.');
    process.exit(130);
  };
  process.once('SIGINT', interrupt);
  try {
    await downloadAnswers(baseUrl, dates, (date, answer) => {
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
  report(context, before, save());
}

export function importHistory(context: CommandContext, [file]: string[]): void {
  const path = recordPath(context.flags.record);
  const before = loadRecord(path);
  const { past, notes } = parsePastFile(file, readUserFile(file), context.flags.dateOrder);
  const changed = datedInOrder(past).filter(([date, word]) => (before.dated[date] ?? word) !== word);
  if (changed.length > 0) {
    const [date, word] = changed[0];
    throw new InputError(
      'ambiguous',
      `${file} and the record differ on ${countOf(changed.length, 'date')}: ${date} is ${word} there and ${before.dated[date]} in ${path}. Nothing was changed.`,
    );
  }
  note(...notes);
  report(context, before, addToRecord(path, past));
}

export function showHistory(context: CommandContext): void {
  const { json, all, record } = context.flags;
  const path = recordPath(record);
  const past = loadRecord(path);
  const summary = summarizePast(past);
  const shares = context.ask({
    kind: 'survey',
    setup: setupOf({ past: context.loadRecord() }),
    rows: [],
    shown: 0,
  }).shares!;
  if (json) return printJson({ path, ...summary, shares, ...(all && past) });
  if (all) return print([...datedInOrder(past).map((entry) => entry.join('\t')), ...past.undated]);
  if (summary.count === 0) return print(['There is no record yet.', HOW_TO_GET_A_RECORD]);
  print([
    `${describeFreshness(summary, localDate(new Date()))}${summary.first ? `, from ${summary.first}` : ''}`,
    `Next answer: ${formatChance(shares.unused)} an unused listed word, ${formatChance(shares.new)} a new word, ${formatChance(shares.repeated)} a repeat`,
    `Kept in ${path}`,
  ]);
}
