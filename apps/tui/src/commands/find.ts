import { patternLength } from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { foundLines } from '../text/coach.ts';
import { EXIT, note, print, printJson } from '../text/output.ts';

export function find(context: CommandContext, [pattern]: string[]): void {
  const { has, not, notAt, numSuggestions, json } = context.flags;
  const query = { pattern, has, not, notAt };
  const found = context.ask({
    kind: 'find',
    setup: context.setup({ length: patternLength(query, context.alphabet) }),
    query,
    shown: numSuggestions ?? Infinity,
  });
  if (found.count === 0) process.exitCode = EXIT.noWordFits;
  if (json) return printJson(found);
  const [summary, ...lines] = foundLines(found, process.stdout.isTTY ? process.stdout.columns : 0);
  print(lines);
  note(summary);
}
