import type { Repair } from '../analysis/repair.ts';
import type { GameOptions } from '../engine/options.ts';
import type { Request } from '../engine/requests.ts';
import type { Preferences, Reply, Snapshot, State } from './state.ts';

export type Action =
  /** Replaces the text of the draft. */
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'typeFeedback'; readonly text: string }
  /** Moves a tile on to its next colour: in the draft, or in an earlier row. */
  | { readonly type: 'cycle'; readonly board: number; readonly place: number; readonly row?: number }
  /** The next step: take the suggestion, start on the feedback, or commit. */
  | { readonly type: 'enter' }
  /** Takes the suggestion into an empty draft, and otherwise commits the draft as it is shown. */
  | { readonly type: 'commit' }
  /** Adds rows in any notation, or the squares of a shared result. */
  | { readonly type: 'paste'; readonly text: string }
  /** One step back within the draft. */
  | { readonly type: 'cancel' }
  | { readonly type: 'select'; readonly word: string }
  | { readonly type: 'edit'; readonly row: number }
  | { readonly type: 'remove'; readonly row: number }
  | { readonly type: 'repair'; readonly board: number; readonly repair: Repair }
  /** The game would not take the word in the draft, or else the selected suggestion. */
  | { readonly type: 'refuse' }
  | { readonly type: 'undo' }
  /** With a seed, a practice game. */
  | { readonly type: 'newGame'; readonly seed?: number }
  | { readonly type: 'load'; readonly game: Pick<Snapshot, 'options' | 'rows' | 'refused'> }
  | { readonly type: 'options'; readonly change: Partial<GameOptions> }
  | { readonly type: 'preferences'; readonly change: Partial<Preferences> }
  | { readonly type: 'hint' }
  | { readonly type: 'notice'; readonly notice: State['notice'] }
  | { readonly type: 'ask'; readonly who: string; readonly request: Request | undefined }
  | { readonly type: 'reply'; readonly request: Request; readonly reply: Reply }
  /** Asks again whatever failed. */
  | { readonly type: 'retry' };
