import { patternLength } from '@wordle-solver/core';
import { foundLines, foundSummary } from '../text/found.ts';
import { EXIT, note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';

export function find(context: CommandContext, [pattern]: string[]): void {
  const { has, not, notAt, numSuggestions, json } = context.flags;
  const query = { pattern, has, not, notAt };
  const setup = context.setup({ length: patternLength(query, context.alphabet), isDaily: true });
  const found = context.ask({ kind: 'find', setup, query, shown: numSuggestions ?? Infinity });
  if (found.count === 0) process.exitCode = EXIT.noWordFits;
  if (json) return printJson(found);
  const { isTTY, columns } = process.stdout;
  print(isTTY ? foundLines(found, columns, context.alphabet) : found.words.map(context.alphabet.spell));
  note(foundSummary(found));
  // A script gets bare words, so their marks go with the notes.
  if (!isTTY) note(...foundLines({ ...found, words: Object.keys(found.used ?? {}) }, 80, context.alphabet));
}
