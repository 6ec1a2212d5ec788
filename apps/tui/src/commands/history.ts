import {
  addToPast,
  datedInOrder,
  describeFileNote,
  describeRecord,
  noteOnSchedule,
  parsePastFile,
  summarizePast,
  untilToday,
  type PastAnswers,
} from '@wordle-solver/core';
import {
  addDays,
  countOf,
  describePuzzle,
  formatChance,
  joinWithAnd,
  localDate,
  numberOfPuzzle,
  type IsoDate,
} from '@wordle-solver/core/base';
import { readValue, setupOf } from '@wordle-solver/core/game';
import { parseWord, PLAIN_ALPHABET } from '@wordle-solver/core/rules';
import { changeRecord, loadRecord, recordPath, updateRecord } from '../past-answers/record-file.ts';
import { readUserFile } from '../platform/files.ts';
import { note, print, printFileNotes, printJson, ProgressBar } from '../text/output.ts';
import { HOW_TO_FETCH_AFRESH, HOW_TO_GET_A_RECORD } from '../text/remedies.ts';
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

function warnOfSchedule(name: string, past: PastAnswers, today: IsoDate): void {
  for (const each of noteOnSchedule(name, past, today))
    note(`${describeFileNote(each)}  ${HOW_TO_FETCH_AFRESH}`);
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
  printFileNotes(notes);
  warnOfSchedule(file, past, today);
  report(context, added, record);
}

const { display } = PLAIN_ALPHABET;

interface Finding {
  readonly fields: object;
  /** Without it, the record has nothing on the matter. */
  readonly found?: string;
  readonly missing: string;
}

function aboutWord(past: PastAnswers, word: string): Finding {
  const dates = datedInOrder(past).flatMap(([date, answer]) => (answer === word ? date : []));
  const used = dates.length > 0 || past.undated.includes(word);
  const when = joinWithAnd(dates.map(describePuzzle)) || 'a puzzle whose date the record lacks';
  return {
    fields: { word, used, dates },
    found: used ? `${display(word)} was the answer of ${when}.` : undefined,
    missing: `${display(word)} is not in the record`,
  };
}

function aboutPuzzle(past: PastAnswers, date: IsoDate): Finding {
  const answer = past.dated[date] as string | undefined;
  return {
    fields: { puzzle: numberOfPuzzle(date), date, answer: answer ?? null },
    found: answer && `The answer of ${describePuzzle(date)} was ${display(answer)}.`,
    missing: `The answer of ${describePuzzle(date)} is not in the record`,
  };
}

function lookUp(record: PastAnswers, text: string, json?: boolean): void {
  const today = localDate(new Date());
  const past = untilToday(record, today);
  const { fields, found, missing } = /\d/.test(text)
    ? aboutPuzzle(past, readValue('puzzle', text)!)
    : aboutWord(past, parseWord(text, PLAIN_ALPHABET, 5));
  const summary = summarizePast(past);
  if (json) return printJson({ ...fields, ...summary });
  if (summary.count === 0)
    return print(['There is no record yet, so that is not known.', HOW_TO_GET_A_RECORD]);
  print(found ?? `${missing}, which has ${describeRecord(past, today)}.`);
}

export function showHistory(context: CommandContext, asked: string[]): void {
  const { json, all, record } = context.flags;
  const path = recordPath(record);
  const past = loadRecord(path);
  if (asked.length > 0) return lookUp(past, asked.join(' '), json);
  const summary = summarizePast(past);
  const tomorrow = setupOf({ past: context.loadRecord(), date: addDays(localDate(new Date()), 1) });
  const shares = context.ask({ kind: 'summary', setup: tomorrow, rows: [], shown: 0 }).shares!;
  if (json) return printJson({ path, ...summary, shares, ...(all && past) });
  if (all) return print([...datedInOrder(past).map((entry) => entry.join('\t')), ...past.undated]);
  if (summary.count === 0) return print(['There is no record yet.', HOW_TO_GET_A_RECORD]);
  const today = localDate(new Date());
  warnOfSchedule('The record', past, today);
  print([
    `${describeRecord(past, today)}${summary.first ? `, from ${summary.first}` : ''}`,
    `Next answer: ${formatChance(shares.unused)} an unused listed word, ${formatChance(shares.new)} a new word, ${formatChance(shares.repeated)} a repeat`,
    `Kept in ${path}`,
  ]);
}
