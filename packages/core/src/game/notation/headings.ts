// The first lines of shared results, which each game writes in its own way.

import { getOrInsert } from '../../base/index.ts';
import { hiddenWordsOf } from '../../rules/index.ts';
import { gameOf, namedGameOf, type Game } from '../game.ts';
import { GAME_NAMES } from '../games.ts';

export interface Heading {
  readonly text: string;
  readonly start: number;
  readonly puzzle?: number;
  /** The row on which each board was solved, or Infinity for a loss. Some games put this under the heading instead. */
  readonly solvedAt?: readonly number[];
  readonly limit?: number;
  readonly hard: boolean;
}

const NUMBER = String.raw`#?(?<number>\d{1,3}(?:[.,'’\p{Zs}]?\d{3})?|\d{4})(?![\d/])`;
const ROW = String.raw`(?:\d{1,2}|[x💀-])`;
const SCORE = String.raw`\*?(?<rows>${ROW}(?:&${ROW})?)/(?<limit>\d{1,2}|∞)(?<star>\\?\*)?`;

/** A whole Wordle heading, which has a score. A paste may have joined it to the word before it. */
export const WORDLE_HEADING = new RegExp(String.raw`wordle\s{1,3}${NUMBER}[\s🎉]{1,6}${SCORE}`, 'giu');

/** Caches each title's pattern, since a chat tests every line. */
const patterns = new Map<string, RegExp>();

function patternOf(game: Game): RegExp {
  const { label, title = new RegExp(label), editions } = namedGameOf(game);
  const { source } = editions?.[game.length] ?? title;
  return getOrInsert(patterns, source, () => {
    // A game against an opponent has no daily puzzle, and so no number.
    const rest = hiddenWordsOf(game) === 0 ? SCORE : String.raw`${NUMBER}(?:[\s🎉]{1,6}${SCORE})?`;
    return new RegExp(String.raw`(?<!\p{L})(?:${source})\s{1,3}${rest}`, 'giu');
  });
}

/** The headings of this game's results in a text that `tidyTyping` has tidied. */
export const headingsIn = (text: string, game: Game): Heading[] => matchHeadings(text, patternOf(game));

export function matchHeadings(text: string, pattern: RegExp): Heading[] {
  // `matchAll` copies the pattern, which is slow for the many lines that have no heading.
  if (text.search(pattern) < 0) return [];
  return Array.from(text.matchAll(pattern), (match) => {
    const { number, rows, limit, star }: Partial<Record<string, string>> = match.groups!;
    return {
      text: match[0],
      start: match.index,
      puzzle: number ? Number(number.replace(/\D/g, '')) : undefined,
      solvedAt: rows?.split('&').map((row) => (/\d/.test(row) ? Number(row) : Infinity)),
      limit: Number(limit) || undefined,
      hard: star !== undefined,
    };
  });
}

/** The games that have a heading in a text. */
export const gamesHeadedIn = (text: string): Game[] =>
  GAME_NAMES.map((name) => gameOf({ game: name })).filter(
    (game) => headingsIn(text, editionIn(text, game)).length > 0,
  );

/** The game, or else its edition of another length if a text has only the results of that, as with Woordle6. */
export function editionIn(text: string, game: Game): Game {
  const lengths = Object.keys(namedGameOf(game).editions ?? {}).map(Number);
  const editions = [game, ...lengths.map((length) => ({ ...game, length }))];
  return (lengths.length > 0 && editions.find((each) => headingsIn(text, each).length > 0)) || game;
}

/** Games of several boards show the row that solved each board as an emoji. A red square is a board that was lost. */
const ROW_EMOJI = new Map([
  ...[...'123456789'].map((digit): [string, number] => [`${digit}\u20e3`, Number(digit)]),
  ...[...'🔟🕚🕛🕐'].map((emoji, i): [string, number] => [emoji, 10 + i]),
  ['🟥', Infinity],
]);
const ANY_ROW_EMOJI = new RegExp([...ROW_EMOJI.keys()].join('|'), 'gu');

/** The row on which each board was solved, if the text has such an emoji for every board. */
export function solvedRowsIn(text: string, boards?: number): number[] | undefined {
  const lines = text.split('\n').filter((line) => line.replace(ANY_ROW_EMOJI, '').trim() === '');
  const rows = (lines.join('').match(ANY_ROW_EMOJI) ?? []).map((emoji) => ROW_EMOJI.get(emoji)!);
  return rows.length > 1 && rows.length === (boards ?? rows.length) ? rows : undefined;
}
