import { createHash } from 'node:crypto';
import { alphabetOf, groupDigits, InputError, type EnginePool, type Setup } from '@wordle-solver/core';
import { note } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import { defaultCheckpoint, loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { Leaders, type Placed } from './leaders.ts';

const SAVE_EVERY_MS = 1000;
const SCOUTED_PER_PLACE = 6;

export interface Proof {
  /** With every guess that ties with the last. */
  readonly suggestions: readonly Placed[];
  readonly guesses: number;
  readonly covered: number;
  /** Whether it holds for every answer at its given chance. */
  readonly proven: boolean;
  /** Over all the runs that it took. */
  readonly seconds: number;
}

/** Refutes every legal guess but the `count` best, on all engines of the pool, saving its progress as it goes. */
export async function proveOpener(
  pool: EnginePool,
  setup: Setup,
  count: number,
  checkpoint?: string,
): Promise<Proof> {
  const plan = await pool.ask({ kind: 'planProof', setup });
  const { formerOrder, identity, guesses, covered } = plan;
  const proof = createHash('sha256')
    .update(count === 1 ? identity : `${identity} ${count}`)
    .digest('hex');
  const { path, others } =
    checkpoint === undefined ? defaultCheckpoint(proof) : { path: checkpoint, others: [] };
  const saved = loadCheckpoint(path, proof);
  const inherited = saved?.inherited ?? 0;
  const settled = new Set(formerOrder.slice(0, inherited));
  const order = [...settled, ...plan.order.filter((word) => !settled.has(word))];
  let next = inherited + (saved?.done ?? 0);
  const leaders = new Leaders(count, saved?.ceiling ?? undefined);
  const rate = async (word: string): Promise<void> => {
    if (!leaders.words.includes(word))
      leaders.enter(await pool.ask({ kind: 'proveOpener', setup, word, ceiling: leaders.ceiling }));
  };
  const onEachEngine = (work: () => Promise<void>): Promise<unknown> =>
    Promise.all(Array.from({ length: pool.size }, work));
  const distrust = (): InputError =>
    new InputError(
      'damaged',
      `${path} does not agree with the search. It is kept: move it away to prove afresh.`,
    );
  if (saved && (next > order.length || !saved.best.every((word) => order.includes(word)))) throw distrust();
  if (saved)
    note(`Resuming after ${groupDigits(next)} of ${groupDigits(order.length)} guesses, from ${path}`);
  else note(...others.map((other) => `note: this search cannot resume ${other}, which is kept.`));

  // Good plays make a low ceiling, which spares the search most of its work.
  const goodOpeners = async (): Promise<string[]> =>
    count > 1
      ? plan.promising.slice(0, SCOUTED_PER_PLACE * count)
      : [(await pool.ask({ kind: 'rank', setup, rows: [], count: 1, effort: 1 })).suggestions[0].word];
  const scouted = saved ? [...saved.best] : await goodOpeners();
  const [scouting, toScout] = [new ProgressBar('Finding words to beat'), scouted.length];
  await onEachEngine(async () => {
    for (; scouted.length > 0; scouting.update(toScout - scouted.length, toScout))
      await rate(scouted.shift()!);
  }).finally(() => scouting.clear());

  const underWay = new Set<number>();
  const progress = new ProgressBar('Proving', next);
  const seconds = (): number => (saved?.seconds ?? 0) + performance.now() / 1000;
  let nextSave = 0;
  const save = (): void => {
    const done = Math.min(next, ...underWay) - inherited;
    const ceiling = leaders.ceiling === Infinity ? null : leaders.ceiling;
    saveCheckpoint(path, { proof, inherited, done, ceiling, best: leaders.words, seconds: seconds() });
    nextSave = performance.now() + SAVE_EVERY_MS;
  };

  const hasWork = next < order.length;
  const work = async (): Promise<void> => {
    while (next < order.length) {
      const turn = next++;
      underWay.add(turn);
      await rate(order[turn]);
      underWay.delete(turn);
      if (performance.now() >= nextSave) save();
      const [best] = leaders.words;
      const leader = best ? `, best ${alphabetOf(setup.game).display(best)}` : '';
      progress.update(next - underWay.size, order.length, leader);
    }
  };
  await onEachEngine(work).finally(() => progress.clear());
  if (hasWork) save();

  if (!leaders.reachCeiling || leaders.words.length === 0) throw distrust();
  const suggestions = leaders.placed;
  return {
    suggestions,
    guesses,
    covered,
    proven: suggestions.every(({ exact }) => exact),
    seconds: hasWork ? seconds() : saved!.seconds,
  };
}
