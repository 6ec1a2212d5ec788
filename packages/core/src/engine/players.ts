import { Advisor } from '../analysis/advisor.ts';
import { InputError } from '../basics/input-error.ts';
import { wordsOfLength } from '../dictionary/word-file.ts';
import type { WordIndex } from '../dictionary/word-index.ts';
import { customList, entriesOf, namedList, withoutWords } from '../dictionary/word-list.ts';
import type { WordList } from '../dictionary/word-list.ts';
import { weighAnswers } from '../past-answers/answer-model.ts';
import { NO_PAST, pastBefore } from '../past-answers/record.ts';
import type { PastAnswers } from '../past-answers/record.ts';
import { Partitioner } from '../position/partitioner.ts';
import { Game } from '../position/position.ts';
import { defaultGuessLimit } from '../rules/row.ts';
import { NO_BOOK } from '../search/book.ts';
import { SearchMemory } from '../search/memory.ts';
import { cornering } from '../strategies/opponent.ts';
import { STRATEGIES } from '../strategies/registry.ts';
import type { Files } from './files.ts';
import type { Host } from './host.ts';
import { cachingBook } from './opener-cache.ts';
import { checkOptions, guessLimitOf, listOf, usesPastAnswers } from './options.ts';
import type { GameOptions } from './options.ts';

/** Leaves room for the lists and the runtime within 512 MB. */
export const DEFAULT_CACHE_MEGABYTES = 192;

/** Remembers the last value, since requests come in runs about one game. */
class Latest<T> {
  private held?: { readonly key: readonly unknown[]; readonly value: T };

  get(key: readonly unknown[], make: () => T): T {
    if (!this.held?.key.every((part, i) => part === key[i])) this.held = { key, value: make() };
    return this.held.value;
  }
}

/** Turns options into a player, and keeps the memory of the search from one request to the next. */
export class Players {
  private readonly lists = new Latest<WordList>();
  private readonly games = new Latest<Game>();
  private readonly memories = new Latest<{ partitioner: Partitioner; memory: SearchMemory }>();

  constructor(
    private readonly files: Files,
    private readonly host: Host,
  ) {}

  pastFor(options: GameOptions): PastAnswers | undefined {
    if (options.past === undefined || !usesPastAnswers(options)) return undefined;
    const { past } = this.files.past(options.past, options.dateOrder);
    return options.date === undefined ? past : pastBefore(past, options.date);
  }

  playerFor(options: GameOptions, refused: readonly string[] = [], remembersOpener = true): Advisor {
    const { mode, dict, allowed, past, date, length } = checkOptions(options);
    const list = this.listFor(options);
    const limit = guessLimitOf(options);
    const history =
      past !== undefined && usesPastAnswers(options) ? this.files.past(past, options.dateOrder) : undefined;
    const { partitioner, memory } = this.memoryFor(list.index);
    const game = this.games.get([list, mode, limit, refused.join(), history, history && date], () => {
      const weighed =
        dict === undefined && allowed === undefined && listOf(options) === 'nyt'
          ? weighAnswers(list, this.pastFor(options) ?? NO_PAST)
          : list;
      const kept = withoutWords(weighed, refused);
      if (kept.answers.length === 0)
        throw new InputError('bad-word', 'Every word of the list has been refused.');
      return new Game(kept, partitioner, mode, limit);
    });

    let book = NO_BOOK;
    if (!options.noBook && options.strategy === 'optimal' && dict === undefined && allowed === undefined) {
      book = this.files.book(listOf(options), length, mode);
      if (history || refused.length > 0 || limit !== defaultGuessLimit(1)) {
        const openers = book.openers.filter((id) => !refused.includes(list.index.wordAt(id)));
        book =
          history && remembersOpener && refused.length === 0 && this.host.openerStorage
            ? cachingBook(game, openers, this.host.openerStorage)
            : { ...NO_BOOK, openers };
      }
    }
    return new Advisor(game, options.absurdle ? cornering : STRATEGIES[options.strategy], memory, book);
  }

  /** A player on some other list, such as a few words from beyond the usual one. */
  playerOn(list: WordList, like: Advisor, cacheBytes = 2 ** 20): Advisor {
    const partitioner = new Partitioner(list.index, cacheBytes);
    return new Advisor(
      new Game(list, partitioner, like.game.mode, like.game.limit),
      like.strategy,
      new SearchMemory(partitioner, cacheBytes),
      NO_BOOK,
    );
  }

  private listFor(options: GameOptions): WordList {
    const { length, dict, allowed, weighted } = options;
    const answerFile = dict === undefined ? undefined : this.files.words(dict);
    const guessFile = allowed === undefined ? undefined : this.files.words(allowed);
    const name = answerFile ? undefined : listOf(options);
    // Other guesses mean another index, which holds the chances for one date.
    const history = guessFile && JSON.stringify(this.pastFor(options));
    return this.lists.get([length, name, answerFile, guessFile, weighted, history], () => {
      const guesses = guessFile && wordsOfLength(guessFile, length);
      if (answerFile) {
        const answers = wordsOfLength(answerFile, length);
        return customList(
          length,
          weighted ? answers.map((entry) => ({ ...entry, chance: entry.frequency || 1e-9 })) : answers,
          guesses,
        );
      }
      const list = namedList(this.files.index(length), name!);
      if (!guesses) return list;
      const weighed = name === 'nyt' ? weighAnswers(list, this.pastFor(options) ?? NO_PAST) : list;
      const known = new Map(entriesOf(list, list.guesses).map((entry) => [entry.word, entry]));
      return customList(
        length,
        entriesOf(weighed, weighed.answers),
        guesses.map((entry) => known.get(entry.word) ?? entry),
      );
    });
  }

  private memoryFor(index: WordIndex): { partitioner: Partitioner; memory: SearchMemory } {
    return this.memories.get([index], () => {
      const bytes = (this.host.cacheMegabytes ?? DEFAULT_CACHE_MEGABYTES) * 2 ** 20;
      const partitioner = new Partitioner(index, bytes / 2);
      return { partitioner, memory: new SearchMemory(partitioner, bytes / 2) };
    });
  }
}
