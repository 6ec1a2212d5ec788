// Advice, reviews, hints and cheat sheets agree with each other about which guess is better.
import { describe, expect, it } from 'vitest';
import {
  alphabetOf,
  attemptFor,
  describeRisk,
  firstHints,
  formatAttempt,
  gradeOf,
  GUESS_HINT,
  HINT_COUNT,
  modeViolation,
  nextHintTells,
  seededRandom,
  setupOf,
} from '../src/index.ts';
import { ask, candidatesOf, newEngine } from './support.ts';

const review = (guesses, options, answer = guesses.at(-1)) =>
  ask('review', '', options, { guesses, answers: [answer], effort: 0.05 });
const rowsFor = (guesses, answer) =>
  guesses.map((guess) => formatAttempt(attemptFor(guess, answer))).join(' ');

/** A legal game that mixes words which fit the clues with any others, so that it has both good and bad rows. */
function seededGame(seed, options) {
  const random = seededRandom(seed);
  const pick = (words) => words[Math.floor(random() * words.length)];
  const common = candidatesOf('', options).slice(0, 2500);
  const answer = pick(common);
  const legalAfter = (guesses) => {
    const attempts = guesses.map((guess) => attemptFor(guess, answer));
    const fitting = random() < 0.6 ? candidatesOf(rowsFor(guesses, answer), options).slice(0, 400) : common;
    return pick([answer, ...fitting.filter((word) => !modeViolation(options.mode, word, attempts))]);
  };
  const guesses = [];
  while (guesses.length < 6 && guesses.at(-1) !== answer) guesses.push(legalAfter(guesses));
  return { answer, guesses, legalAfter, random };
}

/** The solver's choice, and the words that tie with it. A review names the word played if it is one of those. */
const bestWords = ({ best, alternatives }) => [
  best,
  ...alternatives.filter(({ cost }) => cost === 0).map(({ word }) => word),
];

/** Set GAMES for a longer run. */
const SEEDS = Array.from({ length: Number(process.env.GAMES ?? 1) }, (_, i) => i + 1);

const GRADES = ['excellent', 'strong', 'fair', 'weak', 'risky'];

function expectConsistent(row) {
  const loss = row.bestWinChance - row.winChance;
  expect(row.risked).toBe(loss >= 0.005);
  expect(gradeOf(row) === 'risky').toBe(row.risked);
  expect(row.verdict === 'best' || row.verdict === 'only-word').toBe(row.guess === row.best);
  for (const { word, cost } of row.alternatives) {
    expect(cost).toBeGreaterThanOrEqual(0);
    expect(word).not.toBe(row.guess);
  }
  if (row.guess !== row.best) expect(row.alternatives[0]).toMatchObject({ word: row.best, cost: 0 });
  if (row.cost >= 0.02 && !(loss <= -0.005)) expect(GRADES.indexOf(gradeOf(row))).toBeGreaterThan(0);
}

describe.each([4, 5, 7].flatMap((length) => ['normal', 'hard', 'strict'].map((mode) => ({ length, mode }))))(
  'on the default list with $length letters, in $mode mode',
  (options) => {
    it.each(SEEDS)(
      'seeded game %i gets a review that agrees with itself and ignores the word played',
      (seed) => {
        const { answer, guesses, legalAfter, random } = seededGame(
          seed + options.length * 100 + options.mode.charCodeAt(0) * 7,
          options,
        );
        const { rows, solverGuesses } = review(guesses, options, answer);
        rows.forEach(expectConsistent);

        const same = guesses.slice(0, Math.floor(random() * guesses.length));
        const other = review([...same, legalAfter(same)], options, answer);
        other.rows.forEach((row, i) => {
          expect(row.bestExpected).toBe(rows[i].bestExpected);
          expect(bestWords(row).filter((word) => bestWords(rows[i]).includes(word))).not.toEqual([]);
        });
        expect(other.solverGuesses).toEqual(solverGuesses);
      },
    );
  },
);

describe('a review', () => {
  it('grades a hard-mode opener against the word of the solver', () => {
    const firstRows = ['plumb', 'world', 'chump'].map(
      (word) => review([word, 'hound'], { mode: 'hard' }).rows[0],
    );
    const [{ word }] = ask('rank', '', { mode: 'hard' }, { effort: 0.05 }).suggestions;
    for (const row of firstRows)
      expect([row.best, gradeOf(row)]).toEqual([word, expect.stringMatching(/fair|weak|risky/)]);
  });

  it('names a large risk and no negligible one', () => {
    const trapped = review(['robin', 'speak', 'tummy', 'mummy', 'dummy', 'yummy'], {}).rows;
    expect(gradeOf(trapped[4])).toBe('risky');
    const safe = review(['horse', 'cared', 'peril', 'rerun', 'germy', 'jerky'], {}).rows;
    expect(safe[4]).toMatchObject({ risked: false, winChance: expect.closeTo(1, 2) });
    [...trapped, ...safe].forEach(expectConsistent);
  });

  it('estimates a word that leaves too many to search', () => {
    const [row] = review(['pizzazz', 'treadle'], { length: 7 }).rows;
    expect([row.estimate, gradeOf(row)]).toEqual([true, 'weak']);
  });
});

