import { FIRST_PUZZLE, localDate, Observable, t, type IsoDate } from '@wordle-solver/core/base';
import { addToPast, NO_PAST, type PastAnswers } from '@wordle-solver/core/client';
import type { Game, Options, SavedGames, Setup } from '@wordle-solver/core/game';
import { changeSetup, saveChoice, savedOptions, setupOf } from '@wordle-solver/core/game';
import { HAS_HOSTED_PAST } from './deployment.ts';
import type { Language } from './languages.ts';
import { downloadPast, joinPast, ownPastFile, recordIn } from './past-files.ts';
import { loadFile, saveFile, updateFile, type FileSlot, type UserFile } from './stored-files.ts';
import {
  DEFAULT_SETTINGS,
  forgetLinkedLanguage,
  loadSettings,
  saveSettings,
  type Settings,
} from './stored-settings.ts';
import { wording } from './wording.ts';

type OwnSlot = Exclude<FileSlot, 'hostedPast'>;

export interface ProfileState {
  readonly isLoaded: boolean;
  readonly settings: Settings;
  readonly words?: UserFile;
  readonly past?: UserFile;
  readonly diary?: UserFile;
  readonly hostedPast?: UserFile;
  /** The visitor's and the host's past answers, joined. */
  readonly pastInUse?: UserFile;
  readonly today: IsoDate;
  /** What could not be read or saved, until it is dismissed. */
  readonly problems: readonly string[];
}

export const BLANK_PROFILE: ProfileState = {
  isLoaded: false,
  today: FIRST_PUZZLE,
  settings: DEFAULT_SETTINGS,
  problems: [],
};

const notSaved = (): string =>
  t('That could not be saved in this browser, so it lasts only until you leave.');

const DATE_CHECK_MS = 10_000;

/** The visitor's settings and files. They are held here, so everything works where nothing can be stored. */
class Profile extends Observable<ProfileState> {
  private loading?: Promise<void>;
  private otherTabs?: BroadcastChannel;
  /** Choices that could not be stored. They take precedence over the stored settings. */
  private unsaved: Partial<Settings> = {};

  readonly report = (problem: string): void => {
    this.update({ problems: [...new Set([...this.state.problems, problem])] });
  };

  readonly dismissProblems = (): void => this.update({ problems: [] });

  load(): Promise<void> {
    return (this.loading ??= this.readAll());
  }

  changeSettings(change: Partial<Settings>): void {
    const settings = { ...this.latestSettings(), ...change };
    const isSaved = saveSettings(settings);
    this.unsaved = isSaved ? {} : { ...this.unsaved, ...change };
    this.update({ settings });
    if (!isSaved) this.report(notSaved());
  }

  chooseLanguage(language: Language): void {
    forgetLinkedLanguage();
    this.changeSettings({ language });
    void wording.show({ language }, this.report);
  }

  /** The saved games. One whose word file is no longer on this device is back on its list. */
  savedGames(settings = this.state.settings): SavedGames {
    return settings.games.map((options) => this.withKnownWords(setupOf(options)));
  }

  withKnownWords(setup: Setup): Setup {
    const { dict } = setup.game;
    return dict === undefined || dict === this.state.words?.name
      ? setup
      : changeSetup(setup, { dict: undefined });
  }

  /** The name of the file of past answers, unless they are switched off. */
  get past(): string | undefined {
    return this.state.settings.usesPast ? this.state.pastInUse?.name : undefined;
  }

  /** Saves a choice on top of the stored settings, which another tab may have changed. */
  saveChoice(chosenIn: Game, change: Options): void {
    const saved = saveChoice(this.savedGames(this.latestSettings()), chosenIn, change);
    this.changeSettings({ games: saved.map(savedOptions) });
  }

  async changeFile(slot: OwnSlot, file: UserFile | undefined): Promise<void> {
    const isSaved = await saveFile(slot, file);
    this.update({ [slot]: file });
    if (isSaved) this.otherTabs?.postMessage(slot);
    else if (file) this.report(notSaved());
  }

  /** Changes a file as it is stored now, which another tab may have added to. */
  async updateFile(slot: OwnSlot, change: (file: UserFile | undefined) => UserFile): Promise<void> {
    const saved = await updateFile(slot, change);
    this.update({ [slot]: saved ?? change(this.state[slot]) });
    if (saved) this.otherTabs?.postMessage(slot);
    else this.report(notSaved());
  }

  addPast(added: PastAnswers, name: string): Promise<void> {
    return this.updateFile('past', (own) =>
      ownPastFile(addToPast(own ? recordIn(own) : NO_PAST, added, name)),
    );
  }

  private async readAll(): Promise<void> {
    // This comes first, so that any problem is reported in the visitor's language.
    await wording.show({}, this.report);
    const [words, past, diary, hostedPast] = await Promise.all([
      loadFile('words', this.report),
      loadFile('past', this.report),
      loadFile('diary', this.report),
      this.hostedPast(),
    ]);
    const files = { words, past, diary, hostedPast };
    this.update({ isLoaded: true, today: localDate(new Date()), settings: this.latestSettings(), ...files });
    this.watch();
  }

  private latestSettings(): Settings {
    return { ...loadSettings(this.report), ...this.unsaved };
  }

  private async hostedPast(): Promise<UserFile | undefined> {
    return HAS_HOSTED_PAST ? downloadPast(this.report) : undefined;
  }

  /** Follows other tabs, and the calendar. */
  private watch(): void {
    addEventListener('storage', () => {
      const settings = this.latestSettings();
      if (settings.language !== this.state.settings.language)
        void wording.show({ language: settings.language }, this.report);
      this.update({ settings });
    });
    this.otherTabs = new BroadcastChannel('wordle-solver');
    this.otherTabs.onmessage = async ({ data: slot }: MessageEvent<FileSlot>) =>
      this.update({ [slot]: await loadFile(slot, this.report) });
    const followDate = async (): Promise<void> => {
      if (this.state.today === localDate(new Date())) return;
      this.update({ today: localDate(new Date()) });
      this.update({ hostedPast: (await this.hostedPast()) ?? this.state.hostedPast });
    };
    for (const event of ['visibilitychange', 'pointerdown', 'keydown'])
      document.addEventListener(event, followDate);
    setInterval(followDate, DATE_CHECK_MS);
  }

  private update(change: Partial<ProfileState>): void {
    const next = { ...this.state, ...change };
    const isPastNew = next.past !== this.state.past || next.hostedPast !== this.state.hostedPast;
    this.setState(isPastNew ? { ...next, pastInUse: joinPast(next.past, next.hostedPast) } : next);
  }
}

export const profile = new Profile(BLANK_PROFILE);
