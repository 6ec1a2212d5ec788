import type { IsoDate } from '@wordle-solver/core/base';
import type { Notation, Options, StrategyName } from '@wordle-solver/core/game';

/** The flags of all commands, as parsed. Those named like an option of a setup are that option. */
export interface Flags extends Omit<Options, 'length' | 'strategy'> {
  readonly length?: readonly number[];
  readonly strategy?: readonly StrategyName[];
  readonly hard?: boolean;
  readonly strict?: boolean;
  readonly normal?: boolean;
  readonly config?: boolean;
  readonly numSuggestions?: number;
  readonly notation?: Notation;
  readonly record?: string;
  readonly history?: boolean;
  readonly time?: number;
  readonly exact?: boolean;
  readonly book?: boolean;
  readonly memory?: number;
  readonly threads?: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly debug?: boolean;
  readonly plain?: boolean;
  readonly spoilerFree?: boolean;
  readonly highContrast?: boolean;
  readonly guesses?: readonly string[];
  readonly screenshot?: string;

  readonly all?: boolean;
  readonly sample?: number;
  readonly games?: string;
  readonly from?: IsoDate;
  readonly bits?: boolean;
  readonly prove?: boolean;
  readonly checkpoint?: string;
  readonly words?: number;
  readonly depth?: number;
  readonly answer?: string;
  readonly share?: boolean;
  readonly level?: number;
  readonly idea?: string;
  readonly known?: boolean;
  readonly refused?: readonly string[];
  readonly has?: string;
  readonly not?: string;
  readonly notAt?: string;
  readonly diary?: string;
  readonly practice?: boolean;
  readonly name?: string;
  readonly lost?: boolean;
  readonly replace?: boolean;
  readonly csv?: boolean;
  readonly baseUrl?: string;
  readonly fresh?: boolean;
}
