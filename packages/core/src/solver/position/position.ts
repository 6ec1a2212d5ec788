import { nodeBudget, type Budget } from '../../base/index.ts';
import { parseOpening } from '../../game/setup.ts';
import type { Alphabet, Attempt, Mode, Rules } from '../../rules/index.ts';
import {
  decodeFeedback,
  guessLimitOf,
  hardRestrictions,
  isWin,
  modeViolation,
  parseWord,
} from '../../rules/index.ts';
import { idsWithin, maskOfAttempts, maskOfRestrictions } from '../../words/filter.ts';
import type { WordList } from '../../words/word-list.ts';
import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Bucket, Partitioner } from './partitioner.ts';

/** A candidate is "likely" if it has this share of the likeliest word's chance; under a model, of the median chance. */
const LIKELY = 0.5;
const LIKELY_IN_A_MODEL = 0.25;
const REAL_CHANCE = 0.1;
/** Coarse weights are scaled so that the heaviest is 32 to 128. Heuristics ignore words whose weight rounds to 0. */
const MAX_WEIGHT = 128;

/** The weighted median of the answers' chances: likelier words hold half of the total chance. */
function medianChance({ answers, chances }: WordList): number {
  let left = answers.reduce((sum, id) => sum + chances![id], 0) / 2;
  return chances![answers.find((id) => (left -= chances![id]) <= 0)!];
}

/** The conditions on a claim that some play is proven best. */
export interface ProofScope {
  /** Only everyday words were played, so a proof holds among those. */
  readonly everyday?: true;
  /** A proof holds only if the game does not accept reordered answers. */
  readonly exactOrder?: true;
}

/** What stays fixed while a game is played: a setup with its words loaded. */
export class LoadedGame {
  /** The legal guesses that may be suggested. */
  readonly guesses: Int32Array;
  readonly alphabet: Alphabet;
  readonly mode: Mode;
  readonly limit: number;
  private likelyFrom?: number;
  private readonly weightsByScale = new Map<number, Weights>();

  constructor(
    readonly list: WordList,
    readonly partitioner: Partitioner,
    readonly rules: Rules,
    readonly keepsToEveryday = false,
  ) {
    const isLeftOut = (id: number): boolean =>
      list.isAvoided(id) || !list.isSure(id) || (keepsToEveryday && !list.isEveryday(id));
    this.guesses = list.guesses.some(isLeftOut) ? list.guesses.filter((id) => !isLeftOut(id)) : list.guesses;
    this.alphabet = list.alphabet;
    this.mode = rules.mode;
    this.limit = guessLimitOf(rules);
  }

  /** The same game without the restriction to everyday words, which limits the suggestions but not the answer. */
  get unrestricted(): LoadedGame {
    return this.keepsToEveryday ? new LoadedGame(this.list, this.partitioner, this.rules) : this;
  }

  wordAt(id: number): string {
    return this.partitioner.wordAt(id);
  }

  /** A word that the list lacks gets a temporary id. */
  idOf(word: string): number {
    return this.partitioner.idOf(word);
  }

  /** A budget of this many more nodes of search. */
  nodeBudget(nodes: number): Budget {
    return nodeBudget(this.partitioner.counter, nodes);
  }

  get proofScope(): ProofScope {
    return { everyday: this.keepsToEveryday || undefined, exactOrder: this.list.exactOrder };
  }

  parseWord(text: string): string {
    return parseWord(text, this.alphabet, this.list.index.length);
  }

  parseOpening(text?: string): string[] {
    return parseOpening(text, this.alphabet, this.list.index.length);
  }

  chanceOf(id: number): number {
    return this.list.chances?.[id] ?? 1;
  }

  isLikely(id: number): boolean {
    this.likelyFrom ??= this.list.isModelled ? LIKELY_IN_A_MODEL * medianChance(this.list) : LIKELY;
    return this.chanceOf(id) >= this.likelyFrom;
  }

  /**
   * Drops offensive words, unless only those are left. `keepsToEveryday` also drops obscure words, unless they are
   * likelier than every everyday candidate.
   */
  suggestible(candidates: WordSet, keepsToEveryday = this.keepsToEveryday): WordSet {
    const { isAvoided, isListed } = this.list;
    // A rude word is no everyday word, but one that is a known answer still has to be found.
    const isEveryday = (id: number): boolean => this.list.isEveryday(id) || isListed(id);
    const inoffensive = candidates.filter((id) => !isAvoided(id));
    const words = inoffensive.length > 0 ? inoffensive : candidates;
    const best = keepsToEveryday ? words.find(isEveryday) : undefined;
    return best === undefined
      ? words
      : words.filter((id) => isEveryday(id) || this.chanceOf(id) > this.chanceOf(best));
  }

