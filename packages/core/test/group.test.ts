import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError, orInputError, parseChat, standingsOf } from '../src/index.ts';
import './support.ts';

const SAM = 'Wordle 1,234 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩';
const JO = `Wordle 1.234 X/6\n\n${Array(6).fill('⬜🟨⬜⬜⬜').join('\n')}`;
const inCodes = (text) =>
  text
    .replaceAll('⬛', ':black_large_square:')
    .replaceAll('⬜', ':white_large_square:')
    .replaceAll('🟩', ':large_green_square:')
    .replaceAll('🟨', ':large_yellow_square:');

const CHATS = {
  'WhatsApp on an iPhone': `\u200e[11/4/24, 8:01:02\u202fAM] Sam Lee: ${SAM}\r\n[11/4/24, 8:02:00\u202fAM] ~\u202fJo: Note: hard one\n${JO}`,
  'WhatsApp on Android': `04/11/2024, 08:00 - Messages are end-to-end encrypted.\n04/11/2024, 08:01 - Sam Lee: ${SAM}\n04/11/2024, 08:02 - Jo: see you at 8:30\n04/11/2024, 08:03 - Jo: ${JO}`,
  'WhatsApp on the web': `[08:01, 04.11.2024] Sam Lee: ${SAM}\n[08:02, 04.11.2024] Jo: ${JO}`,
  Discord: `Sam Lee — Today at 8:01 AM\n${SAM}\nlucky\nJo — 11/04/2024 8:02 AM\nugh\n${JO}`,
  'Discord, in pieces': `Sam Lee\n — \nYesterday at 20:01\n${SAM}\nJo\n — 8:02 AM\n${JO}`,
  'compact Discord': `[8:01 AM]Sam Lee: ${SAM}\n[8:02 AM] Jo: ${JO}`,
  Slack: inCodes(`Sam Lee :coffee:  8:01 AM\n${SAM}\n:tada:\n2\n\nJo  [8:02 AM]\nso close\n8:03\n${JO}`),
  'Slack, in pieces': inCodes(
    `Sam Lee\n  8:01 AM\n${SAM}\n\n\nJo\n:palm_tree:  08:02\nso close\n8:03\n${JO}`,
  ),
  iMessage: `Sam Lee:\n\t${SAM}\n\nJo:\n\tLoved “${SAM}”\n\t${JO}`,
  'iMessage, exported': `Nov 04, 2024  8:01:02 AM\nSam Lee\n${SAM}\n\nNov 04, 2024  8:02:00 AM (Read by you after 1 minute)\nJo\n${JO}`,
  'names before colons': `Sam Lee: ${SAM}\nJo: so close\n\n${JO.replace('X/6', 'X/6: ouch')}`,
  'names alone': `Sam Lee\n${SAM}\n\nJo\n${JO}`,
};

it.each(Object.entries(CHATS))('reads %s', (_, chat) => {
  expect(parseChat(chat)).toEqual({
    results: [
      {
        name: 'Sam Lee',
        puzzle: 1234,
        won: true,
        guesses: 2,
        hard: true,
        grid: [expect.anything(), Array(5).fill('correct')],
      },
      {
        name: 'Jo',
        puzzle: 1234,
        won: false,
        guesses: 7,
        hard: false,
        grid: expect.objectContaining({ length: 6 }),
      },
    ],
    notes: [],
  });
});

it('tells unnamed results apart, and takes bare squares', () => {
  expect(parseChat(`${SAM}\n\n${SAM}`).results.map(({ name }) => name)).toEqual(['Unnamed', 'Unnamed 2']);
  expect(parseChat('⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩').results).toMatchObject([{ guesses: 2, won: true }]);
});

it('says what it skips, and trusts no grid that disagrees with its score', () => {
  const { results, notes } = parseChat(`Jo: ${SAM.replace('2/6', '3/6')}\nJo: ${SAM}\nAl: Wordle 1,234 0/6`);
  expect(results).toMatchObject([{ guesses: 3, grid: undefined }]);
  expect(notes).toEqual([expect.stringContaining('second result'), expect.stringContaining('cannot be')]);
});

it('ranks by mean, with a loss as seven and ties shared', () => {
  const chat = [
    'Al 10 3',
    'Bo 10 3',
    '__proto__ 10 X',
    'Al 11 5',
    'Bo 11 5',
    '__proto__ 11 2',
    'Al 12 4',
  ].map((line) => line.replace(/(\S+) (\d+) (.)/, '$1: Wordle $2 $3/6'));
  const { leaderboard, puzzles } = standingsOf(parseChat(chat.join('\n')).results);
  expect(leaderboard.map(Object.values)).toEqual([
    [1, 'Al', 3, 3, 4, 1],
    [1, 'Bo', 2, 2, 4, 1],
    [3, '__proto__', 2, 1, 4.5, 1],
  ]);
  expect(puzzles.map(({ puzzle, results }) => [puzzle, results.size])).toEqual([
    [12, 1],
    [11, 3],
    [10, 3],
  ]);
});

it('gives results or a message for any part of a chat, and refuses a huge one', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(CHATS)),
      fc.nat(200),
      fc.nat(600),
      fc.string(),
      (chat, from, to, noise) => {
        expect(orInputError(() => parseChat(chat.slice(from, to) + noise))).toSatisfy(
          (read) => read instanceof InputError || read.results.length > 0,
        );
      },
    ),
  );
  expect(() => parseChat('a'.repeat(5_000_001))).toThrow('too long');
});
