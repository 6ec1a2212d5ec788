import { createHash } from 'node:crypto';
import type { EnginePool } from '@wordle-solver/core';
import { groupDigits, InputError } from '@wordle-solver/core/base';
import { alphabetOf, type Setup } from '@wordle-solver/core/game';
import { note, ProgressBar } from '../text/output.ts';
import { defaultCheckpoint, loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { Leaders, type RankedSuggestion } from './leaders.ts';

const SAVE_EVERY_MS = 1000;
const WARM_UP_WORDS_PER_RANK = 6;

interface Proof {
  /** The best guesses, including every one that ties with the last. */
  readonly suggestions: readonly RankedSuggestion[];
  readonly guesses: number;
  readonly covered: number;
  /** Whether it holds for every answer at its given chance. */
  readonly proven: boolean;
  /** The time taken, summed over all the runs of a resumed proof. */
  readonly seconds: number;
}

/** Refutes every legal guess but the `count` best, on all engines of the pool, saving its progress as it goes. */
export async function proveBestOpeners(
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
  const finished = new Set(formerOrder.slice(0, inherited));
  const order = [...finished, ...plan.order.filter((word) => !finished.has(word))];
  let next = inherited + (saved?.done ?? 0);
  const leaders = new Leaders(count, saved?.ceiling ?? undefined);
  const rate = async (word: string): Promise<void> => {
    if (!leaders.words.includes(word))
      leaders.add(await pool.ask({ kind: 'proveOpener', setup, word, ceiling: leaders.ceiling }));
  };
  const onEachEngine = (work: () => Promise<void>): Promise<unknown> =>
    Promise.all(Array.from({ length: pool.size }, work));
  const disagreement = `${path} does not agree with the search. It is kept: move it away to prove afresh.`;
  const badCheckpoint = (): InputError => new InputError('damaged', disagreement);
  if (saved && (next > order.length || !saved.best.every((word) => order.includes(word))))
    throw badCheckpoint();
  if (saved)
    note(`Resuming after ${groupDigits(next)} of ${groupDigits(order.length)} guesses, from ${path}`);
  else note(...others.map((other) => `note: this search cannot resume ${other}, which is kept.`));

  // Searching good openers first lowers the ceiling, which lets the search refute the others quickly.
  const goodOpeners = async (): Promise<string[]> =>
    count > 1
      ? plan.promising.slice(0, WARM_UP_WORDS_PER_RANK * count)
      : [(await pool.ask({ kind: 'rank', setup, rows: [], count: 1, effort: 1 })).suggestions[0].word];
  const warmUpWords = saved ? [...saved.best] : await goodOpeners();
  const [warmUp, warmUpCount] = [new ProgressBar('Finding words to beat'), warmUpWords.length];
  await onEachEngine(async () => {
    for (; warmUpWords.length > 0; warmUp.update(warmUpCount - warmUpWords.length, warmUpCount))
      await rate(warmUpWords.shift()!);
  }).finally(() => warmUp.clear());

  const inFlight = new Set<number>();
  const progress = new ProgressBar('Proving', next);
  const seconds = (): number => (saved?.seconds ?? 0) + performance.now() / 1000;
  let nextSave = 0;
  const save = (): void => {
    const done = Math.min(next, ...inFlight) - inherited;
    const ceiling = leaders.ceiling === Infinity ? null : leaders.ceiling;
    saveCheckpoint(path, { proof, inherited, done, ceiling, best: leaders.words, seconds: seconds() });
    nextSave = performance.now() + SAVE_EVERY_MS;
  };

  const hasWork = next < order.length;
  const work = async (): Promise<void> => {
    while (next < order.length) {
      const index = next++;
      inFlight.add(index);
      await rate(order[index]);
      inFlight.delete(index);
      if (performance.now() >= nextSave) save();
      const [best] = leaders.words;
      const leader = best ? `, best ${alphabetOf(setup.game).display(best)}` : '';
      progress.update(next - inFlight.size, order.length, leader);
    }
  };
  await onEachEngine(work).finally(() => progress.clear());
  if (hasWork) save();

  if (!leaders.confirmsCeiling || leaders.words.length === 0) throw badCheckpoint();
  const suggestions = leaders.ranked;
  const proven = suggestions.every(({ exact }) => exact);
  return { suggestions, guesses, covered, proven, seconds: hasWork ? seconds() : saved!.seconds };
}
