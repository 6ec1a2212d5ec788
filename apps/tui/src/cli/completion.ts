import tab from '@bomb.sh/tab/commander';
import type { Command } from 'commander';
import { SETTING_NAMES } from '../stored/config-file.ts';
import { print } from '../text/output.ts';
import { COMPLETION_SCRIPTS } from './completion-scripts.ts';
import { CHOICES } from './flag-definitions.ts';

/** `completion` prints a script for a shell, and that script calls `complete`. */
export const COMPLETION_COMMANDS = ['completion', 'complete'];

/** Completion describes the commands that exist when this is called, so call it last. */
export function addCompletion(program: Command, unnamed: string): void {
  const root = tab(program, { completionCommandName: COMPLETION_COMMANDS[0] });
  program.commands
    .find((command) => command.name() === COMPLETION_COMMANDS[0])!
    .action((shell: string) => print(COMPLETION_SCRIPTS[shell].split('\n')));
  for (const [name, option] of root.commands.get(unnamed)!.options) root.options.set(name, option);
  for (const { options, arguments: operands, value } of root.commands.values()) {
    for (const [name, option] of options)
      if (CHOICES[name]) option.handler = (offer) => CHOICES[name].forEach((choice) => offer(choice, ''));
    if (value.startsWith('config '))
      for (const operand of [...operands.values()].slice(0, 1))
        operand.handler = (offer) => SETTING_NAMES.forEach((name) => offer(name, ''));
  }
}
