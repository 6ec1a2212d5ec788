import { hasSquares } from '@wordle-solver/core/game';
import type { Key } from 'ink';

/** A named key such as `enter` or `ctrl-u`, or text. */
export type Press =
  { readonly name: string; readonly text?: undefined } | { readonly name: 'text'; readonly text: string };

const NAMED: readonly [keyof Key, string][] = [
  ['return', 'enter'],
  ['escape', 'escape'],
  ['tab', 'tab'],
  ['backspace', 'backspace'],
  ['delete', 'backspace'],
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'page-up'],
  ['pageDown', 'page-down'],
];
const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
};

/** Ink hands over whatever arrived together: one key, a paste, or the keys of a quick typist. */
export function pressesOf(input: string, key: Key): Press[] {
  const named = NAMED.find(([flag]) => key[flag]);
  if (named) return [{ name: named[1] }];
  if (key.ctrl) return [{ name: `ctrl-${input}` }];
  if (key.meta) return [];
  const isPasteOfLines =
    /\S[\r\n]+\S/.test(input) && (hasSquares(input) || /[:=/].*[\r\n]+.*[:=/]/.test(input));
  if (isPasteOfLines)
    return [{ name: 'text', text: input.replace(/[\r\n]+/g, '\n').replace(/(?!\n)\p{Cc}/gu, ' ') }];
  // A space, a question mark or an equals sign is a command where it starts a run of text.
  return (input.match(/\r\n|\p{Cc}|[? =]|\P{Cc}+/gu) ?? []).map((part) => {
    if (!/\p{Cc}/u.test(part)) return { name: 'text', text: part };
    return { name: CONTROLS[part[0]] ?? `ctrl-${String.fromCharCode(part.charCodeAt(0) + 96)}` };
  });
}

/** One past the longest text that anything reads, so that more is refused and never cut short. */
const MAX_TYPED = 5_000_001;

/** The text of a field after this key, unless the key does not edit text. */
export function editText(text: string, press: Press): string | undefined {
  if (press.name === 'backspace') return text.replace(/.$/su, '');
  return press.text === undefined ? undefined : (text + press.text).slice(0, MAX_TYPED);
}

export const cycleIndex = (index: number, step: number, count: number): number =>
  (index + step + count) % count;
