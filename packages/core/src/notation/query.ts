import { InputError, quote } from '../basics/input-error.ts';
import type { Placement, Restrictions } from '../rules/restrictions.ts';
import { displayWord, lettersOf, MAX_LENGTH, MIN_LENGTH, normalizeWord } from '../rules/word.ts';
import { tidyTyping } from './notations.ts';

/** What a user types to find words. */
export interface Query {
  /** Letters in place, with `?`, `.`, `_`, `-` or `*` for any letter. */
  readonly pattern?: string;
  /** Letters in the word; twice means at least two. */
  readonly has?: string;
  /** Letters not in the word, beyond the copies asked for. */
  readonly not?: string;
  /** Letters ruled out at a place counted from 1: `a2 e5`, `2:a` or a pattern like `?a??e`. */
  readonly notAt?: string;
}

const WILDCARD = /[?._*-]/;
const tidy = (text = ''): string => normalizeWord(tidyTyping(text.slice(0, 500)));

function lettersIn(text: string | undefined): string[] {
  const letters = lettersOf(tidy(text).replace(/[\s,;]/g, ''));
  const odd = letters.find((letter) => !/[\p{L}\p{M}\p{N}+\-*/=]/u.test(letter));
  if (odd) throw new InputError('bad-word', `${quote(odd)} is not a letter.`);
  return letters;
}

function placementsOf(pattern: string): Placement[] {
  lettersIn(pattern.replace(new RegExp(WILDCARD, 'g'), ''));
  return lettersOf(pattern).flatMap((letter, place) => (WILDCARD.test(letter) ? [] : [{ letter, place }]));
}

function readNotAt(token: string, length: number): Placement[] {
  const named =
    /^(?<letters>\p{L}+)[:=@]?(?<place>\d+)$/u.exec(token) ??
    /^(?<place>\d+)[:=@]?(?<letters>\p{L}+)$/u.exec(token);
  if (!named?.groups) {
    if (WILDCARD.test(token) && lettersOf(token).length === length) return placementsOf(token);
    throw new InputError(
      'bad-option',
      `Cannot read ${quote(token)}. Give a letter and its place, such as a2.`,
    );
  }
  const place = Number(named.groups.place) - 1;
  if (place < 0 || place >= length)
    throw new InputError('bad-option', `${quote(token)}: places run from 1 to ${length}.`);
  return lettersOf(named.groups.letters).map((letter) => ({ letter, place }));
}

export function patternLength(query: Query): number | undefined {
  const { length } = lettersOf(tidy(query.pattern).replace(/\s/g, ''));
  if (length > 0 && (length < MIN_LENGTH || length > MAX_LENGTH)) {
    throw new InputError(
      'bad-word',
      `A pattern has ${MIN_LENGTH} to ${MAX_LENGTH} places, with ? for any letter.`,
    );
  }
  return length || undefined;
}

export function parseQuery(query: Query, length: number): Restrictions {
  if ((patternLength(query) ?? length) !== length)
    throw new InputError('bad-word', `The pattern must have ${length} places.`);
  const at = placementsOf(tidy(query.pattern).replace(/\s/g, ''));
  const notAt = tidy(query.notAt)
    .split(/[\s,;]+/)
    .flatMap((token) => (token === '' ? [] : readNotAt(token, length)));
  const has = lettersIn(query.has);
  const copiesIn = (letters: readonly string[], letter: string): number =>
    letters.filter((each) => each === letter).length;
  const atLeast = new Map(has.map((letter) => [letter, copiesIn(has, letter)]));
  const placed = at.map(({ letter }) => letter);
  const atMost = new Map(
    lettersIn(query.not).map((letter) => [letter, Math.max(copiesIn(has, letter), copiesIn(placed, letter))]),
  );
  const clash = at.find(({ letter, place }) =>
    notAt.some((other) => other.letter === letter && other.place === place),
  );
  if (clash)
    throw new InputError(
      'bad-option',
      `${displayWord(clash.letter)} is both asked for and ruled out as letter ${clash.place + 1}.`,
    );
  return { at, notAt, atLeast, atMost };
}
