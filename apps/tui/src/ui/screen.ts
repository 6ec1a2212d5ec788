import type { Request } from '@wordle-solver/core';
import { Observable, t } from '@wordle-solver/core/base';
import type { ReviewRound } from '@wordle-solver/core/features/review';
import { replyTo, spellingsRequest, type State, type Store } from '@wordle-solver/core/session';
import { TwoStepEntry } from '../entry/two-step-entry.ts';
import type { RecordOffer } from '../past-answers/record-offer.ts';
import type { PaletteName } from '../stored/config-file.ts';
import { explain } from '../text/remedies.ts';
import { DiaryKeeper } from './diary-keeper.ts';
import type { Press } from './keys.ts';

export const PANELS = ['candidates', 'split', 'known'] as const;
export type ToolName = 'review' | 'diary' | 'group' | 'find' | 'opener';

/** What the terminal shows beside the game itself. */
export interface Screen {
  readonly page: 'game' | 'options' | 'menu' | ToolName;
  readonly palette: PaletteName;
  readonly panel: (typeof PANELS)[number];
  /** The tile being coloured, counted across the open boards, or the line of a menu or form. */
  readonly cursor: number;
  /** In pages. */
  readonly scroll: number;
  readonly fields: readonly string[];
  /** What a tool shows without asking the engine. */
  readonly lines?: (game: State) => readonly string[];
  /** What the review tool was last asked. */
  readonly round?: ReviewRound;
  /** The row of a review, or the puzzle of a chat, that is open. */
  readonly opened?: number;
  /** The offer of past answers is made until the first move. */
  readonly isFresh: boolean;
  /** How far the fetching of past answers has got, while it runs. */
  readonly fetching?: string;
}

export interface ScreenOptions {
  /** The name of the file of past answers, if there is one to switch on. */
  readonly record?: string;
  readonly offer?: RecordOffer;
  /** The word file that the program was started with. */
  readonly dict?: string;
  /** The path of the diary. */
  readonly diary: string;
}

/** Lives outside React, so that keys which arrive together each see what the one before did. */
export class Terminal extends Observable<Screen> {
  readonly entry: TwoStepEntry;
  readonly diary: DiaryKeeper;
  /** The boards that have been drawn since the colouring of this row began. */
  readonly seenBoards = new Set<number>();
  /** How far the panel on show can scroll. Drawing finds that out. */
  private lastPage = 0;

  constructor(
    readonly store: Store,
    readonly options: ScreenOptions,
    palette: PaletteName,
  ) {
    super({ page: 'game', palette, panel: 'candidates', cursor: 0, scroll: 0, fields: [], isFresh: true });
    this.entry = new TwoStepEntry(store);
    this.diary = new DiaryKeeper(store, options.diary);
    const { rows } = store.getState();
    store.subscribe(() => {
      if (this.state.isFresh && store.getState().rows !== rows) this.update({ isFresh: false });
    });
  }

  readonly setLastPage = (page: number): void => {
    this.lastPage = page;
  };

  update(change: Partial<Screen>): void {
    this.setState({ ...this.state, ...change });
  }

  show(page: Screen['page'], fields: readonly string[] = []): void {
    this.ask(undefined);
    this.store.dispatch({ type: 'notice', notice: undefined });
    const noResults = { lines: undefined, round: undefined, opened: undefined };
    this.update({ page, fields, cursor: 0, scroll: 0, ...noResults });
  }

  /** The past answers that can be switched on, which may have been fetched since the start. */
  get record(): string | undefined {
    return this.options.record ?? this.options.offer?.fetched;
  }

  async fetchRecord(): Promise<void> {
    const { offer } = this.options;
    if (!offer || this.state.fetching) return;
    const show = (done: number, total: number): void =>
      this.update({
        fetching: t('Fetching past answers: {share, number, ::percent}. You can play on.', {
          share: Math.floor((100 * done) / total) / 100,
        }),
      });
    show(0, 1);
    await offer.take(show);
    this.update({ fetching: undefined, isFresh: false });
  }

  /** Puts a tool's question to the engine. */
  ask(request: Request | undefined): void {
    this.store.dispatch({ type: 'ask', who: 'tool', request });
    const spellings = request && 'setup' in request ? spellingsRequest(request.setup.game) : undefined;
    this.store.dispatch({ type: 'ask', who: 'spellings', request: spellings });
  }

  scrollBy(pages: number): void {
    this.update({ scroll: Math.max(0, Math.min(this.lastPage, this.state.scroll + pages)) });
  }
}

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
  return state.asked.tool ? [failure ? explain(failure) : t('Working…')] : [];
}

export const stepOf = ({ name }: Press): number => Number(name === 'right') - Number(name === 'left');
