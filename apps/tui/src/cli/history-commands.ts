import { showHistory } from '../commands/history-show.ts';
import { importHistory, updateHistory } from '../commands/history.ts';
import type { Definition } from './definition.ts';
import { option } from './flag-definitions.ts';

export const historyCommands = (): Definition[] => [
  {
    usage: 'update',
    summary: 'fetch the missing dates from the newspaper',
    examples: ['history update'],
    options: [
      option('--base-url <url>', 'where to fetch from').env('WORDLE_SOLVER_HISTORY_URL'),
      option('--fresh', 'fetch every date again, and drop those still to come'),
    ],
    run: updateHistory,
  },
  {
    usage: 'import <file>',
    summary: 'add a list of past answers',
    examples: ['history import answers.csv'],
    run: importHistory,
  },
  {
    usage: 'show [word-or-puzzle...]',
    summary: 'tell what the record holds, whether a word was used, or the answer of a puzzle',
    examples: ['history show cigar', 'history show 1000', 'history show --all'],
    options: [option('-a, --all', 'print every answer')],
    run: showHistory,
  },
];
