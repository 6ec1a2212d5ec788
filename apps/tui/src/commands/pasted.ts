import { decodeText } from '@wordle-solver/core';
import { readUserFile } from '../platform/files.ts';
import { note } from '../text/output.ts';

/** The text of a file, or for `-` of standard input. */
export async function readText(path: string, noun: string): Promise<string> {
  if (path === '-' && process.stdin.isTTY) note(`Paste the ${noun}, then press Ctrl-D.`);
  return decodeText(path === '-' ? `The ${noun}` : path, await readUserFile(path));
}

/** The arguments as lines. Standard input takes the place of `-`, or of none at all. */
export async function textOf(operands: readonly string[], noun: string): Promise<string> {
  const pasted = operands.length === 0 || operands.includes('-') ? [await readText('-', noun)] : [];
  return [...pasted, ...operands.filter((operand) => operand !== '-')].join('\n');
}
