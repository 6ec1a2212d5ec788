import type { Option } from 'commander';
import { setConfig, showConfig, unsetConfig } from '../commands/config.ts';
import {
  addToDiary,
  exportDiary,
  importDiary,
  removeFromDiary,
  scoreDiary,
  showDiary,
  showStats,
} from '../commands/diary.ts';
import { importHistory, showHistory, updateHistory } from '../commands/history.ts';
import { SETTING_NAMES } from '../stored/config-file.ts';
import { gameOptions, option, ownOpener, screenshotOption, type Definition } from './flag-definitions.ts';

const shared = (flags: string): Option[] =>
  gameOptions().filter(({ long }) => flags.split(' ').includes(long!));
const practice = (): Option => option('--practice', 'practice games, which are kept apart');
const series = (): Option[] => [practice(), ...shared('--game --list --dict --boards --length --no-config')];
const reviewing = (): Option[] => [
  ownOpener(),
  ...shared('--alphabet --allowed --everyday --past --no-history --record'),
];

export const diaryCommands = (): Definition[] => [
  {
    usage: 'add [words...]',
    summary: 'review a finished game and keep it',
    examples: [
      'diary add crane moist hound',
      'diary add --screenshot won.png',
      'diary add crane moist pound bound found sound --answer hound --date 2026-01-31',
    ],
    options: [
      option('--answer <word>', 'the answer, if it is not the last word; one for each board, by commas'),
      option('--lost', 'the game was lost, and its answer is not known').conflicts('answer'),
      option('--replace', "replace that day's game, or move this one from another day"),
      screenshotOption(),
      ...series(),
      ...reviewing(),
      ...shared('--date --puzzle --hard --strict --normal --max-guesses --starts-with --time --exact'),
    ],
    run: addToDiary,
  },
  {
    usage: 'show [date...]',
    summary: 'list the games',
    examples: ['diary show', 'diary show 2026-01-31'],
    options: [
      option('-a, --all', 'every game, not only the latest'),
      ...series(),
      ...shared('--date --puzzle'),
    ],
    run: showDiary,
  },
  {
    usage: 'stats',
    summary: 'wins, streaks, skill, luck and costly habits (what runs with no command)',
    examples: ['diary stats', 'diary stats --practice --json'],
    options: series(),
    run: showStats,
  },
  {
    usage: 'remove [date...]',
    summary: 'take a day\'s game out, or with "totals" the imported totals',
    examples: ['diary remove 2026-01-31', 'diary remove 1687'],
    options: [...series(), ...shared('--date --puzzle')],
    run: removeFromDiary,
  },
  {
    usage: 'export',
    summary: 'print the whole diary as JSON, which the site opens too',
    examples: ['diary export > diary.json', 'diary export --csv > diary.csv'],
    options: [option('--csv', 'as a table').conflicts('json')],
    run: exportDiary,
  },
  {
    usage: 'import <file>',
    summary:
      "add an export, the newspaper's totals or saved games, shared results, or a table of dates and scores",
    examples: ['diary import diary.json'],
    options: [
      option('--replace', "take the file's totals, and its game where a day has another"),
      option('--name <player>', 'whose results to take from a chat'),
      ...shared('--date --date-order'),
    ],
    run: importDiary,
  },
  {
    usage: 'score',
    summary: 'review the games that have no skill and luck, or only those of an earlier release',
    examples: ['diary score --opener crane'],
    options: [...shared('--list --dict --no-config'), ...reviewing()],
    run: scoreDiary,
  },
];

export const configCommands = (): Definition[] => [
  {
    usage: 'set <name> [value...]',
    summary: `keep a default: ${SETTING_NAMES.join(', ')}`,
    examples: [
      'config set opener crane,moist',
      'config set mode hard',
      'config set everyday on',
      'config set palette high-contrast',
    ],
    run: setConfig,
  },
  {
    usage: 'show',
    summary: 'list the defaults (what runs with no command)',
    examples: ['config show'],
    run: showConfig,
  },
  {
    usage: 'unset <names...>',
    summary: 'drop defaults',
    examples: ['config unset opener mode'],
    run: unsetConfig,
  },
];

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
