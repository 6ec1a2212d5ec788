import { join, resolve } from 'node:path';
import { InputError, quote } from '@wordle-solver/core';

export const WEB_ROOT = resolve(import.meta.dirname, '..');
export const OUT_DIR = join(WEB_ROOT, 'out');

/** `wordle`, `/wordle` and `/wordle/` all give `/wordle`; the root gives an empty string. */
export function readBasePath(text = ''): string {
  const parts = text.split('/').filter((part) => part !== '');
  if (!parts.every((part) => /^[\w~-][\w.~-]*$/.test(part)))
    throw new InputError('bad-option', `BASE_PATH must be a path such as /wordle, not ${quote(text)}.`);
  return parts.map((part) => `/${part}`).join('');
}

export function readOrigin(text = ''): string {
  if (text === '') return '';
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InputError('bad-option', `SITE_ORIGIN must be like https://example.org, not ${quote(text)}.`);
  return new URL(text).origin;
}

/** Ends a script on a user's mistake with its message alone. */
export function exitOnInputError(error: unknown): never {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exit(1);
}
