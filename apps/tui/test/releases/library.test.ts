import { fileURLToPath } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { createSolver, feedback, InputError } from '../../dist/library.js';
import { pinned, placeOf, RELEASES } from './support.ts';

const words = pinned(1, 'inputs/words.txt');

it('keeps its types', () => {
  const sources = RELEASES.map((release) => fileURLToPath(placeOf(release, 'program.ts')));
  const program = ts.createProgram(sources, {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
    skipDefaultLibCheck: true,
  });
  const problems = ts.getPreEmitDiagnostics(program);
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});

it('keeps its methods and their arguments', () => {
  const solver = createSolver({ words });
  expect(feedback('SPEED', 'abide')).toBe('--y-y');
  expect(solver.suggest(['match:.YYYY'], { count: 1, time: 'exact', notation: 'yes' })).toMatchObject({
    candidateCount: 6,
    proven: true,
    suggestions: [{ word: 'batch', isCandidate: true, totalGuesses: 21 }],
  });
  expect(solver.solve('hound')).toEqual(['batch', 'hound']);
  expect(solver.evaluate({ opener: 'crane', exact: true })).toMatchObject({
    games: 10,
    tree: { guess: 'crane' },
  });
  expect(solver.evaluate({ sample: { size: 4, seed: 1 } }).played).toHaveLength(4);
  expect(solver.review(['crane'], 'hound')).toMatchObject({
    won: false,
    rows: [{ feedback: ['absent', 'absent', 'absent', 'correct', 'absent'] }],
  });
  expect(solver.find({ pattern: '?atch', has: 'h', not: 'bc', notAt: 'h1 l1 m1' })).toEqual({
    count: 2,
    words: ['patch', 'watch'],
  });
});

it.each([
  [{ list: 'knuth' }, '', { candidateCount: 5757 }],
  [{ length: 13 }, '', { candidateCount: 1754 }],
  [{ list: 'original', strategy: 'letters' }, '', { suggestions: [{ word: 'later' }] }],
  [{ list: 'original', mode: 'hard' }, 'match:-gggg', { suggestions: [{ winChance: 5 / 6 }] }],
  [{ words, mode: 'strict', maxGuesses: 2 }, 'match:-gggg', { suggestions: [{ winChance: 1 / 6 }] }],
  [
    { words: new TextEncoder().encode(words), allowed: ['blimp', 'whelp'] },
    'match:-gggg',
    { suggestions: [{ word: 'blimp' }] },
  ],
  [{ words: ['bat 3', 'cat 1'], weighted: true }, '', { candidates: [{ probability: 0.75 }, {}] }],
  [{ words, boards: 2 }, 'match:-gggg,ggggg', { boards: [{ candidateCount: 6 }, { solved: true }] }],
  [{ words, list: undefined, length: null, maxGuesses: null, weighted: 0 }, '', { candidateCount: 10 }],
])('keeps the options %#', (options, rows, advice) => {
  expect(createSolver(options).suggest(rows, { count: 1 })).toMatchObject(advice);
});

it('keeps past answers and their date', () => {
  const chanceOn = (date) =>
    createSolver({ past: pinned(1, 'inputs/past.csv'), date })
      .suggest('match:-gggg')
      .candidates.find(({ word }) => word === 'watch').probability;
  expect(chanceOn('2024-03-14')).toBeLessThan(chanceOn('2024-03-13'));
});

it.each([
  ['bad-word', () => feedback('crane', 'cat')],
  ['bad-feedback', () => createSolver().suggest('crane')],
  ['ambiguous', () => createSolver().suggest('crane:..Y..')],
  ['bad-option', () => createSolver({ list: 'nyt', length: 6 })],
  ['bad-file', () => createSolver({ words: '' })],
  ['too-large', () => createSolver().suggest('crane:----- '.repeat(51))],
])('keeps the error code %s', (code, misuse) => {
  expect(misuse).toThrow(InputError);
  expect(misuse).toThrow(expect.objectContaining({ name: 'InputError', code }));
});

it('lets a program make an InputError of its own', () => {
  expect(new InputError('bad-word', 'No.')).toMatchObject({ code: 'bad-word', message: 'No.' });
});

