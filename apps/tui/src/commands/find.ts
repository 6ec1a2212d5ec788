import { patternLength } from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { foundLines, marked } from '../text/coach.ts';
import { EXIT, fillLines, note, print, printJson } from '../text/output.ts';

export function find(context: CommandContext, [pattern]: string[]): void {
  const { has, not, notAt, numSuggestions, json } = context.flags;
  const query = { pattern, has, not, notAt };
  const found = context.ask({
    kind: 'find',
    setup: context.setup({ length: patternLength(query, context.alphabet), isDaily: true }),
    query,
    shown: numSuggestions ?? Infinity,
  });
  if (found.count === 0) process.exitCode = EXIT.noWordFits;
  if (json) return printJson(found);
  if (process.stdout.isTTY) {
    const [summary, ...lines] = foundLines(found, process.stdout.columns);
    print(lines);
    return note(summary);
  }
  // A script gets bare words, so their marks go with the notes.
  print(found.words);
  note(
    foundLines(found, 0)[0],
    ...fillLines(
      Object.entries(found.used ?? {}).map(([word, used]) => marked(word, used)),
      80,
    ),
  );
}
