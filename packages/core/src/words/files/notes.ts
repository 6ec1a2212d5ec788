import { countOf, InputError, quote, type ErrorCode, type IsoDate } from '../../base/index.ts';

/** Something that was left out of a user's file, or that is odd about it. */
export type FileNote = { readonly file: string } & (
  | {
      readonly code: 'skipped';
      readonly noun: 'line' | 'item';
      readonly count: number;
      readonly first: readonly { readonly line: number; readonly text: string }[];
    }
  | { readonly code: 'remark'; readonly text: string }
  | { readonly code: 'unclear-results'; readonly lines: readonly number[] }
  | { readonly code: 'two-answers' | 'future-games'; readonly dates: readonly IsoDate[] }
  | { readonly code: 'future-dates'; readonly count: number }
);

const firstFew = (items: readonly (string | number)[]): string =>
  items.slice(0, 5).join(', ') + (items.length > 5 ? ', …' : '');

export function describeFileNote(note: FileNote): string {
  if (note.code === 'remark') return `${note.file}: ${note.text}`;
  if (note.code === 'future-games')
    return `${note.file}: skipped ${countOf(note.dates.length, 'game')} of a day that is still to come (${firstFew(note.dates)}).`;
  if (note.code === 'unclear-results')
    return `${note.file}: skipped ${countOf(note.lines.length, 'game')} that used every guess and may be won or lost (line ${firstFew(note.lines)}). Add the answer, or a result such as 6/6 or X/6.`;
  if (note.code === 'future-dates')
    return `${note.file} has ${countOf(note.count, 'date')} in the future, so it is a schedule and not a record: its earlier answers may not be those that were played. The future is skipped.`;
  if (note.code !== 'skipped')
    return `${note.file} has two answers for ${firstFew(note.dates)}. Both count as used.`;
  const named = note.first.map(({ line, text }) => `${note.noun} ${line} ${quote(text)}`).join(', ');
  return `${note.file}: skipped ${countOf(note.count, note.noun)}: ${named}${note.count > note.first.length ? ', …' : ''}`;
}

/** The error for a file that gave nothing, with what was skipped in it. */
export const emptyFileError = (
  problem: string,
  notes: readonly FileNote[],
  code: ErrorCode = 'bad-file',
): InputError => new InputError(code, [problem, ...notes.map(describeFileNote)].join('\n'));
