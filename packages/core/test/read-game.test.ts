import { expect, it } from 'vitest';
import { readFinishedGame } from '../src/index.ts';
import { alphabet } from './support.ts';

const ROWS = ['⬛⬛⬛🟩⬛', '⬛🟩⬛⬛⬛', '🟩🟩🟩🟩🟩'];
const SHARED = `Wordle 1,234 3/6\n\n${ROWS.join('\n')}`;
const WORDS = ['crane', 'moist', 'hound'];
const read = (text, answer = '') => readFinishedGame(text, answer, alphabet);

it.each([
  `${SHARED}\nMy words: crane moist hound.`,
  `${SHARED}\n1. Crane\n2. Moist\n3. Hound!`,
  `${SHARED}\n1) crane 2) moist 3) hound`,
  `${SHARED}\ncrane → moist → hound`,
  `Sarah\n${SHARED}\ntough today\nCRANE, MOIST, HOUND\nWordleBot\nSkill 89/99\nLuck 45/99`,
  `crane moist hound\n${SHARED}\nso lucky`,
  ROWS.map((row, i) => `${row} >!${WORDS[i].toUpperCase()}!< (1,201)`).join('\n'),
  ROWS.map((row, i) => `${row} ||${WORDS[i]}|| 12 left`).join('\n'),
])('finds the words in %j', (text) =>
  expect(read(text)).toMatchObject({ guesses: WORDS, answers: ['hound'] }),
);

it.each([
  `${SHARED}\n\nWordleBot\nSkill 89/99\nLuck 45/99`,
  `${SHARED}\ntough today`,
  `Wordle 1,234 2/6\n${ROWS.slice(1).join('\n')}\ntough today`,
  `Sarah\n${SHARED}`,
  `Sarah\nWordle 1,234 1/6\n${ROWS[2]}`,
])('takes no word in %j for a guess or the answer', (text) =>
  expect(read(text)).toMatchObject({ guesses: [], answers: undefined }),
);

it('finds the words of a lost game between a name and a remark', () => {
  const words = ['found', 'bound', 'mound', 'round', 'sound', 'wound'];
  const text = `Sarah\nWordle 1,234 X/6\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}${words.join(' ')}`;
  expect(read(`${text}\ntough today`)).toMatchObject({ guesses: words, answers: undefined });
  expect(read(`${text}\nhound`)).toMatchObject({ guesses: words, answers: ['hound'] });
});

it('takes one word under the grid for the answer', () => {
  expect(read(`Sarah\n${SHARED}\nhound`)).toMatchObject({ guesses: [], answers: ['hound'] });
});

it.each([
  ['crane moit hound', /moit/i],
  ['crane moists hound', /moists/i],
  ['crane miost hound', /miost/i],
  ['crane moist huond', /huond/i],
])('names the typo in %j', (words, typo) => expect(() => read(`${SHARED}\n${words}`)).toThrow(typo));

it('reads a Quordle result that has no squares', () => {
  const words = 'crane moist hound vivid salet robot';
  const result = (last) => `🙂 Daily Quordle 900\n4️⃣3️⃣\n5️⃣${last}\nm-w.com/games/quordle/`;
  expect(read(`${result('6️⃣')}\n${words}`)).toMatchObject({
    answers: ['vivid', 'hound', 'salet', 'robot'],
    shape: { length: 5, boards: 4 },
  });
  expect(read(`${result('🟥')}\n${words} pound found sound\nmound`).answers.at(-1)).toBe('mound');
  expect(read(`${result('🟥')}\n${words} pound found sound`)).toMatchObject({
    answers: undefined,
    shape: { boards: 4 },
  });
  expect(() => read(result('6️⃣'))).toThrow('6 words');
});
