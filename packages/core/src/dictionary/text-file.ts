import { countOf } from '../basics/format.ts';
import { InputError, quote } from '../basics/input-error.ts';

export const MAX_FILE_BYTES = 20_000_000;

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new InputError('too-large', `${name} is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`);
}

export function decodeText(name: string, bytes: Uint8Array): string {
  checkFileSize(name, bytes.length);
  const notText = new InputError(
    'bad-file',
    `${name} is not text in UTF-8. Save it as UTF-8 plain text or "CSV UTF-8" and try again.`,
  );
  if (bytes.includes(0)) throw notText;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notText;
  }
}

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines that hold more than separators. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n|[\r\n]/).forEach((line, i) => {
    if (/[^\s,;|"]/.test(line)) lines.push({ number: i + 1, text: line });
  });
  return lines;
}

export function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      'bad-file',
      `${name} starts like JSON but is not valid JSON. It may have been cut short.`,
    );
  }
}

export function noteOnSkipped(name: string, skipped: readonly Line[]): string[] {
  if (skipped.length === 0) return [];
  const first = skipped.toSorted((a, b) => a.number - b.number).slice(0, 3);
  const named = first
    .map(({ number, text }) => `line ${number} ${quote(text.trim().replaceAll('\t', ' '))}`)
    .join(', ');
  return [`${name}: skipped ${countOf(skipped.length, 'line')}: ${named}${skipped.length > 3 ? ', …' : ''}`];
}
