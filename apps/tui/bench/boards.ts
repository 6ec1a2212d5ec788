import { finish, median, playRow, setupOf, type Row } from '@wordle-solver/core';
import { ms, newEngine, report, timed } from './measure.ts';

/** The time to five suggestions, at every turn of 100 games. */
export function boards(): void {
  for (const count of [2, 4, 8]) {
    const setup = setupOf({ list: 'original', boards: count });
    const { played } = finish(
      newEngine().run({ kind: 'evaluate', setup, rows: [], sample: { size: 100, seed: 1 } }),
    );
    const engine = newEngine();
    const times = played.flatMap(({ answers, guesses }) => {
      const rows: Row[] = [];
      return guesses.map((guess) => {
        const time = timed(() => finish(engine.run({ kind: 'rank', setup, rows, count: 5, effort: 1 })));
        rows.push(playRow(rows, guess, answers));
        return time;
      });
    });
    report(
      `a suggestion for ${count} boards`,
      `median ${ms(median(times))}`,
      `worst ${ms(Math.max(...times))}`,
    );
  }
}
