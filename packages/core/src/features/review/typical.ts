// A model of how people play the New York Times game, which a review compares the player with.
import { getOrInsert, seededRandom } from '../../base/index.ts';
import { hasRepeat, lettersOf } from '../../rules/index.ts';
import type { LoadedGame } from '../../solver/position/position.ts';
import type { WordList } from '../../words/word-list.ts';
import type { Typical } from './types.ts';

/** The model's parameters. `npm run bench -- --crowd FILE --fit` fits them. */
export interface PlayerModel {
  /** How readily a word comes to mind is a product of three powers: of its count, its letters' and their places'. */
  readonly usage: number;
  readonly commonLetters: number;
  readonly usualPlaces: number;
  /** A factor for a word that repeats a letter. */
  readonly repeatedLetter: number;
  /** Where the words that fit have this weight in all, the player thinks of none of them half of the time. */
  readonly hardToRecall: number;
  /** The chance of spending a guess on testing letters, where too many words fit to try them all. */
  readonly testsLetters: number;
  /** The chance of overlooking the latest row. */
  readonly overlooks: number;
}

export const FITTED_MODEL: PlayerModel = {
  usage: 0.15,
  commonLetters: 0.27,
  usualPlaces: 0.3,
  repeatedLetter: 0.38,
  hardToRecall: 0.1,
  testsLetters: 0.52,
  overlooks: 0.08,
};

const LIMIT = 6;
const POPULAR_OPENERS =
  'adieu stare audio raise crane slate arise irate train great heart arose house aisle steam least crate tears about dream';
/** Other players open with whatever comes to mind. */
const OTHER_OPENERS = 40;
const GAMES_AN_OPENER = 10;
/** A player who tests letters thinks of this many words, and plays the one that tells the most candidates apart. */
const TESTS_CONSIDERED = 20;

/** Returns how readily a word comes to mind, where an average answer has 1. */
function recallOf(
  { index, guesses, isFamiliar }: WordList,
  model: PlayerModel,
): (word: string, count: number) => number {
  const answers = guesses.filter(isFamiliar);
  const tallies = new Map<string, number[]>();
  for (const id of answers)
    for (const [place, letter] of lettersOf(index.wordAt(id)).entries())
      getOrInsert(tallies, letter, () => Array(index.length).fill(1))[place]++;
  const logsByLetter = new Map(
    [...tallies].map(([letter, places]) => {
      const uses = places.reduce((sum, count) => sum + count);
      const logOfPlace = (count: number): number =>
        model.commonLetters * Math.log(uses) + model.usualPlaces * Math.log(count / uses);
      return [letter, places.map(logOfPlace)];
    }),
  );
  const logOf = (word: string, count: number): number =>
    [...word].reduce((sum, letter, place) => sum + (logsByLetter.get(letter)?.[place] ?? 0), 0) +
    model.usage * Math.log(count) +
    (hasRepeat(word) ? Math.log(model.repeatedLetter) : 0);
  const usual =
    answers.reduce((sum, id) => sum + logOf(index.wordAt(id), index.data.frequencies[id]), 0) /
    answers.length;
  return (word, count) => Math.exp(logOf(word, count) - usual);
}

/** Returns a function that simulates seeded games against an answer, and gives the guesses of each. A loss has 7. */
export function simulatedPlayers(
  { list, partitioner }: LoadedGame,
  model = FITTED_MODEL,
): (answer: string) => number[] {
  const recall = recallOf(list, model);
  const vocabulary = Array.from(list.guesses).filter(list.isEveryday);
  const weights: number[] = [];
  const weigh = (id: number): number =>
    (weights[id] = recall(partitioner.wordAt(id), list.index.data.frequencies[id] ?? 1));
  vocabulary.forEach(weigh);
  const weightOf = (words: readonly number[]): number => words.reduce((sum, id) => sum + weights[id], 0);

  return (answer) => {
    const random = seededRandom(1);
    const anyWord = (): number => vocabulary[Math.floor(random() * vocabulary.length)];
    const recalled = (words: readonly number[]): number => {
      let left = random() * weightOf(words);
      return words.find((id) => (left -= weights[id]) <= 0) ?? words[0];
    };
    const testOf = (fitting: readonly number[]): number => {
      const ideas = Array.from({ length: TESTS_CONSIDERED }, anyWord);
      const groups = ideas.map((id) => partitioner.kernel.split(id, fitting));
      return ideas[groups.indexOf(Math.max(...groups))];
    };
    const nextGuess = (
      taken: number,
      fitting: readonly number[],
      fittedBefore: readonly number[],
    ): number => {
      const isMidGame = taken > 1 && taken < LIMIT - 1;
      if (isMidGame && fitting.length > LIMIT - taken && random() < model.testsLetters)
        return testOf(fitting);
      if (isMidGame && random() < model.overlooks) return recalled(fittedBefore);
      return random() * (model.hardToRecall + weightOf(fitting)) < model.hardToRecall
        ? anyWord()
        : recalled(fitting);
    };

    const hidden = partitioner.idOf(answer);
    weigh(hidden);
    // With the answer first, `likeFirst` gives the words that fit a guess's colours.
    const known = [hidden, ...vocabulary.filter((id) => id !== hidden)];
    const gamesAfter = (opener: number): number[] => {
      const afterOpener = partitioner.likeFirst(opener, known);
      return Array.from({ length: GAMES_AN_OPENER }, () => {
        let [taken, guess, fitting] = [1, opener, afterOpener];
        for (; guess !== hidden && taken <= LIMIT; taken++) {
          const before = fitting;
          if (taken > 1) fitting = partitioner.likeFirst(guess, before);
          guess = nextGuess(taken, fitting, before);
        }
        return taken;
      });
    };
    const popular = POPULAR_OPENERS.split(' ').map((word) => partitioner.idOf(word));
    return [...popular, ...Array.from({ length: OTHER_OPENERS }, () => recalled(vocabulary))].flatMap(
      gamesAfter,
    );
  };
}

/** @param taken The player's guesses, or nothing for a loss. */
export function typicalOf(games: readonly number[], taken = LIMIT + 1): Typical {
  const shareOf = (test: (guesses: number) => boolean): number => games.filter(test).length / games.length;
  const shares = Array.from({ length: LIMIT + 1 }, (_, i) => [
    i + 1,
    shareOf((guesses) => guesses === i + 1),
  ]);
  return {
    mean: games.reduce((sum, guesses) => sum + guesses) / games.length,
    distribution: Object.fromEntries(shares),
    beaten: shareOf((guesses) => guesses > taken),
  };
}
