import { newSeed, Observable } from '@wordle-solver/core/base';
import { DEFAULT_SETUP, parseLink, withPuzzle, type Options, type ReadLink } from '@wordle-solver/core/game';
import type { Action, Snapshot, State } from '@wordle-solver/core/session';
import {
  initialState,
  isBoardEmpty,
  NEW_ROUND,
  reduce,
  SCREEN_SETTINGS,
  Store,
} from '@wordle-solver/core/session';
import { startEngine } from './engine-worker.ts';
import { linkTo, onThisDevice, readLink } from './links.ts';
import { profile } from './profile.ts';
import type { UserFile } from './stored-files.ts';
import { loadTabGame, loadUnfinishedGame, saveGame } from './stored-game.ts';

/** Core's store, tied to the address bar and the visitor's profile. It lives on from page to page. */
export class GameSession extends Observable<State> {
  /** What the exported page shows until the store has started. */
  readonly blank: State;
  private readonly given = new Set<UserFile>();
  private readonly early: Action[] = [];
  private store?: Store;

  private readonly page: string;

  constructor(readonly isPractice: boolean) {
    super(
      initialState(DEFAULT_SETUP, {
        settings: SCREEN_SETTINGS,
        practice: isPractice ? { seed: 0 } : undefined,
      }),
    );
    this.blank = this.state;
    this.page = isPractice ? 'practice/' : '';
  }

  readonly dispatch = (action: Action): void => {
    if (this.store) this.store.dispatch(action);
    else this.early.push(action);
    // A form must show what is typed at once.
    if (!this.store && action.type === 'form') this.setState(reduce(this.state, action));
  };

  /** Starts on the game in a link. Without one, a game that is already under way carries on. */
  async open(search = ''): Promise<void> {
    await profile.load();
    if (this.store && (search === '' || search === linkTo(this.state, this.state.today))) return;
    const isFirst = !this.store;
    const state = this.stateFor(search);
    this.store?.close();
    this.given.clear();
    this.store = new Store(state, startEngine, this.takeNewFiles());
    this.store.subscribe(() => {
      const [last, next] = [this.state, this.store!.getState()];
      const isChanged = next.earlier !== last.earlier || next.later !== last.later;
      if (isChanged) saveGame(this.page, next, !isBoardEmpty(last) || !isBoardEmpty(next));
      this.setState(next);
    });
    if (isFirst) profile.subscribe(() => this.followProfile());
    saveGame(this.page, state, false);
    this.setState(this.store.getState());
    this.early.splice(0).forEach(this.dispatch);
  }

  /** A choice made in the settings, which is also where the next visit starts. */
  changeOptions(change: Options): void {
    const { game } = this.state.setup;
    this.dispatch({ type: 'options', change });
    if (this.state.notice?.tone !== 'error') profile.saveChoice(game, change);
  }

  private stateFor(search: string): State {
    const { settings, today } = profile.getState();
    const stored =
      loadTabGame(this.page) ?? (search === '' ? loadUnfinishedGame(this.page, today) : undefined);
    const linked = this.snapshotFor(readLink(search || (stored?.link ?? '')));
    const stepsOf = (links: readonly string[]): Snapshot[] =>
      links.map((link) => this.snapshotFor(parseLink(link)));
    const [last] = stepsOf(stored ? [stored.link] : []);
    // The address leaves out the day while it is today, so after midnight only the stored link has it.
    const undated = (round: Snapshot): string => linkTo(round, round.setup.puzzle.startedOn);
    const round =
      stored && undated(last) === undated(linked)
        ? {
            ...linked,
            setup: withPuzzle(linked.setup, last.setup.puzzle),
            earlier: stepsOf(stored.earlier),
            later: stepsOf(stored.later),
          }
        : // Where a link takes the place of another game, redo brings that back.
          { ...linked, later: stored && last.rows.length > 0 ? [last] : [] };
    const state = initialState(round.setup, {
      ...round,
      settings: {
        ...SCREEN_SETTINGS,
        spoilerFree: settings.spoilerFree,
        showsDetails: settings.showsDetails,
      },
      savedGames: profile.savedGames(),
    });
    return reduce(state, { type: 'today', today });
  }

  private snapshotFor({ rows = [], refused = [], awaiting = [], loss, ...link }: ReadLink): Snapshot {
    const setup = withPuzzle(onThisDevice(link.setup), { isPractice: this.isPractice || undefined });
    return this.isPractice
      ? { ...NEW_ROUND, setup, rows, practice: { seed: link.seed ?? newSeed(Math.random) } }
      : { setup, rows, refused, awaiting, loss };
  }

  private takeNewFiles(): [string, Uint8Array][] {
    const state = profile.getState();
    return [state.words, state.pastInUse].flatMap((file): [string, Uint8Array][] => {
      if (!file || this.given.has(file)) return [];
      this.given.add(file);
      return [[file.name, file.bytes]];
    });
  }

  /** Applies what has changed on another page or tab, or with the calendar. */
  private followProfile(): void {
    const { settings, today } = profile.getState();
    const { spoilerFree, showsDetails } = settings;
    for (const [name, bytes] of this.takeNewFiles()) this.store?.giveFile(name, bytes);
    if (spoilerFree !== this.state.settings.spoilerFree || showsDetails !== this.state.settings.showsDetails)
      this.dispatch({ type: 'settings', change: { spoilerFree, showsDetails } });
    if (today !== this.state.today) this.dispatch({ type: 'today', today });
    this.dispatch({ type: 'savedGames', savedGames: profile.savedGames() });
    const { setup } = this.state;
    if (profile.withKnownWords(setup) !== setup)
      this.dispatch({ type: 'options', change: { dict: undefined } });
    if (profile.past !== setup.past) this.dispatch({ type: 'options', change: { past: profile.past } });
  }
}

/** The pages that are not games put their questions to the solver's engine. */
export const solverSession = new GameSession(false);
export const practiceSession = new GameSession(true);
