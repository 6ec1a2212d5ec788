import { countOf, InputError, quote, type ErrorCode, type IsoDate } from '../../base/index.ts';

/** Something that was left out of a user's file, or that is odd about it. */
export type FileNote = { readonly file: string } & (
  | {
      readonly code: 'skipped';
      readonly noun: 'line' | 'item';
      readonly count: number;
      readonly first: readonly { readonly line: number; readonly text: string }[];
    }
  | { readonly code: 'two-answers'; readonly dates: readonly IsoDate[] }
  | { readonly code: 'future-dates'; readonly count: number }
);

export function describeFileNote(note: FileNote): string {
  if (note.code === 'future-dates')
    return `${note.file} has ${countOf(note.count, 'date')} in the future, so it is a schedule and not a record: its earlier answers may not be those that were played. The future is skipped.`;
  if (note.code === 'two-answers')
    return `${note.file} has two answers for ${note.dates.slice(0, 5).join(', ')}${note.dates.length > 5 ? ', …' : ''}. Both count as used.`;
  const named = note.first.map(({ line, text }) => `${note.noun} ${line} ${quote(text)}`).join(', ');
  return `${note.file}: skipped ${countOf(note.count, note.noun)}: ${named}${note.count > note.first.length ? ', …' : ''}`;
}

/** The error for a file that gave nothing, with what was skipped in it. */
export const emptyFileError = (
  problem: string,
  notes: readonly FileNote[],
  code: ErrorCode = 'bad-file',
): InputError => new InputError(code, [problem, ...notes.map(describeFileNote)].join('\n'));
