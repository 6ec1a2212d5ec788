import { Observable, setWording } from '@wordle-solver/core/base';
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
    // At first it is the one that `EARLY_LANGUAGE_SCRIPT` chose.
    const wanted = (this.language =
      change.language ?? this.language ?? (root.lang.split('-')[0] as Language));
    this.game = change.game ?? this.game;
    const isNeeded = wanted !== 'en' || alphabetOf(this.game).hasOperators;
    if (isNeeded && !this.catalogues.has(wanted)) this.catalogues.set(wanted, downloadCatalogue(wanted));
    const catalogue = isNeeded ? await this.catalogues.get(wanted) : undefined;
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
    // Choosing it again tries again. Until then the site is in English, and so is this report.
    this.catalogues.delete(wanted);
    this.language = language;
    report(`${LANGUAGES[wanted].name} could not be downloaded. Check your connection, and reload the page.`);
  }
}

/** The exported pages are in English. */
export const BLANK_WORDING = { language: 'en' } as const;

export const wording = new Wording(BLANK_WORDING);
