import type { IsoDate } from '../base/index.ts';
import type { Request } from '../engine/protocol.ts';
import type { Repair } from '../features/advice/repair.ts';
import type { Options } from '../game/options.ts';
import type { SavedGames } from '../game/saved-games.ts';
import type { Entry, Reply, SessionSettings, State } from './state.ts';

export type Action =
  /** Replaces the text of the draft. */
  | { readonly type: 'type'; readonly text: string }
  /** Puts a word that was tapped or pasted in the place of the draft. */
  | { readonly type: 'pick'; readonly word: string }
  | { readonly type: 'typeFeedback'; readonly text: string }
  /** Moves a tile on to its next colour: in the draft, or in an earlier row. */
  | { readonly type: 'cycle'; readonly board: number; readonly place: number; readonly row?: number }

  /** Turns all the tiles of the draft on one board to correct, or back. */
  | { readonly type: 'solve'; readonly board: number }
  /** Puts the suggestion into an empty draft. Otherwise it commits the draft as it is shown. */
  | { readonly type: 'commit' }
  /** Adds rows, or puts them in the place of the row being edited. */
  | { readonly type: 'rows'; readonly entry: Entry }
  /** Clears the draft, or else drops the rows that wait for their words. */
  | { readonly type: 'cancel' }
  | { readonly type: 'select'; readonly word: string }
  | { readonly type: 'edit'; readonly row: number }
  | { readonly type: 'remove'; readonly row: number }
  | { readonly type: 'repair'; readonly board: number; readonly repair: Repair }
  /** Drops a word that the game would not take: the draft's word, or else the selected suggestion. */
  | { readonly type: 'refuse' }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  /** Starts a new round. With a seed, it is a practice game. */
  | { readonly type: 'newGame'; readonly seed?: number }
  | { readonly type: 'options'; readonly change: Options }
  | { readonly type: 'savedGames'; readonly savedGames: SavedGames }
  | { readonly type: 'today'; readonly today: IsoDate }
  | { readonly type: 'form'; readonly name: string; readonly change: object }
  | { readonly type: 'settings'; readonly change: Partial<SessionSettings> }
  /** Judges the word in the draft, or else gives the next hint. */
  | { readonly type: 'hint' }
  | { readonly type: 'notice'; readonly notice: State['notice'] }
  | { readonly type: 'ask'; readonly who: string; readonly request: Request | undefined }
  | { readonly type: 'reply'; readonly request: Request; readonly reply: Reply }
  /** Asks again whatever failed. */
  | { readonly type: 'retry' };
