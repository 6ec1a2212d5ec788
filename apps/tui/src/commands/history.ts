import {
  addToPast,
  countOf,
  describeFileNote,
  describeRecord,
  localDate,
  noteOnSchedule,
  parsePastFile,
  setupOf,
  summarizePast,
  untilToday,
  type PastAnswers,
} from '@wordle-solver/core';
import { changeRecord, loadRecord, recordPath, updateRecord } from '../past-answers/record-file.ts';
import { readUserFile } from '../platform/files.ts';
import { note, print, printFileNotes, printJson } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import { HOW_TO_FETCH_AFRESH } from '../text/remedies.ts';
import type { CommandContext } from './context.ts';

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
  const { baseUrl, fresh } = context.flags;
  const path = recordPath(context.flags.record);
  const progress = new ProgressBar('Fetching');
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once('SIGINT', interrupt);
  const { added, lacking } = await updateRecord(
    { path, baseUrl, fresh, signal: stop.signal },
    (done, total) => progress.update(done, total),
  ).finally(() => {
    process.off('SIGINT', interrupt);
    progress.clear();
  });
  if (stop.signal.aborted) {
    note('Stopped. Run history update again to go on from here.');
    process.exit(130);
  }
  if (lacking.length > 0)
    note(`note: the server has no puzzle for ${countOf(lacking.length, 'date')}, such as ${lacking[0]}.`);
  report(context, added, loadRecord(path));
}

export async function importHistory(context: CommandContext, [file]: string[]): Promise<void> {
  const path = recordPath(context.flags.record);
  const { past, notes } = parsePastFile(file, await readUserFile(file), context.flags.dateOrder);
  const today = localDate(new Date());
  const { added, record } = changeRecord(path, (before) => addToPast(before, untilToday(past, today), file));
  const schedule = noteOnSchedule(file, past, today);
  printFileNotes(notes);
  note(...schedule.map((each) => `${describeFileNote(each)}  ${HOW_TO_FETCH_AFRESH}`));
  report(context, added, record);
}
