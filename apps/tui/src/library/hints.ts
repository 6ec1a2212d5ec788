import { firstHints, fitsNoWord, GUESS_HINT, hintOnIdea, HINTS } from '@wordle-solver/core';
import type { Alphabet, Ask, Effort, Hint, PositionSummary, Row, Setup } from '@wordle-solver/core';

const IDEA_LEVEL = 2;

export interface Hints {
  readonly level: number;
  /** One for each level up to that one. */
  readonly hints: readonly { readonly level: number; readonly title: string; readonly text: string }[];
}

export const atLevel = <T extends { readonly level: number }>(hints: readonly T[], wanted: number): T[] =>
  hints.filter(({ level }) => level === wanted);

export const titleOf = (hints: readonly Pick<Hint, 'title'>[]): string =>
  hints.map(({ title }, i) => (i === 0 ? title : title.toLowerCase())).join(' and ');

export const stepsUpTo = (level: number): number => HINTS.filter((each) => each.level <= level).length;

export const isStuck = ({ boards }: PositionSummary): boolean =>
  boards.some(fitsNoWord) || boards.every(({ solved }) => solved);

/** The hints of each level, up to the one asked for. */
export function hintsByLevel(
  ask: Ask,
  game: { readonly setup: Setup; readonly rows: readonly Row[] },
  asked: { readonly level?: number; readonly idea?: string; readonly effort: Effort },
  alphabet: Alphabet,
): { survey: PositionSummary; levels: Hint[][] } {
  const { idea, effort } = asked;
  const survey = ask({ kind: 'survey', ...game, shown: 100 });
  const level = isStuck(survey) ? 1 : (asked.level ?? (idea === undefined ? 1 : IDEA_LEVEL));
  const count = stepsUpTo(level);
  const word = level >= IDEA_LEVEL ? idea : undefined;
  const ranking =
    count >= GUESS_HINT || word !== undefined ? ask({ kind: 'rank', ...game, count: 1, effort }) : undefined;
  const traits = count > 1 ? ask({ kind: 'traits', ...game }) : undefined;
  const steps = firstHints(count, { survey, traits, ranking }, alphabet);
  // A verdict on an idea takes the place of its level's hints, which were not asked for.
  const levels = Array.from({ length: level }, (_, i) =>
    word !== undefined && i + 1 === IDEA_LEVEL
      ? [hintOnIdea(ask({ kind: 'assess', ...game, word, effort }), ranking, alphabet)]
      : atLevel(steps, i + 1),
  );
  return { survey, levels };
}

export const hintsOf = (levels: readonly Hint[][]): Hints => ({
  level: levels.length,
  hints: levels.map((own, i) => ({
    level: i + 1,
    title: titleOf(own),
    text: own.map(({ text }) => text).join(' '),
  })),
});
