import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { chatTextOf, InputError, orInputError, parseChat, setupOf, standingsOf } from '../src/index.ts';
import { bytesOf } from './support.ts';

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
  ...Object.fromEntries(
    [
      '04/11/2024 à 08:01 -',
      '4.11.24 klo 8.01 -',
      '04/11/2024 às 08:01 -',
      '4/11/24, 8:01\u00a0a.\u00a0m. -',
      '2024. 11. 4. 오전 8:01 -',
      '2024/11/4 上午8:01 -',
      '٤/١١/٢٠٢٤، ٨:٠١ ص -',
      '2024-11-04 08 h 01 -',
      '4. 11. 2024. 08:01:02',
      '[2024-11-04, 08.01.02]',
    ].map((stamp) => [`WhatsApp with ${stamp}`, `${stamp} Sam Lee: ${SAM}\n${stamp} Jo: ${JO}`]),
  ),
  'Discord with server tags': `Sam Lee\n[ABCD]\n — 8:01 AM\n${SAM}\nJo [XY], — 8:02 AM\n${JO}`,
  'Discord, exported as text': `====\nGuild: Pals\n====\n\n[11/4/2024 8:01 AM] Sam Lee\n${SAM}\n\n\n[11/4/2024 8:02 AM] Jo\n${JO}`,
  'Discord, exported as CSV': `AuthorID,Author,Date,Content\r\n"1","Sam Lee","2024-11-04T08:01:00","${SAM}"\r\n"2","Jo","2024-11-04T08:02:00","${JO}"`,
  'Discord, exported as JSON': JSON.stringify({
    messages: [
      { content: SAM, author: { name: 'sam', nickname: 'Sam Lee' } },
      { content: JO, author: { name: 'Jo' } },
    ],
  }),
  Telegram: `Sam Lee, [04.11.24 08:01]\n${SAM}\n\nJo, [04.11.24 08:02]\n${JO}`,
  'Telegram, exported': JSON.stringify({
    messages: [
      { type: 'service', actor: 'Al', text: '' },
      { from: 'Sam Lee', text: SAM, text_entities: [{ type: 'plain', text: SAM }] },
      { from: 'Jo', text: [{ type: 'bold', text: JO.slice(0, 6) }, JO.slice(6)] },
    ],
  }),
  'Slack, exported': JSON.stringify([
    { user_profile: { real_name: 'Sam Lee' }, text: inCodes(SAM) },
    { user_profile: { real_name: 'Jo' }, text: inCodes(JO) },
  ]),
  'iMessage with a message that is a time': `Sam Lee:\n\t${SAM}\n\nAl:\n\tdinner?\n\t7:30pm\n\nJo:\n\t${JO}`,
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

const tableOf = (chat, game) =>
  standingsOf(parseChat(chat, setupOf({ game })).results).leaderboard.map(
    ({ name, mean }) => `${name} ${mean}`,
  );
const posts = (...messages) => messages.map((each) => `04/11/2024, 08:01 - ${each}`).join('\n');

it('counts and reports a result whose sender is not certain, and never ranks it', () => {
  const chat = `${JO}\n${posts(`Sam: ${SAM}`)}`;
  expect(tableOf(chat)).toEqual(['Sam 2']);
  expect(parseChat(chat)).toMatchObject({
    results: [{ unranked: true }, { name: 'Sam' }],
    notes: [expect.stringMatching(/^1 result.*WhatsApp.*iMessage/)],
  });
  expect(tableOf(`<sam> ${SAM}\n<jo> ${JO}`)).toEqual([]);
  expect(() => parseChat('{"conversations":[]}')).toThrow(/WhatsApp.*Discord.*Telegram.*Slack.*iMessage/);
});

it("reads the summary of Discord's app, and counts no game twice", () => {
  const summary = `Wordle\nAPP\n — 11/15/2024 6:02 AM\nHere are yesterday's results:\n👑 2/6: @Sam Lee\n4/6: @Al @Bo\nX/6: @Jo`;
  const own = `Sam Lee — 11/14/2024 8:01 AM\n${SAM.replace('1,234', '1,244')}`;
  for (const chat of [summary, `${own}\n${summary}`]) {
    expect(tableOf(chat)).toEqual(['Sam Lee 2', 'Al 4', 'Bo 4', 'Jo 7']);
    expect(parseChat(chat).results.map(({ puzzle }) => puzzle)).toEqual([1244, 1244, 1244, 1244]);
  }
});

