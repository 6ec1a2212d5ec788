import { t } from './messages.ts';

export type ErrorCode =
  | 'bad-word'
  | 'bad-feedback'
  | 'ambiguous'
  | 'bad-option'
  | 'bad-file'
  | 'too-large'
  | 'damaged'
  | 'unavailable';

/** Identifies a mistake whose remedy differs between the front ends, such as a flag in one and a setting in another. */
export type ErrorDetails =
  | { readonly reason: 'unclear-date-order'; readonly line: number }
  | { readonly reason: 'unclear-notation'; readonly notations: readonly string[] }
  | { readonly reason: 'several-players'; readonly names: readonly string[] }
  | { readonly reason: 'unlisted-answer'; readonly word: string }
  | {
      readonly reason:
        // Nothing throws this one, but programs are typed against it.
        | 'out-of-time'
        | 'too-many-games'
        | 'nothing-hidden'
        | 'unrecorded-puzzle'
        | 'several-results'
        | 'no-first-letter'
        | 'missed-answer';
    }
  | { readonly reason: 'damaged-format' | 'newer-format' | 'broken-build'; readonly file: string };

/** A mistake in what a user gave. The message says what is wrong, and names no flag or button. Any other exception is a bug. */
export class InputError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: ErrorDetails,
  ) {
    super(message);
    this.name = 'InputError';
  }
}

const errorWith =
  (code: ErrorCode) =>
  (message: string, details?: ErrorDetails): InputError =>
    new InputError(code, message, details);

export const badWord = errorWith('bad-word');
export const badFeedback = errorWith('bad-feedback');
export const badOption = errorWith('bad-option');
export const badFile = errorWith('bad-file');
export const tooLarge = errorWith('too-large');

/** An error as plain data, which can leave a worker. */
export interface Failure {
  readonly code: ErrorCode | 'crashed';
  readonly message: string;
  readonly details?: ErrorDetails;
}

export function failureOf(error: unknown): Failure {
  return error instanceof InputError
    ? { code: error.code, message: error.message, details: error.details }
    : { code: 'crashed', message: t('The solver stopped unexpectedly ({error}).', { error: String(error) }) };
}

export const errorOf = ({ code, message, details }: Failure): InputError =>
  new InputError(code === 'crashed' ? 'unavailable' : code, message, details);

/** What one front end tells its users to do about each reason. The type makes it decide on every one. */
export type Remedies = Readonly<Record<ErrorDetails['reason'], string | undefined>>;

/** Makes a function that words an error for one front end: what is wrong, followed by that front end's remedy. */
export const explainer =
  (remedies: Remedies) =>
  ({ message, details }: Omit<Failure, 'code'>): string =>
    [message, details && remedies[details.reason]].filter(Boolean).join(' ');

/** Runs `read`, and hands back a user's mistake as a value. */
export function orInputError<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Runs `read`, and returns undefined if the input is bad. */
export function unlessBad<T>(read: () => T): T | undefined {
  const value = orInputError(read);
  return value instanceof InputError ? undefined : value;
}

/** Users' text inside a message: short, and without characters that a terminal would obey. */
export function quote(text: string): string {
  const shown = [...text.slice(0, 82).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD')];
  return `"${shown.slice(0, 40).join('')}${shown.length > 40 ? '…' : ''}"`;
}
