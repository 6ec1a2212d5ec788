import type { GameName } from '@wordle-solver/core/game';

interface Definition {
  /** In the language itself. */
  readonly name: string;
  readonly locale: string;
  /** The game that a first visit is offered. */
  readonly game?: GameName;
}

const TABLE = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español', locale: 'es', game: 'palabra' },
  fr: { name: 'Français', locale: 'fr', game: 'lemot' },
  nl: { name: 'Nederlands', locale: 'nl', game: 'woordle' },
  pt: { name: 'Português', locale: 'pt-BR', game: 'termo' },
} satisfies Record<string, Definition>;

export type Language = keyof typeof TABLE;
export const LANGUAGES: Readonly<Record<Language, Definition>> = TABLE;
export const LANGUAGE_CODES = Object.keys(TABLE) as readonly Language[];

/** A link's language lasts for as long as its tab, although the address soon loses it. */
export const LINKED_LANGUAGE_KEY = 'wordle-solver:language';