it.each([
  ['lemot', 'Le Mot (@WordleFR) #900 3/6', 'Le Mot (@WordleFR) #900 💀/6', 7],
  ['palabra', 'La palabra del día #900 3/6', 'La palabra del día #900 X/6', 7],
  ['termo', 'joguei term.ooo #900 *3/6 🔥 2', 'joguei term.ooo #900 X/6', 7],
  ['sutom', '#SUTOM #900 3/6', '#SUTOM #900 -/6', 7],
  ['woordle', 'Woordle 900 3/6', 'Woordle 900 X/6', 7],
  ['woordle', 'Woordle6 900 3/6', 'Woordle6 900 X/6', 7],
  ['nerdle', 'nerdlegame 900 3/6', 'mini nerdlegame 900 1/6\nnerdlegame 900 X/6', 7],
  ['dordle', 'Daily Dordle #0900 2&3/7', 'Daily Dordle #0900 4&X/7', 8],
  ['dueto', 'joguei term.ooo/2 #900 🔥 1\n2️⃣3️⃣', 'joguei term.ooo/2 #900\n4️⃣🟥', 8],
  ['absurdle', 'Absurdle 3/∞', 'Absurdle 12/∞', 12],
])('reads the headings and losses of %s, among other games', (game, won, lost, counted) => {
  expect(tableOf(posts(`Bo: ${SAM}`, `Bo: ${lost}`, `Al: ${won}`), game)).toEqual(['Al 3', `Bo ${counted}`]);
});

it('names the game whose results a chat has, if it is another', () => {
  const chat = posts('Al: Woordle6 900 1/6\n🟩🟩🟩🟩🟩🟩');
  expect(() => parseChat(chat)).toThrow(/Wordle.*Woordle/);
  expect(() => parseChat('Al\n🟩🟩🟩🟩🟩\nBo\n🟩🟩🟩🟩🟩')).toThrow('no results');
});

it('takes names that differ only in case or encoding for one person', () => {
  const chat = posts('Zoé: Wordle 10 3/6', 'ZOE\u0301: Wordle 11 5/6');
  expect(tableOf(chat)).toEqual(['Zoé 4']);
});

it('scores several boards by the row that solved the last', () => {
  const quordle = posts(
    'Al: 🙂 Daily Quordle 900\n4️⃣7️⃣\n6️⃣3️⃣',
    'Bo: Daily Quordle 900\n5️⃣🟥\n8️⃣6️⃣',
    `Bo: ${SAM}`,
  );
  expect([tableOf(quordle, 'quordle'), tableOf(quordle)]).toEqual([['Al 7', 'Bo 10'], ['Bo 2']]);
  expect(tableOf(posts('Al: Daily Octordle #900\n4️⃣5️⃣\n6️⃣7️⃣\n8️⃣9️⃣\n🕛🔟'), 'octordle')).toEqual(['Al 12']);
});

it("reads Slack's French codes, under names that have a status", () => {
  const row = (codes) => `:grand_carré_rouge:${codes.repeat(5)}`;
  const won = row(':grand_carré_rouge:');
  const chat = `Al ROY\nSUTOM #9 1/6\n${won}\n\nBo LEE - en congé\nSUTOM #9 2/6\n${row(':grand_cercle_jaune:')}\n${won}`;
  expect(tableOf(chat, 'sutom')).toEqual(['Al ROY 1', 'Bo LEE 2']);
  expect(parseChat(chat, setupOf({ game: 'sutom' })).results[1].grid[0]).toContain('present');
});

it("opens WhatsApp's zip, and refuses one that unpacks past the limit", () => {
  const chat = CHATS['WhatsApp on an iPhone'];
  const zip = zipSync({
    '_chat.txt': bytesOf(chat),
    'notes.txt': bytesOf('x'),
    'photo.jpg': new Uint8Array(9),
  });
  expect(chatTextOf('chat.zip', zip)).toBe(chat);
  expect(() => chatTextOf('chat.zip', zip.slice(0, 60))).toThrow('damaged');
  expect(() => chatTextOf('chat.zip', zipSync({ 'photo.jpg': new Uint8Array(9) }))).toThrow('one chat');
  const huge = zipSync({ '_chat.txt': new Uint8Array(20_000_001) }, { level: 1 });
  expect(() => chatTextOf('chat.zip', huge)).toThrow('20 MB');
  // The same zip, with the unpacked size in both of its headers set to 100 bytes.
  const view = new DataView(huge.buffer);
  for (const at of [22, view.getUint32(huge.length - 6, true) + 24]) view.setUint32(at, 100, true);
  expect(() => chatTextOf('chat.zip', huge)).toThrow('20 MB');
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
  expect(() => parseChat('1\n'.repeat(500_001))).toThrow('500,000 lines');
});
