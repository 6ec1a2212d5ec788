import type { Rules, VariantName } from '../rules/rules.ts';
import type { ListName } from '../words/lists/lists.ts';

/** A game that people know by name. */
export interface NamedGame {
  readonly label: string;
  /** What the name stands for. */
  readonly fixes: Partial<Pick<Rules, 'boards' | 'mode' | 'maxGuesses'>> & {
    readonly list?: ListName;
    readonly length?: number;
  };
  /** Where it has only some of its list's. The first is the usual one. */
  readonly lengths?: readonly number[];
  /** What its shared results start with, before the puzzle's number. */
  readonly title?: RegExp;
  /** In those results, for an absent, a present and a correct tile. */
  readonly squares?: string;
  /** Unless it follows from the number of boards. */
  readonly variant?: VariantName;
  /** Where no list is chosen, and this one has the length. */
  readonly defaultList?: ListName;
  /** Answers of that list that this game lacks. */
  readonly lacks?: readonly string[];
  /** An option of its own that also names it, as links and saved settings do. */
  readonly alias?: 'absurdle';
}

export type GameName = keyof typeof ROWS;

/** A setup goes by the name of the last row that it fits. */
const ROWS = {
  wordle: { label: 'Wordle', fixes: { boards: 1 } },
  dordle: { label: 'Dordle', fixes: { boards: 2 } },
  quordle: { label: 'Quordle', fixes: { boards: 4 } },
  octordle: { label: 'Octordle', fixes: { boards: 8 } },
  absurdle: {
    label: 'Absurdle',
    fixes: { boards: 1 },
    variant: 'opponent',
    defaultList: 'original',
    lacks: ['gipsy', 'gypsy', 'mammy', 'paddy'],
    alias: 'absurdle',
  },
  palabra: {
    label: 'La Palabra del Día',
    fixes: { boards: 1, list: 'es' },
    title: /palabra del d[ií]a|wordle \(es\)/,
  },
  lemot: { label: 'Le Mot', fixes: { boards: 1, list: 'fr', length: 5 }, title: /le mot(?: \(@\w+\))?/ },
  sutom: {
    label: 'Sutom',
    fixes: { boards: 1, list: 'fr' },
    lengths: [6, 7, 8, 9],
    variant: 'lettered',
    title: /sutom/,
    squares: '🟦🟡🟥',
  },
  termo: { label: 'Termo', fixes: { boards: 1, list: 'pt' }, title: /term\.ooo|termo/ },
  woordle: { label: 'Woordle', fixes: { boards: 1, list: 'nl' }, title: /woordle/ },
  nerdle: {
    label: 'Nerdle',
    fixes: { boards: 1, list: 'nerdle' },
    title: /nerdle(?:game)?/,
    squares: '⬛🟪🟩',
  },
} satisfies Record<string, NamedGame>;

export const GAMES: Readonly<Record<GameName, NamedGame>> = ROWS;
export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];
