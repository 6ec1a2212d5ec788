import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { createSolver, feedback, InputError } from '../../dist/library.js';
import { pinned } from './support.ts';

const words = pinned('inputs/words.txt');

it('keeps its types', () => {
  const program = ts.createProgram([fileURLToPath(new URL('program.ts', import.meta.url))], {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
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
    createSolver({ past: pinned('inputs/past.csv'), date })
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
