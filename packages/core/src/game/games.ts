import type { VariantName } from '../rules/index.ts';
import type { ListName } from '../words/lists/lists.ts';

/** A game that people know by name. */
export interface NamedGame {
  readonly label: string;
  /** The options that the name stands for. */
  readonly fixed: { readonly boards: number; readonly list?: ListName; readonly length?: number };
  /** The word lengths, where they change from one puzzle to the next. The first is the default. */
  readonly lengths?: readonly number[];
  /** What its shared results start with, before the puzzle's number. By default that is the label. */
  readonly title?: RegExp;
  /** The titles of its editions with other word lengths, which have puzzles of their own. */
  readonly editions?: Readonly<Record<number, RegExp>>;
  /** The squares that it shares for an absent, a present and a correct tile. */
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

/**
 * To add a game, add a row. Order matters, because options that name no game get the name of the last row whose fixed
 * options they have. `list=pt` fits both Wordle and Termo, and means Termo. So put a game below any more general one.
 */
const ROWS = {
  wordle: { label: 'Wordle', fixed: { boards: 1 } },
  dordle: { label: 'Dordle', fixed: { boards: 2 } },
  quordle: { label: 'Quordle', fixed: { boards: 4 }, title: /daily quordle/ },
  octordle: { label: 'Octordle', fixed: { boards: 8 }, title: /daily octordle/ },
  absurdle: {
    label: 'Absurdle',
    fixed: { boards: 1 },
    variant: 'opponent',
    defaultList: 'original',
    lacks: ['gipsy', 'gypsy', 'mammy', 'paddy'],
    alias: 'absurdle',
  },
  palabra: {
    label: 'La Palabra del Día',
    fixed: { boards: 1, list: 'es' },
    title: /palabra del d[ií]a|wordle \(es\)/,
  },
  lemot: { label: 'Le Mot', fixed: { boards: 1, list: 'fr', length: 5 }, title: /le mot(?: \(@\w+\))?/ },
  sutom: {
    label: 'Sutom',
    fixed: { boards: 1, list: 'fr' },
    lengths: [6, 7, 8, 9, 10],
    variant: 'lettered',
    squares: '🟦🟡🟥',
  },
  termo: { label: 'Termo', fixed: { boards: 1, list: 'pt' }, title: /term\.ooo|termo/ },
  dueto: { label: 'Dueto', fixed: { boards: 2, list: 'pt' }, title: /term\.ooo\/2|dueto/ },
  quarteto: { label: 'Quarteto', fixed: { boards: 4, list: 'pt' }, title: /term\.ooo\/4|quarteto/ },
  woordle: { label: 'Woordle', fixed: { boards: 1, list: 'nl' }, editions: { 6: /woordle6/ } },
  nerdle: {
    label: 'Nerdle',
    fixed: { boards: 1, list: 'nerdle' },
    title: /(?<!(?:mi[nd]i|micro|maxi|speed|instant|bi|quad)[ -])nerdle(?:game)?/,
    editions: { 6: /mini nerdle(?:game)?/ },
    squares: '⬛🟪🟩',
  },
} satisfies Record<string, NamedGame>;

export const GAMES: Readonly<Record<GameName, NamedGame>> = ROWS;
export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];
