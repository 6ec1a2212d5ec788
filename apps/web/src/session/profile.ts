import { Observable } from '@wordle-solver/core/client';
import { HOSTED_PAST_FILE } from '../workers/file-names.ts';
import { HAS_HOSTED_PAST, pathTo } from './deployment.ts';
import { loadFile, saveFile } from './stored-files.ts';
import type { FileSlot, UserFile } from './stored-files.ts';
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from './stored-settings.ts';
import type { Settings } from './stored-settings.ts';

export interface ProfileState {
  readonly isLoaded: boolean;
  readonly settings: Settings;
  readonly words?: UserFile;
  readonly past?: UserFile;
  readonly hostedPast?: UserFile;
  /** What could not be read or saved, until it is dismissed. */
  readonly problems: readonly string[];
}

export const BLANK_PROFILE: ProfileState = { isLoaded: false, settings: DEFAULT_SETTINGS, problems: [] };

const NOT_SAVED = 'That could not be saved in this browser, so it lasts only until you leave.';

/** A visitor's own list of past answers takes the place of the host's. */
export const pastFileOf = ({ past, hostedPast }: ProfileState): UserFile | undefined => past ?? hostedPast;

/** The visitor's settings and files. They are held here, so everything works where nothing can be stored. */
class Profile extends Observable<ProfileState> {
  private loading?: Promise<void>;

  readonly report = (problem: string): void => {
    this.update({ problems: [...new Set([...this.state.problems, problem])] });
  };

  readonly dismissProblems = (): void => this.update({ problems: [] });

  load(): Promise<void> {
    this.loading ??= Promise.all([
      loadFile('words', this.report),
      loadFile('past', this.report),
      HAS_HOSTED_PAST ? this.downloadPast() : undefined,
    ]).then(([words, past, hostedPast]) =>
      this.update({ isLoaded: true, settings: loadSettings(this.report), words, past, hostedPast }),
    );
    return this.loading;
  }

  changeSettings(change: Partial<Settings>): void {
    this.update({ settings: { ...this.state.settings, ...change } });
    if (!saveSettings(this.state.settings)) this.report(NOT_SAVED);
  }

  async changeFile(slot: FileSlot, file: UserFile | undefined): Promise<void> {
    const isSaved = await saveFile(slot, file);
    this.update({ [slot]: file });
    if (file && !isSaved) this.report(NOT_SAVED);
  }

  private async downloadPast(): Promise<UserFile | undefined> {
    try {
      const response = await fetch(pathTo(HOSTED_PAST_FILE));
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return { name: 'This site’s past answers', bytes: new Uint8Array(await response.arrayBuffer()) };
    } catch {
      this.report(
        'The past answers could not be downloaded, so the solver does without them. Reload to try again.',
      );
      return undefined;
    }
  }

  private update(change: Partial<ProfileState>): void {
    this.setState({ ...this.state, ...change });
  }
}

export const profile = new Profile(BLANK_PROFILE);
