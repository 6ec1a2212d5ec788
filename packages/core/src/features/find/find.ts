import { badOption, badWord, quote, t } from '../../base/index.ts';
import { alphabetOf } from '../../game/game.ts';
import { tidyTyping } from '../../game/notation/notations.ts';
import { reshape, type Setup } from '../../game/setup.ts';
import type { Alphabet, Placement, Restrictions } from '../../rules/index.ts';
import { lengthOf, lettersOf, MAX_LENGTH, MIN_LENGTH } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { idsWithin, maskOfRestrictions } from '../../words/filter.ts';
import type { Used } from '../../words/past-answers/record.ts';

/** What a user types to find words. */
export interface Query {
  /** Letters in place, with `?`, `.`, `_`, `-` or `*` for any letter, unless it is a letter of the list. */
  readonly pattern?: string;
  /** Letters in the word; twice means at least two. */
  readonly has?: string;
  /** Letters not in the word, beyond the copies asked for. */
  readonly not?: string;
  /** Letters ruled out at a place counted from 1: `a2 e5`, `2:a` or a pattern like `?a??e`. */
  readonly notAt?: string;
}

const tidy = (text: string | undefined, alphabet: Alphabet): string =>
  alphabet.fold(tidyTyping(text?.slice(0, 500) ?? ''));
const patternOf = (query: Query, alphabet: Alphabet): string =>
  tidy(query.pattern, alphabet).replace(/\s/g, '');

function checkLetter(letter: string): string {
  if (/[\p{L}\p{M}\p{N}+\-*/=]/u.test(letter)) return letter;
  throw badWord(t('{text} is not a letter.', { text: quote(letter) }));
}

const placementsOf = (pattern: string, wildcards: readonly string[]): Placement[] =>
  lettersOf(pattern).flatMap((letter, place) =>
    wildcards.includes(letter) ? [] : [{ letter: checkLetter(letter), place }],
  );

function readNotAt(token: string, length: number, wildcards: readonly string[]): Placement[] {
  const named =
    /^(?<letters>\p{L}+)[:=@]?(?<place>\d+)$/u.exec(token) ??
    /^(?<place>\d+)[:=@]?(?<letters>\p{L}+)$/u.exec(token);
  if (!named?.groups) {
    if (wildcards.some((sign) => token.includes(sign)) && lengthOf(token) === length)
      return placementsOf(token, wildcards);
    throw badOption(
      t('Cannot read {text}. Give a letter and its place, such as a2.', { text: quote(token) }),
    );
  }
  const place = Number(named.groups.place) - 1;
  if (place < 0 || place >= length)
    throw badOption(t('{text}: places run from 1 to {length}.', { text: quote(token), length }));
  return lettersOf(named.groups.letters).map((letter) => ({ letter, place }));
}

export function patternLength(query: Query, alphabet: Alphabet): number | undefined {
  const length = lengthOf(patternOf(query, alphabet));
  if (length > 0 && (length < MIN_LENGTH || length > MAX_LENGTH))
    throw badWord(
      t('A pattern has {least} to {most} places, with ? for any letter.', {
        least: MIN_LENGTH,
        most: MAX_LENGTH,
      }),
    );
  return length || undefined;
}

/** @param listLetters The letters of the list that is searched, none of which can be a wildcard. */
export function parseQuery(
  query: Query,
  alphabet: Alphabet,
  length: number,
  listLetters: readonly string[],
): Restrictions {
  if ((patternLength(query, alphabet) ?? length) !== length)
    throw badWord(t('The pattern must have {length} places.', { length }));
  const wildcards = alphabet.wildcards(listLetters);
  const lettersIn = (text?: string): string[] =>
    lettersOf(tidy(text, alphabet).replace(/[\s,;]/g, '')).map(checkLetter);
  const at = placementsOf(patternOf(query, alphabet), wildcards);
  const notAt = tidy(query.notAt, alphabet)
    .split(/[\s,;]+/)
    .flatMap((token) => (token === '' ? [] : readNotAt(token, length, wildcards)));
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
    throw badOption(
      t('{letter} is both asked for and ruled out as letter {place}.', {
        letter: alphabet.display(clash.letter),
        place: clash.place + 1,
      }),
    );
  return { at, notAt, atLeast, atMost };
}

export interface FoundWords {
  readonly count: number;
  /** Commonest first, and cut off at the number asked for. */
  readonly words: readonly string[];
  /** How many of those counted are offensive, and are left out of `words`. */
  readonly hidden?: number;
  /** Those of `words` that have been an answer. */
  readonly used?: Readonly<Record<string, Used>>;
}

export interface FindQuestion {
  readonly query: Query;
  readonly shown: number;
}

export function findWords({ game, listInfo: { used } }: Advisor, { query, shown }: FindQuestion): FoundWords {
  const { index, guesses, alphabet } = game.list;
  const restrictions = parseQuery(query, alphabet, index.length, index.data.letterNames);
  const ids = idsWithin(maskOfRestrictions(index, restrictions), guesses);
  const words = ids.slice(0, shown).map((id) => index.wordAt(id));
  const marks =
    used && words.filter((word) => used.has(word)).map((word) => [word, used.get(word)!] as const);
  return { count: ids.length, words, ...(marks && { used: Object.fromEntries(marks) }) };
}

/** The request for a query, whose pattern may have another length than the game's words. */
export function findRequestFor(
  usual: Setup,
  query: Query,
  shown: number,
): FindQuestion & { kind: 'find'; setup: Setup } {
  const length = patternLength(query, alphabetOf(usual.game));
  return { kind: 'find', setup: reshape(usual, { length }), query, shown };
}
