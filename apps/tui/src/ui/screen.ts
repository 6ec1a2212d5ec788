import { Observable, spellingsRequest } from '@wordle-solver/core';
import type { Request, ReviewRound, State, Store } from '@wordle-solver/core';
import { TwoStepEntry } from '../entry/two-step-entry.ts';
import type { RecordOffer } from '../past-answers/record-offer.ts';
import type { PaletteName } from '../stored/config-file.ts';
import { DiaryKeeper } from './diary-keeper.ts';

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

export interface Surroundings {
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
    readonly surroundings: Surroundings,
    palette: PaletteName,
  ) {
    super({ page: 'game', palette, panel: 'candidates', cursor: 0, scroll: 0, fields: [], isFresh: true });
    this.entry = new TwoStepEntry(store);
    this.diary = new DiaryKeeper(store, surroundings.diary);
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
    this.update({
      page,
      fields,
      cursor: 0,
      scroll: 0,
      lines: undefined,
      round: undefined,
      opened: undefined,
    });
  }

  /** The past answers that can be switched on, which may have been fetched since the start. */
  get record(): string | undefined {
    return this.surroundings.record ?? this.surroundings.offer?.fetched;
  }

  async fetchRecord(): Promise<void> {
    const { offer } = this.surroundings;
    if (!offer || this.state.fetching) return;
    const show = (progress: string): void =>
      this.update({ fetching: `Fetching past answers${progress}. You can play on.` });
    show('');
    await offer.take((done, total) => show(`: ${Math.floor((100 * done) / total)}%`));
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
