import type { VariantName } from '../rules/index.ts';
import type { ListName } from '../words/lists/lists.ts';

/** A game that people know by name. */
export interface NamedGame {
  readonly label: string;
  /** The options that the name stands for. */
  readonly fixes: { readonly boards: number; readonly list?: ListName; readonly length?: number };
  /** The word lengths, where they change from one puzzle to the next. The first is the default. */
  readonly lengths?: readonly number[];
  /** What its shared results start with, before the puzzle's number. */
  readonly title?: RegExp;
  /** The squares in those results for an absent, a present and a correct tile. */
  readonly squares?: string;
  /** It is left out where it follows from the number of boards. */
  readonly variant?: VariantName;
  /** The list to use when the player has chosen none, if it has words of the length. */
  readonly defaultList?: ListName;
  /** Answers of that list that this game lacks. */
  readonly lacks?: readonly string[];
  /** An option of its own that also names it, as links and saved settings do. */
  readonly alias?: 'absurdle';
}

export type GameName = keyof typeof ROWS;

/** To add a game, add a row. Options that name no game, such as `list=pt`, get the last row that they fit. */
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
