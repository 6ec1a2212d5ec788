import { badOption, InputError, orInputError, quote, t, unlessBad, type IsoDate } from '../base/index.ts';
import type { EnteredRow, Row } from '../rules/index.ts';
import { hasWordToo, lengthOf, MAX_ROWS, parseWord, PLAIN_ALPHABET } from '../rules/index.ts';
import { shapeOf } from './game.ts';
import { parseFeedback } from './notation/notations.ts';
import { formatRow, parseRows, parseWords } from './notation/rows.ts';
import { OPTION_NAMES, OPTIONS, readValue, type Options } from './options.ts';
import { modeOf } from './puzzle.ts';
import { DEFAULT_SETUP, optionsOf, setupOf, withPuzzle, type Setup } from './setup.ts';

/** What a link carries. Links are version 1 unless they say otherwise with `v`. */
export interface LinkedGame {
  readonly setup: Setup;
  readonly rows?: readonly Row[];
  /** Rows of a shared result that wait for their words. */
  readonly awaiting?: readonly EnteredRow[];
  readonly loss?: { readonly answer?: string };
  readonly refused?: readonly string[];
  /** For a review: the words played, and the answers unless that is the last of them. */
  readonly guesses?: readonly string[];
  readonly answers?: readonly string[];
  /** For a review: the last word is not the answer, although the answer is not known. */
  readonly isLost?: boolean;
  /** For a practice game. */
  readonly seed?: number;
}

export interface ReadLink extends LinkedGame {
  /** It says nothing about a game, as when another site added parameters for tracking. */
  readonly isBlank: boolean;
  readonly problems: readonly string[];
}

const LINKED_OPTIONS = OPTION_NAMES.filter((name) => OPTIONS[name].parameter);

/** @param today A round that began on this day does not say so, which keeps the address short. */
export function formatLink(game: LinkedGame, today?: IsoDate): string {
  const { setup, rows = [], awaiting = [], loss, refused, guesses, seed } = game;
  const answer = game.answers?.join(' ') ?? loss?.answer;
  const [options, defaults] = [{ ...optionsOf(setup), mode: modeOf(setup) }, optionsOf(DEFAULT_SETUP)];
  const fields = new URLSearchParams();
  const put = (parameter: string, value: unknown = ''): void => {
    if (value !== '') fields.set(parameter, String(typeof value === 'boolean' ? Number(value) : value));
  };
  put('seed', seed);
  put('attempts', rows.map(formatRow).join(' '));
  put('waiting', awaiting.map((row) => formatRow({ ...row, guess: row.guess ?? '' })).join(' '));
  put('lost', loss || (game.isLost && !answer) ? true : '');
  put('words', guesses?.join(' '));
  if (answer !== guesses?.at(-1)) put('answer', answer);
  for (const name of LINKED_OPTIONS)
    if (options[name] !== defaults[name]) put(OPTIONS[name].parameter!, options[name]);
  const { startedOn, isPractice, mode } = setup.puzzle;
  // `mode` is that of this round. Where the next round will have another, `usual` gives it.
  if (mode) put('usual', setup.preferences.mode);
  if (isPractice && seed === undefined) put('practice', true);
  if (startedOn !== today) put('day', startedOn);
  put('refused', refused?.join(' '));
  const query = fields.toString();
  return query && `?${query.replaceAll('%3A', ':').replaceAll('%2C', ',')}`;
}

/** Reads rows exactly as `formatLink` writes them. After an edit, a board may lack colours or be won early. */
function readWritten(texts: readonly string[], setup: Setup): EnteredRow[] | undefined {
  const { alphabet, length, boards } = shapeOf(setup.game);
  const cell = `([gy-]{${length}})?`;
  const written = new RegExp(`^([^:]{${length}})?:${cell}(,${cell}){${boards - 1}}$`, 'u');
  if (texts.length > MAX_ROWS || !texts.every((text) => written.test(text))) return undefined;
  return unlessBad(() =>
    texts.map((text) => {
      const [word, colors] = text.split(':');
      return {
        guess: word === '' ? undefined : parseWord(word, alphabet, length),
        feedback: colors.split(',').map((tiles) => (tiles === '' ? null : parseFeedback(tiles))),
      };
    }),
  );
}

