import { formatDate, InputError, quote, t, type ErrorCode, type IsoDate } from '../../base/index.ts';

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
  | { readonly code: 'two-answers'; readonly days: readonly { date: IsoDate; words: string[] }[] }
  | { readonly code: 'future-games'; readonly dates: readonly IsoDate[] }
  | { readonly code: 'future-dates'; readonly count: number }
);

const firstFew = (items: readonly (string | number)[]): string =>
  items.slice(0, 5).join(', ') + (items.length > 5 ? ', …' : '');

export function describeFileNote(note: FileNote): string {
  const { file } = note;
  if (note.code === 'remark') return `${file}: ${note.text}`;
  if (note.code === 'future-games')
    return t(
      '{file}: skipped {count, plural, one {# game} other {# games}} of a day that is still to come ({dates}).',
      { file, count: note.dates.length, dates: firstFew(note.dates.map(formatDate)) },
    );
  if (note.code === 'unclear-results')
    return t(
      '{file}: skipped {count, plural, one {# game} other {# games}} that used every guess and may be won or lost (line {lines}). Add the answer, or a result such as 6/6 or X/6.',
      { file, count: note.lines.length, lines: firstFew(note.lines) },
    );
  if (note.code === 'future-dates')
    return t(
      '{file} has {count, plural, one {# date} other {# dates}} in the future, so it is a schedule and not a record: its earlier answers may not be those that were played. The future is skipped.',
      { file, count: note.count },
    );
  if (note.code === 'two-answers') {
    const days = note.days.map(({ date, words: [one, other] }) =>
      t('{date} ({one} and {other})', { date, one, other }),
    );
    return t('{file} has two answers for {days}. Both count as used.', { file, days: firstFew(days) });
  }
  const { noun, count, first } = note;
  const named = first.map(({ line, text }) =>
    t('{noun, select, line {line} other {item}} {line} {text}', { noun, line, text: quote(text) }),
  );
  return t(
    '{file}: skipped {noun, select, line {{count, plural, one {# line} other {# lines}}} other {{count, plural, one {# item} other {# items}}}}: {named}',
    { file, noun, count, named: named.join(', ') + (count > first.length ? ', …' : '') },
  );
}

/** The error for a file that gave nothing, with what was skipped in it. */
export const emptyFileError = (
  problem: string,
  notes: readonly FileNote[],
  code: ErrorCode = 'bad-file',
): InputError => new InputError(code, [problem, ...notes.map(describeFileNote)].join('\n'));
