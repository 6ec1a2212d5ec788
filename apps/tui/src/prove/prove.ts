import { createHash } from 'node:crypto';
import { alphabetOf, groupDigits, InputError } from '@wordle-solver/core';
import type { EnginePool, Result, Setup, Suggestion } from '@wordle-solver/core';
import { note } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import { defaultCheckpoint, loadCheckpoint, saveCheckpoint } from './checkpoint.ts';

const SAVE_EVERY_MS = 1000;

export interface Proof {
  /** Every guess that ties for best. */
  readonly suggestions: readonly Suggestion[];
  readonly guesses: number;
  readonly covered: number;
  /** Whether it holds for every answer at its given chance. */
  readonly proven: boolean;
  /** Over all the runs that it took. */
  readonly seconds: number;
}

/** Refutes every legal guess but the best, on all engines of the pool, saving its progress as it goes. */
export async function proveOpener(pool: EnginePool, setup: Setup, checkpoint?: string): Promise<Proof> {
  const plan = await pool.ask({ kind: 'planProof', setup });
  const { formerOrder, identity, guesses, covered } = plan;
  const proof = createHash('sha256').update(identity).digest('hex');
  const { path, others } =
    checkpoint === undefined ? defaultCheckpoint(proof) : { path: checkpoint, others: [] };
  const saved = loadCheckpoint(path, proof);
  const inherited = saved?.inherited ?? 0;
  const settled = new Set(formerOrder.slice(0, inherited));
  const order = [...settled, ...plan.order.filter((word) => !settled.has(word))];
  let next = inherited + (saved?.done ?? 0);
  const rate = (word: string, ceiling?: number): Promise<Result<'rateOpener'>> =>
    pool.ask({ kind: 'rateOpener', setup, word, ceiling });
  const distrust = (): InputError =>
    new InputError(
      'damaged',
      `${path} does not agree with the search. It is kept: move it away to prove afresh.`,
    );
  if (saved && (next > order.length || !saved.best.every((word) => order.includes(word)))) throw distrust();
  if (saved)
    note(`Resuming after ${groupDigits(next)} of ${groupDigits(order.length)} guesses, from ${path}`);
  else note(...others.map((other) => `note: this search cannot resume ${other}, which is kept.`));

  // Any real play is a ceiling, and a good one spares the search most of its work.
  const goodOpener = async (): Promise<string> =>
    (await pool.ask({ kind: 'rank', setup, rows: [], count: 1, effort: 1 })).suggestions[0].word;
  let ceiling = saved?.ceiling ?? (await rate(await goodOpener())).cost!;
  let best = new Set(saved?.best);

  const underWay = new Set<number>();
  const progress = new ProgressBar('Proving', next);
  const seconds = (): number => (saved?.seconds ?? 0) + performance.now() / 1000;
  let nextSave = 0;
  const save = (): void => {
    const done = Math.min(next, ...underWay) - inherited;
    saveCheckpoint(path, { proof, inherited, done, ceiling, best: [...best], seconds: seconds() });
    nextSave = performance.now() + SAVE_EVERY_MS;
  };

  const hasWork = next < order.length;
  const work = async (): Promise<void> => {
    while (next < order.length) {
      const turn = next++;
      underWay.add(turn);
      const { cost } = await rate(order[turn], ceiling);
      if (cost !== undefined && cost <= ceiling) {
        best = new Set([...(cost === ceiling ? best : []), order[turn]]);
        ceiling = cost;
      }
      underWay.delete(turn);
      if (performance.now() >= nextSave) save();
      const leader = best.size > 0 ? `, best ${alphabetOf(setup).display([...best][0])}` : '';
      progress.update(next - underWay.size, order.length, leader);
    }
  };
  await Promise.all(Array.from({ length: pool.size }, work)).finally(() => progress.clear());
  if (hasWork) save();

  const rated = await Promise.all([...best].sort().map((word) => rate(word, ceiling)));
  if (rated.length === 0 || rated.some(({ cost }) => cost !== ceiling)) throw distrust();
  const suggestions = rated.map(({ suggestion }) => suggestion!);
  return {
    suggestions,
    guesses,
    covered,
    proven: suggestions[0].exact === true,
    seconds: hasWork ? seconds() : saved!.seconds,
  };
}
