import { existsSync, readFileSync } from 'node:fs';
import {
  addDays,
  decodeText,
  formatRecord,
  lastFinishedDate,
  pastBefore,
  RECORD_FORMAT,
} from '@wordle-solver/core';

/** The host's record, if there is one, without any answer that could still be somebody's puzzle. */
export function publishedHistory(file: string, now: Date): string | undefined {
  if (!existsSync(file)) return undefined;
  const record = RECORD_FORMAT.parse(file, decodeText(file, readFileSync(file)));
  const { dated } = pastBefore(record, addDays(lastFinishedDate(now), 1));
  // Nothing shows that an undated word is not today's.
  return formatRecord({ dated, undated: [] });
}
