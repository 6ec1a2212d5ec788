import type { Option } from 'commander';
import type { CommandContext } from '../commands/context.ts';

export interface Definition {
  readonly usage: string;
  readonly summary: string;
  readonly examples: readonly string[];
  /** Its help ends with this. */
  readonly epilogue?: string;
  readonly options?: readonly Option[];
  /** The shared flags that it takes but has no use for. */
  readonly ignores?: string;
  readonly run: (context: CommandContext, operands: string[]) => void | Promise<void>;
}