/** Reads as much of a link as it can, and says what it could not. */
export function parseLink(search: string): ReadLink {
  const query = new URLSearchParams(search);
  const problems: string[] = [];
  const attempt = <T>(read: () => T): T | undefined => {
    const value = orInputError(read);
    if (!(value instanceof InputError)) return value;
    problems.push(value.message);
    return undefined;
  };
  if ((query.get('v') ?? '1') !== '1') problems.push(t('The link comes from a newer version of this site.'));

  let options: Options = {};
  const take = (more: Options): void => {
    if (attempt(() => setupOf({ ...options, ...more }))) options = { ...options, ...more };
  };
  const textsIn = (parameter: string): string[] =>
    (query.get(parameter) ?? '').split(/\s+/, MAX_ROWS + 1).filter((text) => text !== '');
  const texts = textsIn('attempts');
  const firstRow = unlessBad(() => parseRows(texts.at(0) ?? '', { alphabet: PLAIN_ALPHABET }).rows.at(0));
  if (firstRow) take({ length: lengthOf(firstRow.guess), boards: firstRow.feedback.length });
  const firstWord = unlessBad(() => parseWords(query.get('words') ?? '', PLAIN_ALPHABET).at(0));
  if (firstWord) take({ length: lengthOf(firstWord) });
  for (const name of LINKED_OPTIONS) {
    const text = query.get(OPTIONS[name].parameter!)?.trim();
    if (text) take({ [name]: text });
  }

  const valueOf = <Name extends 'date' | 'mode'>(name: Name, parameter: string): Options[Name] =>
    query.has(parameter) ? attempt(() => readValue(name, query.get(parameter))) : undefined;
  const seed = attempt(() => parseSeed(query.get('seed')));
  const { mode } = setupOf(options).preferences;
  if (query.has('usual')) take({ mode: valueOf('mode', 'usual') });
  const setup = withPuzzle(setupOf(options), {
    startedOn: valueOf('date', 'day'),
    mode,
    isPractice: query.has('practice') || seed !== undefined || undefined,
  });
  const shape = shapeOf(setup.game);
  // Rows are read together where they can be, since one may tell the notation of another.
  const written = readWritten(texts, setup);
  const together = written?.every(hasWordToo)
    ? written
    : unlessBad(() => parseRows(texts.join(' '), shape).rows);
  const rows = [...(together ?? [])];
  const awaiting = readWritten(textsIn('waiting'), setup);
  if (!awaiting) problems.push(t('Its waiting rows are damaged.'));
  for (const text of rows.length === 0 ? texts : [])
    rows.push(...(attempt(() => parseRows(text, { ...shape, earlier: rows }).rows) ?? []));
  const wordsIn = (parameter: string, length?: number): string[] =>
    attempt(() => parseWords(query.get(parameter) ?? '', shape.alphabet, length)) ?? [];
  const answers = wordsIn('answer', shape.length);
  const game = {
    setup,
    rows,
    awaiting: awaiting ?? [],
    loss: query.has('lost') ? { answer: answers.at(0) } : undefined,
    refused: wordsIn('refused', shape.length),
    guesses: wordsIn('words'),
    answers: answers.length > 0 ? answers : undefined,
    seed,
  };
  const isBlank = Object.keys(options).length === 0 && formatLink(game, setup.puzzle.startedOn) === '';
  return { ...game, isBlank, problems };
}

function parseSeed(text: string | null): number | undefined {
  if (text === null) return undefined;
  if (!/^\d{1,10}$/.test(text))
    throw badOption(t('The seed {text} is not a whole number of up to ten digits.', { text: quote(text) }));
  return Number(text);
}
