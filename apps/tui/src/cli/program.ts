import { Command } from 'commander';
import type { Option } from 'commander';
import { CommandContext } from '../commands/context.ts';
import { evaluate } from '../commands/evaluate.ts';
import { find } from '../commands/find.ts';
import type { Flags } from '../commands/flags.ts';
import { grid } from '../commands/grid.ts';
import { hint } from '../commands/hint.ts';
import { importHistory, updateHistory } from '../commands/history.ts';
import { showHistory } from '../commands/history-show.ts';
import { interactive, play } from '../commands/interactive.ts';
import { openers } from '../commands/openers.ts';
import { review } from '../commands/review.ts';
import { solve } from '../commands/solve.ts';
import { suggest } from '../commands/suggest.ts';
import { tree } from '../commands/tree.ts';
import { note, printable } from '../text/output.ts';
import { INTERACTIVE, normalizeArguments } from './argv.ts';
import { fromSchema, gameOptions, joined, option, outputOptions, recordOptions } from './flag-definitions.ts';
import { noteRepeats, notesOnIdleFlags } from './idle-flags.ts';

declare const VERSION: string;

const OVERVIEW = `
With no command it opens the solver, or a line-by-line prompt with --plain or in a pipe.
A row is GUESS:FEEDBACK, with g for correct, y for present and - for absent.
"wordle-solver help interactive" lists the options that most commands share.

Examples:
  wordle-solver
  wordle-solver crane:--y-y moist:-----
  wordle-solver --hard --length 6
  wordle-solver review crane moist pound hound
  wordle-solver evaluate --list original --strategy optimal,entropy

Exit status: 0 done, 1 no word fits, 2 bad input, 3 any other failure.`;

interface Definition {
  readonly usage: string;
  readonly summary: string;
  readonly examples: readonly string[];
  readonly options?: readonly Option[];
  /** The shared flags that it takes but has no use for. */
  readonly ignores?: string;
  readonly run: (context: CommandContext, operands: string[]) => void | Promise<void>;
}

const opener = (): Option => option('--opener <word>', 'fix the first guess');
const screenOptions = (): Option[] => [
  option('--plain', 'a line-by-line prompt'),
  option('--high-contrast', 'orange and blue tiles'),
];

