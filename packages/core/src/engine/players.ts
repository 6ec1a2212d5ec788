import { Player } from '../analysis/player.ts';
import { checksumOf } from '../dictionary/packed-file.ts';
import { wordsOfLength } from '../dictionary/word-file.ts';
import type { WordIndex } from '../dictionary/word-index.ts';
import { customList, entriesOf, namedList, withoutWords } from '../dictionary/word-list.ts';
import type { WordList } from '../dictionary/word-list.ts';
import { weighAnswers } from '../history/answer-model.ts';
import { NO_PAST, pastBefore } from '../history/record.ts';
import type { PastAnswers } from '../history/record.ts';
import { Lexicon } from '../position/lexicon.ts';
import { Game } from '../position/position.ts';
import { defaultGuessLimit } from '../rules/game.ts';
import { InputError } from '../rules/input-error.ts';
import { NO_BOOK, readStanding, toStoredStanding } from '../search/book.ts';
import type { Book } from '../search/book.ts';
import { Searcher } from '../search/searcher.ts';
import { absurdle } from '../strategies/absurdle.ts';
import { STRATEGIES } from '../strategies/registry.ts';
import type { Files } from './files.ts';
import type { Host } from './host.ts';
import { checkOptions, followsHistory, guessLimitOf, listOf } from './options.ts';
import type { GameOptions } from './options.ts';

/** Leaves room for the lists and the runtime within 512 MB. */
export const DEFAULT_CACHE_MEGABYTES = 192;

const FEWEST_REMEMBERED = 5;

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
  private readonly memories = new Latest<{ lexicon: Lexicon; searcher: Searcher }>();

  constructor(
    private readonly files: Files,
    private readonly host: Host,
  ) {}

  pastFor(options: GameOptions): PastAnswers | undefined {
    if (options.past === undefined || !followsHistory(options)) return undefined;
    const { past } = this.files.past(options.past, options.dateOrder);
    return options.date === undefined ? past : pastBefore(past, options.date);
  }

  playerFor(options: GameOptions, refused: readonly string[] = [], remembersOpener = true): Player {
    const { mode, dict, allowed, past, date, length } = checkOptions(options);
    const list = this.listFor(options);
    const limit = guessLimitOf(options);
    const history =
      past !== undefined && followsHistory(options) ? this.files.past(past, options.dateOrder) : undefined;
    const { lexicon, searcher } = this.memoryFor(list.index);
    const game = this.games.get([list, mode, limit, refused.join(), history, history && date], () => {
      const weighed =
        dict === undefined && allowed === undefined && listOf(options) === 'nyt'
          ? weighAnswers(list, this.pastFor(options) ?? NO_PAST)
          : list;
      const kept = withoutWords(weighed, refused);
      if (kept.answers.length === 0)
        throw new InputError('bad-word', 'Every word of the list has been refused.');
      return new Game(kept, lexicon, mode, limit);
    });

    let book = NO_BOOK;
    if (!options.noBook && options.strategy === 'optimal' && dict === undefined && allowed === undefined) {
      book = this.files.book(listOf(options), length, mode);
      if (history || refused.length > 0 || limit !== defaultGuessLimit(1)) {
        const openers = book.openers.filter((id) => !refused.includes(list.index.wordAt(id)));
        book =
          history && remembersOpener && refused.length === 0
            ? this.memoBook(game, openers)
            : { ...NO_BOOK, openers };
      }
    }
    return new Player(game, options.absurdle ? absurdle : STRATEGIES[options.strategy], searcher, book);
  }

  /** A player on some other list, such as a few words from beyond the usual one. */
  playerOn(list: WordList, like: Player, cacheBytes = 2 ** 20): Player {
    const lexicon = new Lexicon(list.index, cacheBytes);
    return new Player(
      new Game(list, lexicon, like.game.mode, like.game.limit),
      like.strategy,
      new Searcher(lexicon, cacheBytes),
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

  private memoryFor(index: WordIndex): { lexicon: Lexicon; searcher: Searcher } {
    return this.memories.get([index], () => {
      const bytes = (this.host.cacheMegabytes ?? DEFAULT_CACHE_MEGABYTES) * 2 ** 20;
      const lexicon = new Lexicon(index, bytes / 2);
      return { lexicon, searcher: new Searcher(lexicon, bytes / 2) };
    });
  }

  /** With a record the weights change daily, so the opener is searched once and kept by the host. */
  private memoBook(game: Game, openers: readonly number[]): Book {
    const { memo } = this.host;
    const key = (): string =>
      `${game.mode}-${game.limit}-${checksumOf(game.after([]).covered.weights)}-${openers.join('.')}`;
    return {
      openers,
      find: ({ attempts }) => (attempts.length === 0 ? readStanding(memo?.get(key())) : undefined),
      remember({ attempts }, standing) {
        // A shorter ranking, as for a hint, would push out one that fills the first screen.
        if (attempts.length === 0 && standing.top.length >= FEWEST_REMEMBERED)
          memo?.set(key(), toStoredStanding(standing));
      },
    };
  }
}
