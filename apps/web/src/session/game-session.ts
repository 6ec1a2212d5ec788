import {
  DEFAULT_PREFERENCES,
  DEFAULT_SETUP,
  initialState,
  newSeed,
  Observable,
  savedOptions,
  Store,
  withPast,
} from '@wordle-solver/core/client';
import type { Action, Options, ReadLink, State } from '@wordle-solver/core/client';
import { startEngine } from './engine-worker.ts';
import { linkTo, pastOptions, readLink } from './links.ts';
import { pastFileOf, profile } from './profile.ts';
import type { UserFile } from './stored-files.ts';

/** Core's store, tied to the address bar and the visitor's profile. It lives on from page to page. */
export class GameSession extends Observable<State> {
  /** What the exported page shows until the store has started. */
  readonly blank: State;
  private readonly given = new Set<UserFile>();
  private readonly early: Action[] = [];
  private store?: Store;

  constructor(readonly isPractice: boolean) {
    super(initialState(DEFAULT_SETUP, { practice: isPractice ? { seed: 0 } : undefined }));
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
  changeOptions(change: Options): void {
    this.dispatch({ type: 'options', change });
    profile.changeSettings({ options: savedOptions(this.getState().setup) });
  }

  private stateFor({ setup, rows = [], refused = [], seed = newSeed(Math.random) }: ReadLink): State {
    const preferences = { ...DEFAULT_PREFERENCES, spoilerFree: profile.getState().settings.spoilerFree };
    if (!this.isPractice) return initialState(withPast(setup, pastOptions()), { rows, refused, preferences });
    // The last guess is played again, since only the engine knows whether it ended the game.
    // Past answers are left out, so that a seed hides the same word for everybody.
    return initialState(setup, {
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
    const { setup, preferences } = this.getState();
    const { dict, past } = setup.words;
    for (const [name, bytes] of this.takeNewFiles()) this.store?.giveFile(name, bytes);
    if (preferences.spoilerFree !== settings.spoilerFree)
      this.dispatch({ type: 'preferences', change: { spoilerFree: settings.spoilerFree } });
    if (dict !== undefined && dict !== words?.name)
      this.dispatch({ type: 'options', change: { dict: words?.name } });
    if (!this.isPractice && past !== pastOptions().past)
      this.dispatch({ type: 'options', change: pastOptions() });
  }
}

/** The pages that are not games put their questions to the solver's engine. */
export const solverSession = new GameSession(false);
export const practiceSession = new GameSession(true);
