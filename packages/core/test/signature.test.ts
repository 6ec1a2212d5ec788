// The totals must never change. The nodes change with the search, and show what a change has gained or lost:
// `vitest run signature -u` writes them anew.
import { expect, it } from 'vitest';
import { finish, MODES } from '../src/index.ts';
import { advisorFor, attemptsOf } from './support.ts';

const POSITIONS = [
  [{ length: 3 }, 'eat:-gg'],
  [{ length: 4 }, 'late:-yyy'],
  [{ list: 'original' }, 'crane:-----'],
  [{ list: 'nyt' }, 'crane:--y-y'],
  [{ list: 'knuth' }, 'tares:-y--g'],
  [{ length: 6 }, 'planet:----y-'],
  [{ length: 8 }, 'pantries:-----y-g'],
  [{ length: 11 }, 'mississippi:-y---------'],
];

it('the search does the pinned work', () => {
  const lines = POSITIONS.flatMap(([options, rows]) =>
    MODES.map((mode) => {
      const advisor = advisorFor({ ...options, mode, noBook: true });
      const position = advisor.game.after(attemptsOf(rows));
      const [best] = finish(advisor.choose([position], true)).suggestions;
      const cost = best.totalGuesses ?? best.expectedGuesses.toFixed(6);
      return `${options.list ?? 'common'} ${mode} ${rows}: ${best.word} ${cost}, ${advisor.game.partitioner.counter.nodes} nodes`;
    }),
  );
  expect(lines).toMatchSnapshot();
});
