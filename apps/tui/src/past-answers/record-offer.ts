import { formatRecord, summarizePast } from '@wordle-solver/core';
import { InputError, numberOfPuzzle, t, unlessBad } from '@wordle-solver/core/base';
import type { PositionSummary } from '@wordle-solver/core/features/advice';
import { dateOf, usesPastAnswers } from '@wordle-solver/core/game';
import { errorNotice, infoNotice, type Store } from '@wordle-solver/core/session';
import { WORTH_OF_A_RECORD } from '../text/remedies.ts';
import { loadRecord, updateRecord, type OnProgress } from './record-file.ts';

/** A record cannot be expected to have yesterday's puzzle, which may still be current somewhere. */
const DAYS_OF_GRACE = 1;

/** The solver's offer to bring the record up to date. Nothing is fetched until the user takes it. */
export class RecordOffer {
  /** The name of the record, once it has been fetched. */
  fetched?: string;
  private readonly stop = new AbortController();

  /** @param name What the engine calls the record. */
  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly path: string,
  ) {}

  /** What fetching would gain, if anything. */
  describe({ past }: PositionSummary, key: string): string | undefined {
    const { setup, practice } = this.store.getState();
    if (practice || !usesPastAnswers(setup.game)) return undefined;
    if (!past) return `${WORTH_OF_A_RECORD}. ${key} fetches them from the newspaper.`;
    const lacking = numberOfPuzzle(dateOf(setup)!) - past.count;
    return lacking > DAYS_OF_GRACE
      ? t('{lacking, number} past answers are missing, and may still be suggested. {key} fetches them.', {
          lacking,
          key,
        })
      : undefined;
  }

  /** Puts whatever was fetched to use, and says how it went. */
  async take(onProgress: OnProgress): Promise<void> {
    const { store, name, path } = this;
    const { signal } = this.stop;
    const outcome = await updateRecord(
      { path, baseUrl: process.env.WORDLE_SOLVER_HISTORY_URL, signal },
      onProgress,
    ).catch((error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    if (signal.aborted) return;
    const record = unlessBad(() => loadRecord(path));
    if (record && summarizePast(record).count > 0) {
      store.giveFile(name, new TextEncoder().encode(formatRecord(record)));
      store.dispatch({ type: 'options', change: { past: (this.fetched = name) } });
    }
    if (outcome instanceof InputError) return store.dispatch(errorNotice(outcome));
    const { added } = outcome;
    store.dispatch(
      infoNotice(t('Fetched {added, plural, one {# past answer} other {# past answers}}.', { added })),
    );
  }

  close(): void {
    this.stop.abort();
  }
}
