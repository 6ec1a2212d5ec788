import * as z from 'zod/mini';
import { badWord, t, unlessBad, versioned } from '../base/index.ts';
import { listOf, usesPastAnswers, wordSourceIn } from '../game/game.ts';
import type { StrategyName } from '../game/options.ts';
import { rulesOf } from '../game/puzzle.ts';
import { DEFAULT_SETUP, type Setup } from '../game/setup.ts';
import { guessLimitOf } from '../rules/index.ts';
import { Advisor } from '../solver/advisor.ts';
import { Partitioner } from '../solver/position/partitioner.ts';
import { LoadedGame } from '../solver/position/position.ts';
import { lazyBook, NO_BOOK, readResult, toStoredResult, type Book } from '../solver/search/book.ts';
import { entropy, minimax } from '../solver/strategies/by-partition.ts';
import { english, letters, newLetters, positional, usage } from '../solver/strategies/letter-frequency.ts';
import { optimal } from '../solver/strategies/optimal.ts';
import type { Strategy } from '../solver/strategies/strategy.ts';
import { hasBook, LISTS } from '../words/lists/lists.ts';
import { checksumOf } from '../words/packed-file.ts';
import { PRESENT_ERA } from '../words/past-answers/eras.ts';
import type { WordIndex } from '../words/word-index.ts';
import { withOnly } from '../words/word-list.ts';
import type { Files } from './files.ts';
import type { GameContext } from './handlers.ts';
import type { OpenerStorage } from './host.ts';
import { answerHistoryOf, asPlayedIn, openList, type OpenList } from './open-list.ts';

const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = {
  optimal,
  entropy,
  minimax,
  letters,
  usage,
  english,
  positional,
  'new-letters': newLetters,
};

const MAX_KEPT = 8;

/** The newest entry comes first. */
const FORMAT = versioned(z.object({ entries: z.array(z.tuple([z.string(), z.unknown()])) }));

/** A record of past answers changes the weights daily, so no built book applies. The host caches the opener instead. */
function cachingBook(game: LoadedGame, openers: readonly number[], storage: OpenerStorage): Book {
  const key = (): string =>
    `${game.mode}-${game.limit}-${game.guesses.length}-${checksumOf(new Uint8Array(game.list.chances!.buffer))}-${openers.join('.')}`;
  // Errors are ignored: an unreadable or unwritable cache only costs a second of searching.
  const load = (): [string, unknown][] =>
    unlessBad(() => FORMAT.read('Cache', storage.read()))?.entries ?? [];
  const kept = (): ReturnType<Book['find']> => readResult(new Map(load()).get(key()));
  return {
    openers,
    find: ({ attempts }) => (attempts.length === 0 ? kept() : undefined),
    remember({ attempts }, result) {
      // A shorter ranking, such as a hint's, must not replace a longer one.
      if (attempts.length > 0 || result.top.length < (kept()?.top.length ?? 0)) return;
      const entry: [string, unknown] = [key(), toStoredResult(result)];
      const others = load().filter(([other]) => other !== entry[0]);
      unlessBad(() => storage.write(FORMAT.stamp({ entries: [entry, ...others].slice(0, MAX_KEPT) })));
    },
  };
}

/** The cache size is the same everywhere, since a smaller table could change what a search finds within its budget. */
export const DEFAULT_CACHE_MEGABYTES = 80;

/** A cache of one value. That is enough, since consecutive requests are nearly always about the same game. */
class Latest<Key, Value> {
  private held?: { readonly key: Key; readonly value: Value };

  get(key: Key, make: () => Value): Value {
    if (!this.held || this.held.key !== key) this.held = { key, value: make() };
    return this.held.value;
  }
}

/** Turns what a request is about into an advisor, and keeps what it has loaded from one request to the next. */
export class Resolver {
  private readonly lists = new Latest<string, OpenList>();
  private readonly games = new Latest<string, LoadedGame>();
  private readonly partitioners = new Latest<WordIndex, Partitioner>();
  private readonly advisors = new Latest<string, Advisor>();

  constructor(
    private readonly files: Files,
    private readonly cacheMegabytes = DEFAULT_CACHE_MEGABYTES,
    private readonly ownStrategy?: Strategy,
  ) {}

  /** @param openerStorage Holds the openers that earlier runs found. Without it, no result depends on an earlier run. */
  resolve({ setup, refused = [] }: GameContext, openerStorage?: OpenerStorage): Advisor {
    const { preferences } = setup;
    const [rules, source, history] = [rulesOf(setup), wordSourceIn(setup.game), answerHistoryOf(setup)];
    const listKey = JSON.stringify([this.files.revision, listOf(setup.game), source, history]);
    const { list, ...listInfo } = this.lists.get(listKey, () => openList(this.files, setup.game, history));
    const partitioner = this.partitioners.get(
      list.index,
      () => new Partitioner(list.index, this.cacheMegabytes * 2 ** 20),
    );
    const isKept = (word: string): boolean =>
      word.startsWith(rules.startsWith ?? '') && !refused.includes(word);
    const isWhole = refused.length === 0 && rules.startsWith === undefined;
    const gameKey = JSON.stringify([listKey, rules, refused, preferences.everyday === true]);
    const game = this.games.get(gameKey, () => {
      const kept = asPlayedIn(
        setup.game,
        isWhole ? list : withOnly(list, (id) => isKept(list.index.wordAt(id))),
      );
      if (kept.answers.length === 0) throw badWord(t('Every answer on this list is refused or ruled out.'));
      return new LoadedGame(kept, partitioner, rules, preferences.everyday);
    });
    const book = lazyBook(() => this.bookFor(setup, game, isWhole, openerStorage));
    const fallback = (): string[] => listInfo.fallback?.().filter(isKept) ?? [];
    const strategy = this.ownStrategy ?? STRATEGIES[preferences.strategy];
    const advisorKey = JSON.stringify([gameKey, preferences, !openerStorage]);
    return this.advisors.get(advisorKey, () => new Advisor(game, strategy, book, { ...listInfo, fallback }));
  }

  /** A book's figures hold only for its whole list, today's chances and the usual limit. Its openers are always worth trying. */
  private bookFor(setup: Setup, game: LoadedGame, isWhole: boolean, storage?: OpenerStorage): Book {
    const { length, allowed } = setup.game;
    const { past, date } = answerHistoryOf(setup);
    const list = listOf(setup.game);
    if (!list || !hasBook(list, length) || allowed !== undefined || setup.preferences.noBook) return NO_BOOK;
    const everyday = game.keepsToEveryday ? this.files.everydayBook(list, length, game.mode) : undefined;
    const book = everyday ?? this.files.book(list, length, game.mode);

    const isAsBuilt =
      (!game.keepsToEveryday || everyday !== undefined) &&
      (!LISTS[list].prior || (past === undefined && date === PRESENT_ERA));
    if (isWhole && isAsBuilt && game.limit === guessLimitOf(DEFAULT_SETUP.game)) return book;
    const openers = book.openers.filter((id) => game.guesses.includes(id));
    if (isWhole && !isAsBuilt && usesPastAnswers(setup.game) && storage)
      return cachingBook(game, openers, storage);
    return { ...NO_BOOK, openers };
  }
}