const gameCommands = (): Definition[] => [
  {
    usage: INTERACTIVE,
    summary: 'the solver (what runs with no command)',
    examples: ['--hard', '--plain --guesses crane moist'],
    options: [
      ...screenOptions(),
      option('--spoiler-free', 'show only the hints asked for'),
      option('--guesses <words...>', 'resume a game: words, or whole rows'),
    ],
    ignores: '--json --seed --threads',
    run: interactive,
  },
  {
    usage: 'suggest [attempts...]',
    summary: 'the best next guesses, and the candidates',
    examples: ['suggest crane:--y-y', 'suggest arose:...sE --list common --json'],
    options: [
      option('--idea <word>', 'also rate this word'),
      option('--refused <words...>', 'words that the game would not take'),
      option('--known', 'show what is known so far'),
    ],
    ignores: '--seed --threads',
    run: suggest,
  },
  {
    usage: 'solve [answers...]',
    summary: 'play against a known answer, row by row',
    examples: [
      'solve robot',
      'solve robot --guesses adieu',
      'solve --puzzle 1000',
      'solve robot,crane',
      'solve --game absurdle',
    ],
    options: [option('--guesses <words...>', 'play these first'), opener()],
    ignores: '--seed --threads --time --num-suggestions --notation',
    run: solve,
  },
  {
    usage: 'evaluate',
    summary: 'play every answer and sum up',
    examples: [
      'evaluate --list original --opener crane',
      'evaluate --length 5-13 --strategy optimal,new-letters',
      'evaluate --game quordle --sample 200',
    ],
    options: [
      option('-a, --all', 'print every game'),
      opener(),
      option('--sample <n>', 'play this many random games', fromSchema('sampleSize')),
      option('--games <file>', 'replay dated puzzles').conflicts('sample'),
      option('--from <date>', 'the first of them to play', fromSchema('date')),
      option('--bits', 'only score the chances that their answers had, which is quick'),
    ],
    ignores: '--time --num-suggestions --notation --record',
    run: evaluate,
  },
  {
    usage: 'openers',
    summary: 'rank first guesses',
    examples: ['openers -n 20 --time 10', 'openers --prove --list original'],
    options: [
      option('--prove', 'prove the best over all legal guesses'),
      option('--checkpoint <file>', 'keep the progress of the proof here'),
    ],
    ignores: '--seed --notation',
    run: openers,
  },
  {
    usage: 'tree [attempts...]',
    summary: 'the whole strategy as a decision tree',
    examples: ['tree --list original', 'tree --list original --hard --json'],
    options: [opener()],
    ignores: '--seed --time --num-suggestions --record',
    run: tree,
  },
  {
    usage: 'review <words...>',
    summary: 'grade a finished game',
    examples: [
      'review crane moist pound hound',
      'review crane moist --answer hound --share',
      'review crane moist --puzzle 1000',
    ],
    options: [
      option('--answer <word>', 'the answer, if it is not the last word or that of --date'),
      option('--share', 'print a summary without spoilers'),
    ],
    ignores: '--seed --threads --num-suggestions --notation --strategy',
    run: review,
  },
  {
    usage: 'hint [attempts...]',
    summary: 'help that stops short of the answer',
    examples: ['hint crane:--y-y', 'hint crane:--y-y --idea steal', 'hint crane:--y-y --level 3'],
    options: [
      option(
        '--level <n>',
        '1 words left, 2 your idea, 3 a letter, 4 a guess, 5 the candidates',
        fromSchema('hintLevel'),
      ),
      option('--idea <word>', 'a word that you have in mind'),
      option('--no-everyday', 'allow an obscure word as the guess').default(true),
    ],
    ignores: '--seed --threads --num-suggestions',
    run: hint,
  },
  {
    usage: 'find [pattern]',
    summary: 'words that fit a pattern',
    examples: ["find 's?a?e' --not rt", 'find --length 7 --has zz --not-at z3'],
    options: [
      option('--has <letters>', 'letters in the word', joined),
      option('--not <letters>', 'letters not in the word', joined),
      option('--not-at <places>', 'such as a2,e5', joined),
    ],
    ignores:
      '--seed --threads --time --exact --no-book --notation --strategy --hard --strict --max-guesses --boards --weighted --everyday',
    run: find,
  },
  {
    usage: 'grid [text...]',
    summary: 'read a shared result, and list the words behind its rows',
    examples: ['grid --answer hound < shared.txt', 'grid --guesses crane moist < shared.txt'],
    options: [
      option(
        '--answer <word>',
        'list the likeliest words behind each row; one answer for each board, by commas',
      ),
      option('-a, --all', 'list all of them, offensive ones too'),
      option('--guesses <words...>', 'your words: suggest the next').conflicts('answer'),
    ],
    ignores: '--seed --threads --notation',
    run: grid,
  },
  {
    usage: 'play',
    summary: 'a practice game',
    examples: ['play', 'play --length 6 --hard --seed 7', 'play --date 2024-03-13', 'play --game absurdle'],
    options: screenOptions(),
    ignores: '--json --threads --notation',
    run: play,
  },
];

const historyCommands = (): Definition[] => [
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

function define(
  parent: Command,
  { usage, summary, examples, options = [], ignores, run }: Definition,
  shared: readonly Option[],
): void {
  const command = parent.command(usage).description(summary);
  for (const each of [...options, ...shared]) command.addOption(each);
  noteRepeats(command);
  command.addHelpText(
    'after',
    `\nExamples:\n${examples.map((example) => `  wordle-solver ${example}`).join('\n')}`,
  );
  command.action(async () => {
    const flags = command.opts<Flags>();
    const context = new CommandContext(flags);
    note(...notesOnIdleFlags(command, ignores));
    await context.loadFiles();
    await run(context, command.args);
    if (flags.debug)
      note(
        `debug: ${Math.round(performance.now())} ms, peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
      );
  });
}

export async function runProgram(argv: readonly string[]): Promise<void> {
  const program = new Command('wordle-solver')
    .description('A Wordle solver that plays provably best where a proof is possible.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .addHelpText('after', OVERVIEW);
  for (const definition of gameCommands()) define(program, definition, gameOptions());
  const history = program.command('history').description('the local record of past daily answers');
  for (const definition of historyCommands())
    define(history, definition, [...recordOptions(), ...outputOptions()]);
  await program.parseAsync(normalizeArguments(argv, program), { from: 'user' });
}
