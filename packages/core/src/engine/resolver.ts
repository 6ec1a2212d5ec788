import { InputError } from '../base/errors.ts';
import { listOf, usesPastAnswers, wordSourceIn } from '../game/game.ts';
import { rulesOf } from '../game/puzzle.ts';
import { DEFAULT_SETUP, type Setup } from '../game/setup.ts';
import { guessLimitOf } from '../rules/rules.ts';
import { Advisor } from '../solver/advisor.ts';
import { Partitioner } from '../solver/position/partitioner.ts';
import { LoadedGame } from '../solver/position/position.ts';
import { lazyBook, NO_BOOK, type Book } from '../solver/search/book.ts';
import { STRATEGIES } from '../solver/strategies/registry.ts';
import type { Strategy } from '../solver/strategies/strategy.ts';
import { hasBook, LISTS } from '../words/lists/lists.ts';
import { PRESENT_ERA } from '../words/past-answers/eras.ts';
import type { WordIndex } from '../words/word-index.ts';
import { withOnly } from '../words/word-list.ts';
import type { Files } from './files.ts';
import type { GameContext } from './handlers.ts';
import type { OpenerStorage } from './host.ts';
import { answerHistoryOf, asPlayedIn, openList, type OpenList } from './open-list.ts';
import { cachingBook } from './opener-cache.ts';

/** The same on every device and thread, since a smaller table could change what a search finds in its nodes. */
export const DEFAULT_CACHE_MEGABYTES = 80;

/** Remembers the last value, since requests come in runs about one game. */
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

  /** @param openerStorage Without it, nothing depends on an earlier run. */
  resolve({ setup, refused = [] }: GameContext, openerStorage?: OpenerStorage): Advisor {
    const { preferences } = setup;
    const [rules, history] = [rulesOf(setup), answerHistoryOf(setup)];
    const listKey = JSON.stringify([
      this.files.revision,
      listOf(setup.game),
      wordSourceIn(setup.game),
      history,
    ]);
    const { list, ...listInfo } = this.lists.get(listKey, () => openList(this.files, setup.game, history));
    const partitioner = this.partitioners.get(
      list.index,
      () => new Partitioner(list.index, this.cacheMegabytes * 2 ** 20),
    );
    const isKept = (word: string): boolean =>
      word.startsWith(rules.startsWith ?? '') && !refused.includes(word);
    const isWhole = refused.length === 0 && rules.startsWith === undefined;
    const gameKey = JSON.stringify([listKey, rules, refused, preferences.everyday]);
    const game = this.games.get(gameKey, () => {
      const kept = asPlayedIn(
        setup.game,
        isWhole ? list : withOnly(list, (id) => isKept(list.index.wordAt(id))),
      );
      if (kept.answers.length === 0)
        throw new InputError('bad-word', 'Every answer on this list is refused or ruled out.');
      return new LoadedGame(kept, partitioner, rules, preferences.everyday);
    });
    const book = lazyBook(() => this.bookFor(setup, game, isWhole, openerStorage));
    const fallback = (): string[] => listInfo.fallback?.().filter(isKept) ?? [];
    return this.advisors.get(
      JSON.stringify([gameKey, preferences, !openerStorage]),
      () =>
        new Advisor(game, this.ownStrategy ?? STRATEGIES[preferences.strategy], book, {
          ...listInfo,
          fallback,
        }),
    );
  }

  /** A book's figures hold only for its whole list, today's chances and the usual limit. Its openers are always worth trying. */
  private bookFor(setup: Setup, game: LoadedGame, isWhole: boolean, storage?: OpenerStorage): Book {
    const { length, allowed } = setup.game;
    const { past, date } = answerHistoryOf(setup);
    const list = listOf(setup.game);
    if (!list || !hasBook(list, length) || allowed !== undefined || setup.preferences.noBook) return NO_BOOK;
    const book = this.files.book(list, length, game.mode);

    const isAsBuilt =
      !game.keepsToEveryday && (!LISTS[list].prior || (past === undefined && date === PRESENT_ERA));
    if (isWhole && isAsBuilt && game.limit === guessLimitOf(DEFAULT_SETUP.game)) return book;
    const openers = book.openers.filter((id) => game.guesses.includes(id));
    if (isWhole && !isAsBuilt && usesPastAnswers(setup.game) && storage)
      return cachingBook(game, openers, storage);
    return { ...NO_BOOK, openers };
  }
}
