import { getOrInsert, type IsoDate, type Task } from '../base/index.ts';
import { formatRow } from '../game/notation/rows.ts';
import { attemptsOn, openBoards, type Row } from '../rules/index.ts';
import type { Advisor } from './advisor.ts';
import type { LoadedGame, Position } from './position/position.ts';
import { fallbackWords, positionsAfter } from './turn.ts';
import { playOf } from './variant-play.ts';

/** Picks the next guess for the open boards, or nothing when no word fits. */
export type Chooser = (rows: readonly Row[], boards: readonly Position[]) => Task<string | undefined>;

/** Plays until every board is solved, or the referee or the chooser gives up. */
export function* playGame(
  game: LoadedGame,
  hidden: readonly string[],
  given: readonly string[],
  choose: Chooser,
): Task<{ rows: Row[]; answers: readonly string[] }> {
  const referee = playOf(game).refereeFor(game, hidden);
  const rows: Row[] = [];
  while (rows.length < referee.maxRows) {
    const open = openBoards(rows, game.rules.boards);
    if (open.length === 0) break;
    const positions = (): Position[] => open.map((board) => game.after(attemptsOn(rows, board)));
    const guess = given.at(rows.length) ?? (yield* choose(rows, positions()));
    if (guess === undefined) break;
    rows.push(referee.respond(rows, guess));
  }
  return { rows, answers: hidden.length > 0 || openBoards(rows, 1).length === 0 ? referee.reveal(rows) : [] };
}

const choices = new WeakMap<Advisor, Map<string, string>>();

/**
 * The advisor's choice, remembered for games that start alike. A board that no listed word fits is left until
 * last, and then gets a word from beyond the list.
 */
export function chooserFor(advisor: Advisor, exact = false, opening: readonly string[] = []): Chooser {
  const chosen = getOrInsert(choices, advisor, () => new Map());
  return function* (rows, boards) {
    const fixed = boards[0].nextOpeningWord(opening);
    if (fixed) return fixed;
    const alive = boards.filter(({ candidates }) => candidates.length > 0);
    if (alive.length === 0) return fallbackWords(advisor, boards[0].attempts).at(0);
    const key = [exact, ...rows.map(formatRow)].join(' ');
    if (!chosen.has(key)) chosen.set(key, (yield* advisor.choose(alive, exact)).suggestions[0].word);
    return chosen.get(key);
  };
}

/** The opening as typed, or else the advisor's own first word, so that it is searched for only once. */
export function* openingFor(
  advisor: Advisor,
  { opener, exact }: { opener?: string; exact?: boolean },
): Task<string[]> {
  const typed = advisor.game.parseOpening(opener);
  return typed.length > 0
    ? typed
    : [(yield* chooserFor(advisor, exact)([], positionsAfter(advisor.game, [])))!];
}

export interface PlayedGame {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  readonly date?: IsoDate;
  /** The surprisal of a dated answer: −log₂ of the chance that it had beforehand. An unlisted answer has none. */
  readonly bits?: number;
}

export interface GamesQuestion {
  /** The answers of each game. */
  readonly hidden: readonly (readonly string[])[];
  readonly opening: readonly string[];
  readonly exact?: boolean;
}

export function* playGames(advisor: Advisor, { hidden, opening, exact }: GamesQuestion): Task<PlayedGame[]> {
  const played: PlayedGame[] = [];
  for (const words of hidden) {
    const { rows, answers } = yield* playGame(advisor.game, words, [], chooserFor(advisor, exact, opening));
    played.push({ answers, guesses: rows.map(({ guess }) => guess) });
    yield;
  }
  return played;
}
