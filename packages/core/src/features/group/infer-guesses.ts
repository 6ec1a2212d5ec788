// What can be told of other people's games from their squares and the answer.
import { groupedBy, median, seededRandom, type Task } from '../../base/index.ts';
import { formatFeedback } from '../../game/notation/notations.ts';
import { feedbackFor, parseWord, type Attempt, type Feedback } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { LoadedGame } from '../../solver/position/position.ts';
import type { FoundWords } from '../find/find.ts';
import { recordedAnswer } from '../practice/practice.ts';

export interface InferredRow extends FoundWords {
  /** An estimate of the words left after this row. It is missing once a row has colours that no word gives. */
  readonly left?: number;
  /** The same, of the words that could really be the answer. */
  readonly plausibleLeft?: number;
}

export interface InferredGuesses {
  readonly answer: string;
  readonly grids: readonly (readonly InferredRow[])[];
}

export interface GridQuestion {
  readonly grids: readonly (readonly Feedback[])[];
  readonly answer?: string;
  readonly shown: number;
  readonly all?: boolean;
}

const GAMES_DRAWN = 41;
/** People mostly play a word that fits what they know. */
const KEEPS_TO_CLUES = 0.75;

/** Estimates the words left after each row, as the median over random games of familiar words that give the grid. */
function estimateLeft(
  game: LoadedGame,
  grid: readonly Feedback[],
  choices: readonly (readonly number[])[],
): Pick<InferredRow, 'left' | 'plausibleLeft'>[] {
  const random = seededRandom(1);
  const possible = choices.findIndex(({ length }) => length === 0);
  const rows = choices.slice(0, possible < 0 ? undefined : possible).map((ids) => {
    const familiar = ids.filter(game.list.isFamiliar);
    return familiar.length > 0 ? familiar : ids;
  });
  const games = Array.from({ length: GAMES_DRAWN }, () => {
    const attempts: Attempt[] = [];
    let fitting: ReadonlySet<number> = new Set();
    return rows.map((ids, row) => {
      const kept = random() < KEEPS_TO_CLUES ? ids.filter((id) => fitting.has(id)) : [];
      const pool = kept.length > 0 ? kept : ids;
      attempts.push({
        guess: game.wordAt(pool[Math.floor(random() * pool.length)]),
        feedback: grid[row],
      });
      const { candidates, plausible } = game.after(attempts);
      fitting = new Set(candidates);
      // The answer itself is always left, even if the list lacks it.
      return [candidates, plausible].map(({ length }) => Math.max(1, length));
    });
  });
  return rows.map((_, row) => {
    const [left, plausibleLeft] = [0, 1].map((i) => median(games.map((counts) => counts[row][i])));
    return { left, plausibleLeft };
  });
}

/** Lists the guesses that give each row against the answer. Familiar words come first, and good openers on row 1. */
export function* inferGuessesFromGrid(
  advisor: Advisor,
  { grids, answer: typed = recordedAnswer(advisor).answer, shown, all }: GridQuestion,
): Task<InferredGuesses> {
  const { game, book } = advisor;
  const { index, isFamiliar, isAvoided } = game.list;
  const answer = parseWord(typed, game.alphabet, index.length);
  const likeliestFirst = [...game.list.guesses].sort(
    (a, b) => Number(isFamiliar(b)) - Number(isFamiliar(a)) || a - b,
  );
  const byColors = groupedBy(likeliestFirst, (id) => formatFeedback(feedbackFor(index.wordAt(id), answer)));
  const read: InferredRow[][] = [];
  for (const grid of grids) {
    const choices = grid.map((row, i) => {
      const ids = byColors.get(formatFeedback(row)) ?? [];
      return i > 0
        ? ids
        : [...new Set([...book.openers.filter((id) => isFamiliar(id) && ids.includes(id)), ...ids])];
    });
    const left = estimateLeft(game, grid, choices);
    read.push(
      choices.map((ids, row) => {
        const inoffensive = all ? ids : ids.filter((id) => !isAvoided(id));
        const words = inoffensive.slice(0, all ? Infinity : shown).map((id) => index.wordAt(id));
        const hidden = ids.length - inoffensive.length || undefined;
        return { count: ids.length, words, hidden, ...left.at(row) };
      }),
    );
    yield;
  }
  return { answer, grids: read };
}
