import {
  DEFAULT_PREFERENCES,
  DEFAULT_SETUP,
  initialState,
  keepsGame,
  newSeed,
  Observable,
  OPTION_NAMES,
  parseLink,
  Store,
  unlessBad,
  withPast,
} from '@wordle-solver/core/client';
import type { Action, Options, ReadLink, Snapshot, State } from '@wordle-solver/core/client';
import { startEngine } from './engine-worker.ts';
import { linkTo, pastOptions, readLink } from './links.ts';
import { profile } from './profile.ts';
import type { UserFile } from './stored-files.ts';
import { loadGame, saveGame } from './stored-game.ts';

/** Core's store, tied to the address bar and the visitor's profile. It lives on from page to page. */
export class GameSession extends Observable<State> {
  /** What the exported page shows until the store has started. */
  readonly blank: State;
  private readonly given = new Set<UserFile>();
  private readonly early: Action[] = [];
  private store?: Store;
  private followed: Options = {};
  private readonly page: string;

  constructor(readonly isPractice: boolean) {
    super(initialState(DEFAULT_SETUP, { practice: isPractice ? { seed: 0 } : undefined }));
    this.blank = this.state;
    this.page = isPractice ? 'practice/' : '';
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
    const state = this.stateFor(search);
    this.store?.close();
    this.given.clear();
    this.store = new Store(state, startEngine, this.takeNewFiles());
    const notify = (): void => {
      const next = this.store!.getState();
      if (next.earlier !== this.state.earlier || next.later !== this.state.later) saveGame(this.page, next);
      this.setState(next);
    };
    this.followed = profile.getState().settings.options;
    this.store.subscribe(notify);
    if (isFirst) profile.subscribe(() => this.followProfile());
    notify();
    this.early.splice(0).forEach(this.dispatch);
  }

  /** A choice made in the settings, which is also where the next visit starts. */
  changeOptions(change: Options): void {
    this.dispatch({ type: 'options', change });
    profile.changeOptions(change, this.getState().setup);
  }

  private stateFor(search: string): State {
    const preferences = { ...DEFAULT_PREFERENCES, spoilerFree: profile.getState().settings.spoilerFree };
    const stored = loadGame(this.page);
    const game = this.snapshotFor(readLink(search || (stored?.link ?? '')));
    const stepsOf = (links: readonly string[]): Snapshot[] =>
      links.map((link) => this.snapshotFor(parseLink(link)));
    // Where a link takes the place of another game, redo brings that back.
    const replaced = stepsOf(stored ? [stored.link] : []).filter(({ rows }) => rows.length > 0);
    const history =
      stored?.link === linkTo(game)
        ? { earlier: stepsOf(stored.earlier), later: stepsOf(stored.later) }
        : { later: replaced };
    return initialState(game.setup, { ...game, ...history, preferences });
  }

  private snapshotFor({
    setup,
    rows = [],
    refused = [],
    awaiting = [],
    loss,
    seed = newSeed(Math.random),
  }: ReadLink): Snapshot {
    const dated = withPast(setup, { ...setup.words, ...pastOptions() });
    return this.isPractice
      ? { setup: dated, rows, refused: [], awaiting: [], practice: { seed } }
      : { setup: dated, rows, refused, awaiting, loss };
  }

  /** Options chosen on another page or tab apply here too, unless they would end a game under way. */
  private followOptions(options: Options): void {
    const changed = OPTION_NAMES.filter((name) => options[name] !== this.followed[name]);
    const change = Object.fromEntries(changed.map((name) => [name, options[name]]));
    const state = this.getState();
    this.followed = options;
    if (
      changed.length > 0 &&
      (state.rows.length + state.awaiting.length === 0 || unlessBad(() => keepsGame(state, change)))
    )
      this.dispatch({ type: 'options', change });
  }

  private takeNewFiles(): [string, Uint8Array][] {
    const state = profile.getState();
    return [state.words, state.pastInUse].flatMap((file): [string, Uint8Array][] => {
      if (!file || this.given.has(file)) return [];
      this.given.add(file);
      return [[file.name, file.bytes]];
    });
  }

  private followProfile(): void {
    const { settings, words } = profile.getState();
    const { setup, preferences } = this.getState();
    const { dict, past, date } = setup.words;
    for (const [name, bytes] of this.takeNewFiles()) this.store?.giveFile(name, bytes);
    if (preferences.spoilerFree !== settings.spoilerFree)
      this.dispatch({ type: 'preferences', change: { spoilerFree: settings.spoilerFree } });
    this.followOptions(settings.options);
    if (dict !== undefined && dict === this.getState().setup.words.dict && dict !== words?.name)
      this.dispatch({ type: 'options', change: { dict: words?.name } });
    if (past !== pastOptions().past || date !== pastOptions().date)
      this.dispatch({ type: 'options', change: pastOptions() });
  }
}

/** The pages that are not games put their questions to the solver's engine. */
export const solverSession = new GameSession(false);
export const practiceSession = new GameSession(true);
