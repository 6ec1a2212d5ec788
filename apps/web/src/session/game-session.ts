import {
  DEFAULT_OPTIONS,
  DEFAULT_PREFERENCES,
  initialState,
  Observable,
  Store,
} from '@wordle-solver/core/client';
import type { Action, GameOptions, LinkedGame, State } from '@wordle-solver/core/client';
import { startEngine } from './engine-worker.ts';
import { linkTo, pastOptions, readLink } from './links.ts';
import { pastFileOf, profile } from './profile.ts';
import type { UserFile } from './stored-files.ts';
import { keptOptions } from './stored-settings.ts';

const SEEDS = 1_000_000;
export const randomSeed = (): number => Math.floor(Math.random() * SEEDS);

/** Core's store, tied to the address bar and the visitor's profile. It lives on from page to page. */
export class GameSession extends Observable<State> {
  /** What the exported page shows until the store has started. */
  readonly blank: State;

  private readonly given = new Set<UserFile>();
  private readonly early: Action[] = [];
  private store?: Store;

  constructor(readonly isPractice: boolean) {
    super(initialState(DEFAULT_OPTIONS, { practice: isPractice ? { seed: 0 } : undefined }));
    this.blank = this.state;
  }

  readonly dispatch = (action: Action): void => {
    if (this.store) this.store.dispatch(action);
    else this.early.push(action);
  };

  /** Starts on the game in a link. Without one, a game that is already under way carries on. */
  async open(search = ''): Promise<void> {
    await profile.load();
    if (this.store && (search === '' || search === linkTo(this.getState()))) return;
    const isFirst = !this.store;
    const state = this.stateFor(readLink(search));
    this.store?.close();
    this.given.clear();
    this.store = new Store(state, startEngine, this.takeNewFiles());
    const notify = (): void => this.setState(this.store!.getState());
    this.store.subscribe(notify);
    if (isFirst) profile.subscribe(() => this.followProfile());
    notify();
    this.early.splice(0).forEach(this.dispatch);
  }

  /** A choice made in the settings, which is also where the next visit starts. */
  changeOptions(change: Partial<GameOptions>): void {
    this.dispatch({ type: 'options', change });
    profile.changeSettings({ options: keptOptions.parse(this.getState().options) });
  }

  private stateFor({ options, rows, refused, seed = randomSeed() }: LinkedGame): State {
    const preferences = { ...DEFAULT_PREFERENCES, spoilerFree: profile.getState().settings.spoilerFree };
    if (!this.isPractice)
      return initialState({ ...options, ...pastOptions() }, { rows, refused, preferences });
    // The last guess is played again, since only the engine knows whether it ended the game.
    // Past answers are left out, so that a seed hides the same word for everybody.
    return initialState(options, {
      rows: rows.slice(0, -1),
      practice: { seed, asked: rows.at(-1)?.guess },
      preferences,
    });
  }

  private takeNewFiles(): [string, Uint8Array][] {
    const state = profile.getState();
    return [state.words, pastFileOf(state)].flatMap((file): [string, Uint8Array][] => {
      if (!file || this.given.has(file)) return [];
      this.given.add(file);
      return [[file.name, file.bytes]];
    });
  }

  private followProfile(): void {
    const { settings, words } = profile.getState();
    const { options, preferences } = this.getState();
    for (const [name, bytes] of this.takeNewFiles()) this.store?.giveFile(name, bytes);
    if (preferences.spoilerFree !== settings.spoilerFree)
      this.dispatch({ type: 'preferences', change: { spoilerFree: settings.spoilerFree } });
    if (options.dict !== undefined && options.dict !== words?.name)
      this.dispatch({ type: 'options', change: { dict: words?.name } });
    if (!this.isPractice && options.past !== pastOptions().past)
      this.dispatch({ type: 'options', change: pastOptions() });
  }
}

/** The pages that are not games put their questions to the solver's engine. */
export const solverSession = new GameSession(false);
export const practiceSession = new GameSession(true);
