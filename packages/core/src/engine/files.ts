import { indexFileName, readIndex, readUnconfirmed, UNCONFIRMED_FILE } from '../dictionary/index-file.ts';
import type { ListName } from '../dictionary/list-names.ts';
import { unpackFile } from '../dictionary/packed-file.ts';
import { parseWordFile } from '../dictionary/word-file.ts';
import type { WordFile } from '../dictionary/word-file.ts';
import type { WordIndex } from '../dictionary/word-index.ts';
import type { DateOrder } from '../past-answers/dates.ts';
import { parsePastFile } from '../past-answers/past-file.ts';
import type { PastFile } from '../past-answers/past-file.ts';
import { InputError, quote } from '../basics/input-error.ts';
import type { Mode } from '../rules/mode.ts';
import { bookFileName, bookOf, storedBook } from '../search/book.ts';
import type { Book } from '../search/book.ts';
import { StillLoading } from './host.ts';
import type { Host } from './host.ts';

/** The built data and the user's files, each parsed once. */
export class Files {
  private readonly given = new Map<string, Uint8Array>();
  private readonly loading = new Map<string, Promise<unknown>>();
  private readonly arrived = new Map<string, Uint8Array>();
  private readonly parsed = new Map<string, unknown>();

  constructor(private readonly host: Host) {}

  give(name: string, bytes: Uint8Array): void {
    this.given.set(name, bytes);
    for (const key of this.parsed.keys()) if (key.endsWith(` of ${name}`)) this.parsed.delete(key);
  }

  index(length: number): WordIndex {
    const name = indexFileName(length);
    return this.once(name, () => readIndex(name, this.data(name)));
  }

  book(list: ListName, length: number, mode: Mode): Book {
    const name = bookFileName(list, length);
    return bookOf(this.once(name, () => unpackFile(name, this.data(name), storedBook))[mode] ?? {});
  }

  unconfirmed(): readonly string[] {
    return this.once(UNCONFIRMED_FILE, () => readUnconfirmed(this.data(UNCONFIRMED_FILE)));
  }

  words(name: string): WordFile {
    return this.once(`words of ${name}`, () => parseWordFile(name, this.userFile(name)));
  }

  past(name: string, order?: DateOrder): PastFile {
    return this.once(`${order} dates of ${name}`, () => parsePastFile(name, this.userFile(name), order));
  }

  private once<T>(key: string, parse: () => T): T {
    if (!this.parsed.has(key)) this.parsed.set(key, parse());
    return this.parsed.get(key) as T;
  }

  private userFile(name: string): Uint8Array {
    const bytes = this.given.get(name);
    if (!bytes) throw new InputError('bad-file', `The file ${quote(name)} is not loaded.`);
    return bytes;
  }

  private data(name: string): Uint8Array {
    const arrived = this.arrived.get(name);
    // Handed over once, so that a damaged download is fetched afresh on a retry.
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
