import { LIST_NAMES } from '../dictionary/list-names.ts';
import { checkOptions, DEFAULT_OPTIONS } from '../engine/options.ts';
import type { GameOptions } from '../engine/options.ts';
import { formatRow, parseRows, parseWords } from '../notation/rows.ts';
import { MAX_ROWS, openBoards } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { InputError, orInputError, quote } from '../basics/input-error.ts';
import { MODES } from '../rules/mode.ts';
import { lengthOf } from '../rules/word.ts';
import { STRATEGY_NAMES } from '../strategies/names.ts';

/** What a link carries. Links are version 1 unless they say otherwise with `v`. */
export interface LinkedGame {
  readonly options: GameOptions;
  readonly rows: readonly Row[];
  readonly refused: readonly string[];
  /** For a review: the words played, and the answer if it is not the last of them. */
  readonly words?: readonly string[];
  readonly answer?: string;
  /** For a practice game. */
  readonly seed?: number;
  /** The name of the player's own word file, which a link cannot carry itself. */
  readonly wordFile?: string;
}

export function formatLink({
  options,
  rows,
  refused,
  words = [],
  answer,
  seed,
  wordFile,
}: LinkedGame): string {
  const unlessDefault = (key: 'length' | 'strategy' | 'mode' | 'boards'): string | undefined =>
    options[key] === DEFAULT_OPTIONS[key] ? undefined : String(options[key]);
  const fields = {
    seed: seed?.toString(),
    // An edit can win a game early. The rows after that are no part of it.
    attempts: rows
      .filter((_, row) => openBoards(rows.slice(0, row), options.boards).length > 0)
      .map(formatRow)
      .join(' '),
    words: words.join(' '),
    answer,
    list: options.list,
    file: wordFile,
    length: unlessDefault('length'),
    strategy: unlessDefault('strategy'),
    mode: unlessDefault('mode'),
    boards: unlessDefault('boards'),
    guesses: options.maxGuesses?.toString(),
    absurdle: options.absurdle ? '1' : undefined,
    refused: refused.join(' '),
  };
  const query = new URLSearchParams(
    Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1])),
  ).toString();
  return query && `?${query.replaceAll('%3A', ':').replaceAll('%2C', ',')}`;
}

/** Reads as much of a link as it can, and says what it could not. */
export function parseLink(search: string): LinkedGame & { readonly problems: readonly string[] } {
  const query = new URLSearchParams(search);
  const problems: string[] = [];
  const attempt = <T>(read: () => T): T | undefined => {
    const value = orInputError(read);
    if (!(value instanceof InputError)) return value;
    problems.push(value.message);
    return undefined;
  };
  if ((query.get('v') ?? '1') !== '1') problems.push('The link comes from a newer version of this site.');

  let options = DEFAULT_OPTIONS;
  const set = (name: string, change: (text: string) => Partial<GameOptions>): void => {
    const text = query.get(name)?.trim().toLowerCase();
    if (text) options = attempt(() => checkOptions({ ...options, ...change(text) })) ?? options;
  };
  const oneOf = <T extends string>(names: readonly T[], text: string, what: string): T => {
    const name = names.find((each) => each === text);
    if (!name) throw new InputError('bad-option', `There is no ${what} ${quote(text)}.`);
    return name;
  };
  const texts = (query.get('attempts') ?? '').split(/\s+/, MAX_ROWS + 1).filter((text) => text !== '');
  const firstRow = orInputError(() => parseRows(texts.at(0) ?? '').rows.at(0));
  if (firstRow && !(firstRow instanceof InputError)) {
    const shape = { length: lengthOf(firstRow.guess), boards: firstRow.feedback.length };
    options = attempt(() => checkOptions({ ...options, ...shape })) ?? options;
  }
  const words = attempt(() => parseWords(query.get('words') ?? '')) ?? [];
  if (words.length > 0) options = { ...options, length: lengthOf(words[0]) };
  set('length', (text) => ({ length: Number(text) }));
  set('boards', (text) => ({ boards: Number(text) }));
  set('list', (text) => ({ list: oneOf(LIST_NAMES, text, 'list') }));
  set('mode', (text) => ({ mode: oneOf(MODES, text, 'mode') }));
  set('strategy', (text) => ({ strategy: oneOf(STRATEGY_NAMES, text, 'strategy') }));
  set('guesses', (text) => ({ maxGuesses: Number(text) }));
  set('absurdle', (text) => ({ absurdle: text !== '0' || undefined }));

  const { length, boards } = options;
  const whole = orInputError(() => parseRows(texts.join(' '), { length, boards }).rows);
  const rows = whole instanceof InputError ? [] : [...whole];
  for (const text of whole instanceof InputError ? texts : []) {
    rows.push(...(attempt(() => parseRows(text, { length, boards, earlier: rows }).rows) ?? []));
  }
  const refused = attempt(() => parseWords(query.get('refused') ?? '', length)) ?? [];
  const answer = attempt(() => parseWords(query.get('answer') ?? '', length))?.at(0);
  const seed = attempt(() => parseSeed(query.get('seed')));
  const wordFile = query.get('file') || undefined;
  return { options, rows, refused, words, answer, seed, wordFile, problems };
}

function parseSeed(text: string | null): number | undefined {
  if (text === null) return undefined;
  if (!/^\d{1,10}$/.test(text))
    throw new InputError('bad-option', `The seed ${quote(text)} is not a whole number of up to ten digits.`);
  return Number(text);
}
