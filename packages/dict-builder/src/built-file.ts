export interface BuiltFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly contents: string;
}

/** What the builder computes for a dictionary, beyond what its raw files list. */
export interface Extras {
  /** Words that no raw file has. */
  readonly words?: readonly string[];
  readonly counts?: ReadonlyMap<string, number>;
  readonly spellings?: ReadonlyMap<string, string>;
  /** By the name of a set: which of the dictionary's words are in it. */
  readonly sets?: Readonly<Record<string, (word: string) => boolean>>;
  readonly plausibility?: ReadonlyMap<string, number>;
  readonly files?: readonly BuiltFile[];
  /** Fitted coefficients, for the manifest. */
  readonly model?: Readonly<Record<string, number>>;
}
