import { InputError, orInputError } from '@wordle-solver/core/base';
import { Command, CommanderError, type Option } from 'commander';
import { CommandContext } from '../commands/context.ts';
import type { Flags } from '../commands/flags.ts';
import { loadConfig, NO_CONFIG, type Config } from '../stored/config-file.ts';
import { EXIT, note, printable } from '../text/output.ts';
import { explain } from '../text/remedies.ts';
import { INTERACTIVE, normalizeArguments } from './argv.ts';
import { addCompletion, COMPLETION_COMMANDS } from './completion.ts';
import type { Definition } from './flag-definitions.ts';
import { diaryOption, gameOptions, outputOptions, recordOptions } from './flag-definitions.ts';
import { gameCommands } from './game-commands.ts';
import { configCommands, diaryCommands, historyCommands } from './stored-commands.ts';
import { noteRepeats, notesOnUnusedFlags } from './unused-flags.ts';

declare const VERSION: string;

const LEAD = `Finds the best next guess in your Wordle game.

  wordle-solver                          the solver: enter each row as you play it
  wordle-solver crane:--y-y moist:-----  the best guess after these rows, at once
  wordle-solver --screenshot game.png    start from a picture of your game

A row is GUESS:FEEDBACK, with g for green, y for yellow and - for grey.
`;

const OVERVIEW = `
"wordle-solver help interactive" lists the options that most commands share.

Examples:
  wordle-solver --hard --length 6
  wordle-solver review crane moist pound hound
  wordle-solver diary add crane moist pound hound
  wordle-solver openers crane adieu
  wordle-solver config set opener crane

Exit status: 0 done, 1 no word fits, 2 bad input, 3 any other failure.`;

/** Loads the saved defaults that this command can use. A damaged config only gets a warning. */
function usableConfig(command: Command, ignored = ''): Config {
  const config = orInputError(loadConfig);
  if (config instanceof InputError) {
    note(`warning: ${config.message}`);
    return NO_CONFIG;
  }
  const ifUsed = <T>(flag: string, value: T): T | undefined =>
    command.options.some(({ long }) => long === flag) && !ignored.split(' ').includes(flag)
      ? value
      : undefined;
  const usable = Object.entries(config.games).map(([game, { mode, everyday, opener }]) => [
    game,
    {
      mode: ifUsed('--hard', mode),
      everyday: ifUsed('--everyday', everyday),
      opener: ifUsed('--opener', opener),
    },
  ]);
  return { ...config, games: Object.fromEntries(usable) };
}

function define(
  parent: Command,
  { usage, summary, examples, epilogue, options = [], ignores, run }: Definition,
  shared: readonly Option[],
): void {
  const command = parent.command(usage).description(summary);
  for (const each of [...options, ...shared]) command.addOption(each);
  noteRepeats(command);
  const typed = examples.map((example) => `  wordle-solver ${example}`);
  command.addHelpText('after', ['', 'Examples:', ...typed, ...(epilogue ? ['', epilogue] : [])].join('\n'));
  command.action(async () => {
    const flags = command.opts<Flags>();
    const context = new CommandContext(flags, flags.config ? usableConfig(command, ignores) : NO_CONFIG);
    note(...notesOnUnusedFlags(command, ignores));
    await context.loadFiles();
    await run(context, command.args);
    if (!flags.debug) return;
    const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
    note(`debug: ${Math.round(performance.now())} ms, peak memory ${megabytes} MB`);
  });
}

async function runProgram(argv: readonly string[]): Promise<void> {
  const program = new Command('wordle-solver')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .addHelpText('before', LEAD)
    .addHelpText('after', OVERVIEW);
  for (const definition of gameCommands()) define(program, definition, gameOptions());
  const diary = program.command('diary').description('your own games, with streaks, skill and luck');
  for (const definition of diaryCommands()) define(diary, definition, [diaryOption(), ...outputOptions()]);
  const history = program.command('history').description('the local record of past daily answers');
  for (const definition of historyCommands())
    define(history, definition, [...recordOptions(), ...outputOptions()]);
  const config = program.command('config').description('keep a game, mode, opener and more as your defaults');
  for (const definition of configCommands()) define(config, definition, outputOptions());
  // Setting up completion is slow, so other runs skip it.
  const isCompleting = COMPLETION_COMMANDS.includes(argv[0]);
  if (isCompleting) addCompletion(program, INTERACTIVE);
  else
    program
      .command('completion <shell>')
      .description('print the script that completes commands in bash, zsh or fish');
  await program.parseAsync(isCompleting ? argv : normalizeArguments(argv, program), { from: 'user' });
}

/** Runs one command line, reports any failure on standard error, and sets the exit code. */
export async function runCommand(argv: readonly string[]): Promise<void> {
  process.stderr.on('error', () => process.exit());
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has gone, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    note(`error: Cannot write the output: ${error.message}.`);
    process.exit(EXIT.failed);
  });

  try {
    await runProgram(argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    else if (error instanceof InputError) {
      note(`error: ${explain(error)}`);
      process.exitCode = error.code === 'unavailable' ? EXIT.failed : EXIT.badInput;
    } else {
      const isDebugging = argv.includes('--debug') && error instanceof Error;
      const advice = `wordle-solver failed: ${String(error)}\nRun it with --debug for details.`;
      note(isDebugging ? error.stack : advice);
      process.exitCode = EXIT.failed;
    }
  }
}
