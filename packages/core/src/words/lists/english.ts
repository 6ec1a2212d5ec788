import { defineMessage } from '../../base/index.ts';
import { LENGTHS, PLAIN_ALPHABET } from '../../rules/index.ts';
import { editorsPrior } from '../past-answers/answer-model.ts';
import type { Dictionary, ListDescriptor } from './descriptor.ts';

const SETS = {
  originalAnswer: [{ file: 'original-answers.txt' }],
  wordleGuess: [{ file: 'original-answers.txt' }, { file: 'original-guesses.txt' }],
  nytListed: [{ file: 'nyt-answers-2022.txt' }],
  // SCOWL's levels run from 10, the commonest, to 70.
  common: [{ file: 'scowl.txt', upTo: 50 }],
  scowl: [{ file: 'scowl.txt' }],
  knuth: [{ file: 'knuth.txt' }],
  offensive: [],
  everyday: [
    { file: 'original-answers.txt' },
    { file: 'nyt-answers-2022.txt' },
    { file: 'scowl.txt', upTo: 40 },
  ],
};

type EnglishList = ListDescriptor<keyof typeof SETS>;

export const ENGLISH: Dictionary<keyof typeof SETS> = {
  alphabet: PLAIN_ALPHABET,
  counts: 'count_1w.txt',
  sets: SETS,
  indexFile: (length) => `index-${length}.msgpack`,
};

/** Five-letter words of count_1w that are not known to be legal guesses, most frequent first. */
export const UNCONFIRMED_FILE = 'unconfirmed-5.msgpack';

const shared = {
  dictionary: ENGLISH,
  lengths: [5],
  examples: ['crane moist pound hound'],
  familiar: ['nytListed', 'originalAnswer'],
  listed: ['nytListed', 'originalAnswer'],
  everyday: 'everyday',
} as const;

export const nyt: EnglishList = {
  ...shared,
  label: defineMessage('New York Times'),
  summary: defineMessage("Today's New York Times game"),
  hasTypicalPlayer: true,
  answers: 'wordleGuess',
  guesses: 'wordleGuess',
  avoided: 'offensive',
  prior: (list, past, date) => editorsPrior(list, list.index.memberOf(['nytListed']), past, date),
  fallback: UNCONFIRMED_FILE,
  rankTable: { density: 80, modes: ['normal', 'hard'] },
  bookNodes: { everydayOpener: 1e6, opener: 1e6, replyPerCandidate: 300 },
};

export const original: EnglishList = {
  ...shared,
  label: defineMessage('Original list'),
  summary: defineMessage('The original 2,315 answers'),
  hasTypicalPlayer: true,
  answers: 'originalAnswer',
  guesses: 'wordleGuess',
  rankTable: { density: 200, modes: ['normal', 'hard'] },
  bookNodes: { everydayOpener: 4e5, opener: 8e5, replyPerCandidate: 2000 },
};

export const common: EnglishList = {
  ...shared,
  label: defineMessage('Common words'),
  summary: defineMessage('Common English words, 3 to 15 letters'),
  lengths: LENGTHS,
  answers: 'common',
  guesses: 'scowl',
  avoided: 'offensive',
  bookNodes: { everydayOpener: 1e5, opener: 4e5, replyPerCandidate: 30 },
};

export const knuth: EnglishList = {
  ...shared,
  label: defineMessage('Knuth’s list'),
  summary: defineMessage("Donald Knuth's 5,757 words"),
  answers: 'knuth',
  guesses: 'knuth',
  bookNodes: { opener: 5e5, replyPerCandidate: 40 },
};