  /** Coarse integer weights, scaled to this heaviest candidate. Scales are powers of 4, so positions share the arrays. */
  weightsFor(heaviest: number): Weights {
    const { chances, index, answers } = this.list;
    const scale = chances ? (MAX_WEIGHT / 2) * 4 ** Math.floor(Math.log2(2 / chances[heaviest]) / 2) : 1;
    let weights = this.weightsByScale.get(scale);
    if (!weights) {
      weights = new Uint8Array(index.size);
      for (const id of answers) weights[id] = Math.min(MAX_WEIGHT, Math.round(this.chanceOf(id) * scale));
      this.weightsByScale.set(scale, weights);
    }
    return weights;
  }

  after(attempts: readonly Attempt[]): Position {
    const { index, answers } = this.list;
    const candidates = attempts.length === 0 ? answers : idsWithin(maskOfAttempts(index, attempts), answers);
    return new Position(this, attempts, candidates);
  }
}

export const totalWeight = (words: WordSet, weights: Weights): number =>
  words.reduce((sum, id) => sum + weights[id], 0);

/** The candidates that heuristics consider, heaviest first, with coarse weights. The exact search uses `planOf`. */
interface Covered {
  readonly words: WordSet;
  readonly weights: Weights;
  readonly total: number;
}

export class Position {
  private legalGuesses?: Int32Array;
  private cachedSuggestible?: WordSet;
  private coveredCandidates?: Covered;
  private plausibleCandidates?: WordSet;

  /** @param candidates Likeliest first. */
  constructor(
    readonly game: LoadedGame,
    readonly attempts: readonly Attempt[],
    readonly candidates: WordSet,
    private readonly parent?: Position,
  ) {}

  get isSolved(): boolean {
    return this.attempts.some(({ feedback }) => isWin(feedback));
  }

  get guessesLeft(): number {
    return Math.max(0, this.game.limit - this.attempts.length);
  }

  /** The guesses that the mode allows here, most frequent first. */
  get guesses(): Int32Array {
    const { mode, list, guesses } = this.game;
    if (mode === 'normal' || this.attempts.length === 0) return guesses;
    if (!this.legalGuesses) {
      const unseen = this.attempts.slice(this.parent?.attempts.length);
      const mask =
        mode === 'hard'
          ? maskOfRestrictions(list.index, hardRestrictions(unseen))
          : maskOfAttempts(list.index, unseen);
      this.legalGuesses = new Int32Array(idsWithin(mask, this.parent?.guesses ?? guesses));
    }
    return this.legalGuesses;
  }

  /** The next word of a fixed opening. It is played whatever the colours, but a word that the mode forbids is skipped. */
  nextOpeningWord(opening: readonly string[]): string | undefined {
    const { attempts, game } = this;
    return opening.find(
      (word) => !attempts.some(({ guess }) => guess === word) && !modeViolation(game.mode, word, attempts),
    );
  }

  /** The candidates that may be suggested, and so are planned for. */
  get suggestibleCandidates(): WordSet {
    return (this.cachedSuggestible ??= this.game.suggestible(this.candidates));
  }

  /** The candidates that could really be the answer: those that are likely, or a tenth as likely as the likeliest. */
  get plausible(): WordSet {
    const { game, candidates } = this;
    const least = REAL_CHANCE * game.chanceOf(candidates[0]);
    return (this.plausibleCandidates ??= candidates.filter(
      (id) => game.isLikely(id) || game.chanceOf(id) >= least,
    ));
  }

  hasRealChance(word: string): boolean {
    return this.plausible.includes(this.game.list.index.idOf(word) ?? -1);
  }

  /** The fields that every suggestion of this guess starts with. */
  describe(guess: number): { word: string; isCandidate: boolean } {
    return { word: this.game.wordAt(guess), isCandidate: this.candidates.includes(guess) };
  }

  /** Needs at least one candidate. */
  get covered(): Covered {
    if (!this.coveredCandidates) {
      const weights = this.game.weightsFor(this.suggestibleCandidates[0]);
      const words = this.suggestibleCandidates.filter((id) => weights[id] > 0);
      this.coveredCandidates = { words, weights, total: totalWeight(words, weights) };
    }
    return this.coveredCandidates;
  }

  chanceOf(words: WordSet): number {
    return words.reduce((sum, id) => sum + this.game.chanceOf(id), 0);
  }

  /** The chance that the answer is among these candidates. It never rounds up to 1 while any candidate is left out. */
  shareOf(words: WordSet): number {
    if (words.length === this.candidates.length) return 1;
    return Math.min(this.chanceOf(words) / this.chanceOf(this.candidates), 1 - Number.EPSILON);
  }

  partition(guess: string, words: WordSet = this.candidates): Bucket[] {
    const { partitioner } = this.game;
    return partitioner.partition(partitioner.idOf(guess), words);
  }

  child(guess: string, { code, words }: Bucket): Position {
    const feedback = decodeFeedback(code, this.game.list.index.length);
    return new Position(this.game, [...this.attempts, { guess, feedback }], words, this);
  }
}
