import { replyTo, type State } from '@wordle-solver/core';
import { explain } from '../../text/remedies.ts';
import type { Press } from '../keys.ts';
import type { Terminal } from '../screen.ts';

/** A page with some fields, and below them what came of those. */
export interface Tool {
  readonly title: string;
  readonly fields: readonly { readonly label: string; readonly example: string }[];
  /** Its keys beside those that every tool has. */
  readonly legend?: readonly string[];
  /** May throw an `InputError`. */
  submit(terminal: Terminal, fields: readonly string[]): void;
  press?(terminal: Terminal, press: Press): void;
  lines(terminal: Terminal, width: number): readonly string[];
}

/** What stands in for the engine's answer while there is none. */
export function waitingLines(state: State): string[] {
  const { failure } = replyTo(state, state.asked.tool);
  return state.asked.tool ? [failure ? explain(failure) : 'Working…'] : [];
}

export const stepOf = ({ name }: Press): number => Number(name === 'right') - Number(name === 'left');
