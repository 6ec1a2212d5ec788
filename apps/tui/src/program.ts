import { InputError } from '@wordle-solver/core';
import { CommanderError } from 'commander';
import { runProgram } from './cli/program.ts';
import { EXIT, note } from './text/output.ts';
import { explain } from './text/remedies.ts';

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
      note(
        isDebugging
          ? `${error.stack}`
          : `wordle-solver failed: ${String(error)}\nRun it with --debug for details.`,
      );
      process.exitCode = EXIT.failed;
    }
  }
}
