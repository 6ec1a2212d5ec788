import type { ZodMiniType } from 'zod/mini';
import { badFile, findDate, getOrInsert, quote, t, unlessBad, type DateOrder } from '../base/index.ts';
import { Glyphs, GLYPHS_FILE, storedGlyphs } from '../features/screenshot/glyphs.ts';
import { PLAIN_ALPHABET, type Alphabet, type Mode } from '../rules/index.ts';
import {
  bookOf,
  everydayPartOf,
  storedBook,
  storedRankTables,
  type Book,
  type RankTable,
} from '../solver/search/book.ts';
import { decodeText } from '../words/files/text-file.ts';
import { parseWordFile, type WordFile } from '../words/files/word-file.ts';
import { readIndex, readWords } from '../words/index-file.ts';
import type { Dictionary } from '../words/lists/descriptor.ts';
import { bookFileName, LISTS, rankTableFileName, type ListName } from '../words/lists/lists.ts';
import { unpackFile } from '../words/packed-file.ts';
import { parsePastFile, type PastFile } from '../words/past-answers/past-file.ts';
import { datedInOrder } from '../words/past-answers/record.ts';
import type { WordIndex } from '../words/word-index.ts';
import { StillLoading, type Host } from './host.ts';

/** The built data and the user's files, each parsed once. */
export class Files {
  private readonly given = new Map<string, { bytes: Uint8Array; parsed: Map<unknown, unknown> }>();
  private readonly loading = new Map<string, Promise<unknown>>();
  private readonly arrived = new Map<string, Uint8Array>();
  private readonly parsed = new Map<string, unknown>();

  /** Rises whenever the user supplies a file, so that callers can drop what they derived from the old one. */
  revision = 0;

  constructor(private readonly host: Host) {}

  give(name: string, bytes: Uint8Array): void {
    this.given.set(name, { bytes, parsed: new Map() });
    this.revision++;
  }

  /** The user's files as they were given. */
  contents(): Map<string, Uint8Array> {
    return new Map([...this.given].map(([name, { bytes }]) => [name, bytes]));
  }

  index({ indexFile, sets }: Dictionary, length: number): WordIndex {
    return this.built(indexFile(length), (name, bytes) => readIndex(name, bytes, Object.keys(sets)));
  }

  book(list: ListName, length: number, mode: Mode): Book {
    const books = this.packed(bookFileName(list, length), storedBook);
    const rankTable = (): RankTable | undefined =>
      LISTS[list].rankTable && this.packed(rankTableFileName(list, length), storedRankTables)[mode];
    return { ...bookOf(books[mode] ?? {}), rankTable };
  }

  /** The best everyday openers, where the list has a book of them. */
  everydayBook(list: ListName, length: number, mode: Mode): Book | undefined {
    const entries = this.packed(bookFileName(list, length), storedBook)[everydayPartOf(mode)];
    return entries && bookOf(entries);
  }

  glyphs(): Glyphs {
    return this.built(GLYPHS_FILE, (name, bytes) => new Glyphs(unpackFile(name, bytes, storedGlyphs)));
  }

  fallback(name: string): readonly string[] {
    return this.built(name, readWords);
  }

  words(name: string, alphabet: Alphabet): WordFile {
    return this.read(name, alphabet, (bytes) => parseWordFile(name, bytes, alphabet));
  }

  past(name: string, order?: DateOrder): PastFile {
    return this.read(name, order, (bytes) => parsePastFile(name, bytes, order));
  }

  /** Whether a file of games has dates, rather than bare words. A file whose dates fail to parse counts as dated. */
  isDated(name: string, alphabet: Alphabet): boolean {
    if (alphabet !== PLAIN_ALPHABET) return false;
    return this.read(name, 'dated', (bytes) => {
      const file = unlessBad(() => this.past(name));
      if (file) return datedInOrder(file.past).length > 0;
      return findDate(decodeText(name, bytes).slice(0, 1000)) !== undefined;
    });
  }

  private packed<T>(name: string, schema: ZodMiniType<T>): T {
    return this.built(name, (_, bytes) => unpackFile(name, bytes, schema));
  }

  private built<T>(name: string, parse: (name: string, bytes: Uint8Array) => T): T {
    return getOrInsert(this.parsed, name, () => parse(name, this.data(name))) as T;
  }

  /** @param cacheKey Distinguishes this way of parsing the file from others, such as with another alphabet. */
  private read<T>(name: string, cacheKey: unknown, parse: (bytes: Uint8Array) => T): T {
    const file = this.given.get(name);
    if (!file) throw badFile(t('The file {name} is not loaded.', { name: quote(name) }));
    return getOrInsert(file.parsed, cacheKey, () => parse(file.bytes)) as T;
  }

  private data(name: string): Uint8Array {
    const arrived = this.arrived.get(name);
    // The bytes are not kept, so that a retry downloads a damaged file again.
    if (arrived && this.arrived.delete(name)) return arrived;
    if (!this.loading.has(name)) {
      const read = this.host.readData(name);
      if (read instanceof Uint8Array) return read;
      this.loading.set(
        name,
        read.then((bytes) => this.arrived.set(name, bytes)).finally(() => this.loading.delete(name)),
      );
    }
    throw new StillLoading(this.loading.get(name)!);
  }
}
