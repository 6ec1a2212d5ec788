export type ErrorCode =
  | 'bad-word'
  | 'bad-feedback'
  | 'ambiguous'
  | 'bad-option'
  | 'bad-file'
  | 'too-large'
  | 'damaged'
  | 'unavailable';

/** A mistake in what a user gave, with a message meant for them. Any other exception is a bug. */
export class InputError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
    this.name = 'InputError';
  }
}

/** Runs `read`, and hands back a user's mistake as a value. */
export function orInputError<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Users' text inside a message: short, and without characters that a terminal would obey. */
export function quote(text: string): string {
  const shown = [...text.slice(0, 82).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD')];
  return `"${shown.slice(0, 40).join('')}${shown.length > 40 ? '…' : ''}"`;
}