describe('since release 2', () => {
  const solver = createSolver({ words });

  it('keeps buckets, rate and hint', () => {
    expect(solver.buckets('batch')[0]).toMatchObject({
      feedback: '-gggg',
      count: 6,
      probability: expect.closeTo(0.6),
      words: ['catch', 'hatch', 'latch', 'match', 'patch', 'watch'],
    });
    expect(
      createSolver({ words, boards: 2 }).buckets('crane', 'match:-gggg,----y', { board: 1 }),
    ).toMatchObject([{ words: ['hound'] }]);
    expect(solver.rate('crane', 'match:.YYYY', { time: 'exact', notation: 'yes' })).toMatchObject({
      listed: true,
      fits: false,
      figures: { word: 'crane', totalGuesses: 22, exact: true },
      bucketCount: 2,
      split: [{ count: 5 }, { count: 1, examples: ['catch'] }],
    });
    const hint = (level) => ({ level, title: expect.any(String), text: expect.any(String) });
    expect(solver.hint('match:-gggg', { level: 2, idea: 'hatch' })).toMatchObject({
      level: 2,
      hints: [hint(1), hint(2)],
    });
  });

  it('keeps openers, bestOpenings and cheatSheet', () => {
    expect(solver.openers(['crane', 'crane,moist'], { exact: true, seed: 1 }).suggestions).toMatchObject([
      {
        word: 'crane',
        totalGuesses: 34,
        games: 10,
        lost: 1,
        distribution: { 1: 1, 2: 4 },
        shares: { 1: 0.1 },
      },
      { word: 'crane moist', totalGuesses: 37 },
    ]);
    expect(solver.bestOpenings({ words: 2, count: 1, seed: 1 }).suggestions).toMatchObject([
      { word: expect.stringMatching(/^\w{5} \w{5}$/), games: 10 },
    ]);
    const sheet = solver.cheatSheet({ opener: 'batch', depth: 2, exact: true });
    expect(sheet).toMatchObject({ opening: ['batch'], tree: { guess: 'batch' }, proven: true });
    expect(sheet.lines).toContainEqual(
      expect.objectContaining({ attempts: ['batch:----y'], candidates: 1, guess: 'hound' }),
    );
  });

  it('keeps share and readShare', () => {
    const text = solver.share(['crane', 'hatch']);
    expect(text).toMatch(/🟨⬛🟨⬛⬛[^]*🟩🟩🟩🟩🟩/);
    expect(text).not.toMatch(/crane|hatch/i);
    expect(solver.readShare('Wordle 998 2/6*\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩', 'hatch')).toMatchObject({
      puzzle: 998,
      hard: true,
      lost: false,
      rows: [
        { feedback: '-gggg', count: 6 },
        { feedback: 'ggggg', words: ['hatch'] },
      ],
    });
  });

  it('keeps read', async () => {
    const image = await loadImage(fileURLToPath(placeOf(2, 'inputs/game.png')));
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { width, height, data } = context.getImageData(0, 0, image.width, image.height);
    expect(solver.read({ width, height, data }).rows).toMatchObject([
      { guess: 'crane', feedback: 'y-y--', sure: true },
      { guess: 'match', feedback: '-gggg', sure: true },
    ]);
  });

  it('keeps a strategy of your own', () => {
    const turns = [];
    const strategy = (turn) => (turns.push(turn), turn.candidates.toSorted().at(-1));
    expect(createSolver({ words, strategy }).solve('patch')).toEqual(['watch', 'patch']);
    expect(turns.at(-1)).toMatchObject({
      guesses: expect.arrayContaining(['crane']),
      attempts: [{ guess: 'watch', feedback: '-gggg' }],
    });
    expect(solver.evaluate({ strategy })).toMatchObject({ opener: 'watch', totalGuesses: 34 });
  });

  it('keeps the new arguments of older calls', () => {
    for (const options of [{ game: 'termo' }, { list: 'pt' }, { alphabet: 'pt' }])
      expect(feedback('limão', 'limao', options)).toBe('ggggg');
    expect(solver.suggest('match:-gggg', { refused: ['batch'] }).candidateCount).toBe(5);
    expect(createSolver({ words, game: 'absurdle' }).solve([])).toHaveLength(7);
    expect(
      createSolver({ words, game: 'dordle' }).review(['hound', 'moist'], ['moist', 'hound']),
    ).toMatchObject({
      answers: ['moist', 'hound'],
      won: true,
    });
  });

  it.each([
    [{ game: 'sutom', length: 7, startsWith: 'm' }, 'maisons:ggggggg', { boards: [{ solved: true }] }],
    [{ game: 'lemot', opener: 'élève' }, '', { suggestions: [{ word: 'eleve', isOpener: true }] }],
    [{ game: 'woordle', opener: 'fiets' }, '', { suggestions: [{ word: 'fiets', isOpener: true }] }],
    [{ words: ['ratón', 'señal'], alphabet: 'es' }, 'señal:---y-', { candidates: [{ word: 'raton' }] }],
    [{ list: 'original', everyday: true, noBook: true }, 'match:-gggg', { everyday: true }],
  ])('keeps the options %j', (options, rows, advice) => {
    expect(createSolver(options).suggest(rows, { count: 1, time: 0.01 })).toMatchObject(advice);
  });

  it('keeps the puzzle and the order of dates', () => {
    const usedBefore = (puzzle) =>
      createSolver({ past: '03/04/2024,watch', dateOrder: 'mdy', puzzle }).find({ pattern: 'watch' }).used;
    expect(usedBefore(998)).toEqual({ watch: '2024-03-04' });
    expect(usedBefore('2024-03-01')?.watch).toBeUndefined();
  });

  it.each([
    [{ reason: 'unclear-date-order', line: 1 }, () => createSolver({ past: '03/04/2024,crane' }).suggest()],
    [{ reason: 'unclear-notation', notations: ['colors', 'yes'] }, () => solver.suggest('crane:..Y..')],
    [{ reason: 'unlisted-answer', word: 'zzzzz' }, () => solver.solve('zzzzz')],
  ])('keeps the details of the error $reason', (details, misuse) => {
    expect(misuse).toThrow(expect.objectContaining({ details: expect.objectContaining(details) }));
  });
});
