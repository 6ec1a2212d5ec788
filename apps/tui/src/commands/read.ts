import { formatRow } from '@wordle-solver/core';
import { picturedRowOf } from '../library/results.ts';
import { print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';

export async function read(context: CommandContext, [path]: string[]): Promise<void> {
  const rows = await context.readScreenshot(path);
  if (context.flags.json) printJson({ rows: rows.map(picturedRowOf) });
  else print(rows.map(formatRow));
}