it('a proven opener has the bound that advice gives, where rare words were left out', () => {
  const options = { startsWith: 'q', mode: 'hard', maxGuesses: 3 };
  const [advised] = ask('rank', '', options).suggestions;
  const { suggestion } = ask('proveOpener', '', options, { word: advised.word });
  expect(suggestion.basis).toMatchObject({
    covers: advised.basis.covers,
    plannedWinChance: advised.basis.plannedWinChance,
  });
  expect(suggestion.basis.standing).toBe(advised.basis.covers === 'all' ? 'exact' : 'bound');
});

it('a chance is called the best only where that is proven', () => {
  const rare = candidatesOf('', { list: 'original' })
    .filter((word) => !/crane|moist/.test(word))
    .slice(0, 99);
  const engine = newEngine({ words: ['crane 1000', 'moist 1000', ...rare.map((word) => `${word} 1`)] });
  const [ranking, summary] = ['rank', 'summary'].map((kind) =>
    ask(kind, '', { dict: 'words', weighted: true, maxGuesses: 2 }, {}, engine),
  );
  expect(ranking.proven).toBe(false);
  expect(describeRisk(ranking, summary)).toMatch(/best.*found/);
});

describe('a cheat sheet', () => {
  it('starts with the word that is still to be played', () => {
    const sheet = ask('cheatSheet', 'crane:--y-y', { list: 'original' }, { opener: 'crane', depth: 2 });
    expect(sheet.opening).toEqual([ask('rank', 'crane:--y-y', { list: 'original' }).suggestions[0].word]);
  });

  it('names the word that the advice does, where a short search would not', () => {
    const sheet = ask('cheatSheet', 'stare:---yy', { mode: 'hard' }, { depth: 1 });
    const engine = newEngine({}, { now: () => 0 });
    const advice = ask('rank', 'stare:---yy', { mode: 'hard' }, { effort: 'background' }, engine);
    expect(sheet.tree.guess).toBe(advice.suggestions[0].word);
  });
});

describe('hints', () => {
  function hintsOf(rows, options = {}, seed, engine) {
    const sources = {
      summary: ask('summary', rows, options, {}, engine),
      ranking: ask('rank', rows, options, { effort: 0.05 }, engine),
      clues: ask('answerClues', rows, options, { seed }, engine),
    };
    const [, , , useful, placed, guess] = firstHints(
      HINT_COUNT,
      sources,
      alphabetOf(setupOf(options).game),
    ).map(({ text }) => text);
    return { useful, placed, guess, clues: sources.clues[0] };
  }

  it('warn before each hint that names a word', () => {
    expect([GUESS_HINT - 2, GUESS_HINT - 1, GUESS_HINT].map(nextHintTells)).toEqual([false, true, true]);
  });

  it('in practice are true of the hidden word, and lead to a guess that agrees with them', () => {
    for (let seed = 20; seed < 32; seed++) {
      const [hidden] = ask('reveal', '', {}, { seed });
      const { useful, guess, clues } = hintsOf(rowsFor(['crane', 'moist'], hidden), {}, seed);
      const word = /[A-Z]{5}/.exec(guess)[0].toLowerCase();
      const letter = /\b[A-Z]\b/.exec(useful)?.[0].toLowerCase() ?? '';
      for (const each of [hidden, word])
        expect([each[clues.place], each.includes(letter)]).toEqual([clues.letter.value, true]);
    }
  });

  it('tell nothing that the player knows', () => {
    expect(hintsOf('salet:g----').clues.place).toBe(1);
    expect(hintsOf('', { game: 'sutom', startsWith: 'm' }).clues).toMatchObject({
      place: 1,
      usefulLetter: { letter: 'e' },
    });
    expect(hintsOf('', { game: 'nerdle' }).useful).not.toContain('=');
  });

  it('do not offer a letter that is unlikely', () => {
    const engine = newEngine({ words: ['tests 1000', 'pests 1'] });
    const { useful, clues } = hintsOf('nests:-gggg', { dict: 'words', weighted: true }, undefined, engine);
    expect(clues.usefulLetter.chance).toBeLessThan(0.1);
    expect(useful).not.toMatch(/\b[A-Z]\b/);
  });

  it('give a reason for a guess that goes against them', () => {
    expect(hintsOf('match:-gggg', { list: 'original' }).guess).toMatch(/\. .*hint/);
  });
});
