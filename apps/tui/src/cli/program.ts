import { Command } from 'commander';
import type { Option } from 'commander';
import { CommandContext } from '../commands/context.ts';
import type { Flags } from '../commands/flags.ts';
import { note, printable } from '../text/output.ts';
import { normalizeArguments } from './argv.ts';
import type { Definition } from './definition.ts';
import { diaryCommands } from './diary-commands.ts';
import { diaryOption, gameOptions, outputOptions, recordOptions } from './flag-definitions.ts';
import { gameCommands } from './game-commands.ts';
import { historyCommands } from './history-commands.ts';
import { noteRepeats, notesOnIdleFlags } from './idle-flags.ts';

declare const VERSION: string;

const OVERVIEW = `
With no command it opens the solver, or a line-by-line prompt with --plain or in a pipe.
A row is GUESS:FEEDBACK, with g for correct, y for present and - for absent.
"wordle-solver help interactive" lists the options that most commands share.

Examples:
  wordle-solver
  wordle-solver crane:--y-y moist:-----
  wordle-solver --screenshot game.png
  wordle-solver --hard --length 6
  wordle-solver review crane moist pound hound
  wordle-solver diary add crane moist pound hound
  wordle-solver evaluate --list original --strategy optimal,entropy

Exit status: 0 done, 1 no word fits, 2 bad input, 3 any other failure.`;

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
  const diary = program.command('diary').description('your own games, with streaks, skill and luck');
  for (const definition of diaryCommands()) define(diary, definition, [diaryOption(), ...outputOptions()]);
  const history = program.command('history').description('the local record of past daily answers');
  for (const definition of historyCommands())
    define(history, definition, [...recordOptions(), ...outputOptions()]);
  await program.parseAsync(normalizeArguments(argv, program), { from: 'user' });
}
