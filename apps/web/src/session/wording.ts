import { getOrInsert, Observable, setWording } from '@wordle-solver/core/base';
import { alphabetOf, DEFAULT_SETUP, exampleRows, formatRow, type Game } from '@wordle-solver/core/game';
import { downloadCatalogue, type Catalogue } from './catalogues.ts';
import { LANGUAGES, type Language } from './languages.ts';

/** Tells core's `t` the language and the game to speak of. Its state is what the page now shows. */
class Wording extends Observable<{ readonly language: Language }> {
  private readonly catalogues = new Map<Language, Promise<Catalogue | undefined>>();
  private language?: Language;
  private game = DEFAULT_SETUP.game;

  async show(change: { language?: Language; game?: Game }, report: (problem: string) => void): Promise<void> {
    const root = document.documentElement;
    // The first call takes the language that `EARLY_LANGUAGE_SCRIPT` put in the `lang` attribute.
    const wanted = (this.language =
      change.language ?? this.language ?? (root.lang.split('-')[0] as Language));
    this.game = change.game ?? this.game;
    // English needs its catalogue only for a game of equations.
    const isNeeded = wanted !== 'en' || alphabetOf(this.game).hasOperators;
    const catalogue = isNeeded
      ? await getOrInsert(this.catalogues, wanted, () => downloadCatalogue(wanted))
      : undefined;
    // Another language was chosen during the download.
    if (wanted !== this.language) return;

    const language = catalogue ? wanted : 'en';
    const { locale } = LANGUAGES[language];
    const { hasOperators } = alphabetOf(this.game);
    setWording({
      locale,
      catalogue: { ...catalogue?.messages, ...(hasOperators && catalogue?.equations) },
      exampleRow: formatRow(exampleRows(this.game)[0]),
    });
    root.lang = locale;
    root.toggleAttribute('data-equations', hasOperators);
    root.removeAttribute('data-translating');
    this.setState({ language });
    if (language === wanted) return;
    // The failed download is forgotten, so that choosing the language again retries it. Until then the site is in English.
    this.catalogues.delete(wanted);
    this.language = language;
    report(`${LANGUAGES[wanted].name} could not be downloaded. Check your connection, and reload the page.`);
  }
}

/** The exported pages are in English. */
export const BLANK_WORDING = { language: 'en' } as const;

export const wording = new Wording(BLANK_WORDING);
