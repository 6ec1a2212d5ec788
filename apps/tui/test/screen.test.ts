import { describe, expect, it } from 'vitest';
import { newHome } from './support.ts';
import { ctrl, detailedHome, KEY, LABEL, openTerminal, PHRASE } from './terminal.ts';

async function open(args, settings) {
  const terminal = openTerminal(args, settings);
  await terminal.sees(LABEL.opened);
  return terminal;
}

describe('the solver', () => {
  it('plays a whole game, reviews it, and restores the terminal', async () => {
    const { press, ...terminal } = await open('--list original', { home: await detailedHome() });
    await press(KEY.enter, LABEL.colours('SALET'));
    await press('----g', 'S  A  L  E [T]');
    await press(KEY.enter, PHRASE.proven, LABEL.ready);
    await press('MOIST\r', LABEL.colours('MOIST'));
    await press(KEY.right, / {9}▲/);
    await press(' ', ' M (O) I  S [T]');
    await press(KEY.up, ' M [O] I  S [T]');
    await press(KEY.enter, /robot/);
    await press('robot:🟩🟩🟩🟩🟩', '[R][O][B][O][T]');
    expect(terminal.screen()).not.toContain(LABEL.solved);
    await press(KEY.enter, PHRASE.solvedIn(3));
    await press(KEY.enter, /ROBOT.*\b3\b/, PHRASE.bestPlay);
    expect(await { press, ...terminal }.quit()).toEqual({ isRestored: true });
    expect(terminal.screen()).toContain('salet:----g\nmoist:-g--g\nrobot:ggggg');
  });

  it('speaks simply by default: a reason, everyday words, and a review beside a typical player', async () => {
    const { press, screen } = await open('--guesses stare:g-g-g');
    await press('', /CHALK: .*C, H, L and K.*\b2 words/);
    await press('shave:ggggg\r', PHRASE.solvedIn(2));
    await press(KEY.enter, /typical player needs 5\.\d/, /Skill \d+/);
    expect(screen()).not.toMatch(/[≈≥]|cost|127\.0/i);
  });

  it('picks, scrolls, splits, refuses and undoes', async () => {
    const { press } = await open('--list original --strategy new-letters', { home: await detailedHome() });
    await press(KEY.down, LABEL.plays('ALTER'));
    await press(KEY.pageDown, `${LABEL.candidates}  2/`);
    await press(KEY.tab, /ALTER\D+\d+ groups/);
    await press(ctrl('r'), PHRASE.dropped('ALTER'), LABEL.ready);
    await press(ctrl('u'), /LATER\*.*\n.*ALTER\*/);
  });

  it('names a conflict, and mends it by a repair or an edit', async () => {
    const { press } = await open('--list original');
    await press('crane:-----\rslate:----g', '[E]');
    await press(KEY.enter, /1.*CRANE.*2.*SLATE.*\bE\b/, LABEL.repairKey);
    await press(ctrl('f'), PHRASE.wordsLeft('\\d+'), LABEL.ready);
    await press(ctrl('u'), PHRASE.conflict);
    await press(ctrl('e') + ctrl('e'), LABEL.colours('CRANE'));
    await press('----g\r', /C {2}R {2}A {2}N \[E\]/, LABEL.ready);
  });

  it('changes length, strategy and mode without restarting', async () => {
    const { press } = await open('');
    await press(ctrl('o'), '‹ 5 ›');
    await press(' \t ', '‹ hard ›');
    await press(`${'\t'.repeat(7)} \t\t `, '‹ entropy ›');
    await press(KEY.enter, /common.*\b6\b.*entropy.*hard/, 'bits');
  });

  it('redraws cleanly from 120 to 40 columns, and loses nothing', async () => {
    const { press, resize, sees, screen } = await open('--list original', { columns: 120, rows: 30 });
    await press('crane:--y-g\rmoi', LABEL.typed('moi'));
    resize(40, 24);
    await sees(/^wordle-solver.*\n\n +1 {2}C {2}R \(A\) N \[E\] *\n/, LABEL.typed('moi'), LABEL.quitKey);
    expect(screen().match(/wordle-solver/g)).toHaveLength(1);
  });

  it('tells tiles apart without colour, and has a high-contrast palette', async () => {
    const colorsOf = async (args, env) => {
      const { sees, written } = await open(`${args} --guesses crane:--y-g`, { env });
      await sees('R (A) N [E]');
      return new Set(written().match(/\[(48;\d[\d;]*|[34][0-7])m/g));
    };
    expect((await colorsOf('', { NO_COLOR: '1' })).size).toBe(0);
    const [standard, contrast] = [await colorsOf('', { CI: 'true' }), await colorsOf('--high-contrast')];
    expect([...contrast].filter((color) => !standard.has(color))).toHaveLength(3);
  });

  it('fits eight boards in 80 by 24, keeps a solved one in its place, and undoes on all', async () => {
    const { press, screen, sees } = await open('--list original --boards 8');
    await press('crane\r', LABEL.colours('CRANE'));
    await press(`ggggg${'--y--'.repeat(7)}\r`, LABEL.solvedBoard(1, 'CRANE'), LABEL.ready);
    await sees(/^wordle-solver/, /CRANE CRANE( ··a··){7} /, LABEL.quitKey);
    await press(ctrl('u'), /1:\d.* 8:|#1 .* #8/);
    expect(screen()).not.toContain('CRANE ·');
    await press('crane\r', /#1 .*\n#2 [^]*#8 /, LABEL.colours('CRANE'));
  });

  it('offers a likely answer beside the opener, even where one suggestion fits', async () => {
    const { sees, screen } = await open('--opener crane,moist -n 1 --guesses crane:gggg-');
    await sees(LABEL.plays('MOIST'));
    await sees(/CRANK\W+99.9%/);
    expect(screen()).toContain('› MOIST');
  });

  it('saves no row for a double Enter, nor for a board that was out of sight', async () => {
    const { press } = await open('--list original --boards 8 --no-everyday', { columns: 40 });
    await press(KEY.enter, LABEL.colours('SALET'));
    await press(KEY.enter, /#6 +#7 +#8/, /[Bb]oard 6/);
    await press(KEY.enter, PHRASE.noTileChanged);
    await press('=', /SALET SALET ····· ·····/);
    await press(KEY.enter, LABEL.solvedBoard(6, 'SALET'));
  });

  it('leads with an own opener, keeps the game with one key, and shows the diary', async () => {
    const { press } = await open('--list original');
    await press(`${ctrl('o')}${KEY.up.repeat(3)}`, '‹ standard ›');
    await press(KEY.up, '‹ off ›');
    await press(KEY.up, '‹ none ›');
    await press(' ', LABEL.noOpener);
    await press('crane\r', LABEL.plays('CRANE'));
    await press('\r---g-\rhound\r=\r', PHRASE.solvedIn(2), 'Skill');
    await press(ctrl('k'), PHRASE.keptInDiary);
    await press(KEY.enter, /HOUND.*\b2\b/, /CRANE.*not graded/);
    await press(KEY.right, /\b1\D+2\b/, /CRANE.*\b58\b/, /\bhound\b/);
    await press(KEY.escape, LABEL.reviewKey);
    await press(`${ctrl('t')}\t\r`, /1 game\D+1\b/, /[Ss]treak\D+1/, /Skill +\d/);
  });
});

describe('the coach', () => {
  it('gives hints in steps', async () => {
    const { press, screen } = await open('--spoiler-free --guesses guava:ggg--');
    await press('??crane', 'check CRANE');
    await press('?', 'CRANE', PHRASE.doesNotFit, /[Vv]owel/);
    await press('???', /missing letter.*\bR\b/, /useful letter.*\b[A-Z]\b/);
    expect(screen()).not.toMatch(/guard/i);
    await press('?', 'GUARD');
    await press(ctrl('s'), LABEL.suggestions, LABEL.candidates);
  });

  it('takes a shared result, and asks for its words', async () => {
    const { press } = await open('--list original');
    await press('Wordle 1,234 2/6*\r\r⬛🟩🟩🟩🟩\r🟩🟩🟩🟩🟩', LABEL.typed('Wordle'));
    await press(KEY.enter, 'hard', /[Rr]ow 1/);
    await press('match\rwatch\r', PHRASE.solvedIn(2));
  });

  it("finds words, and the words behind a friend's grid", async () => {
    const { press } = await open('');
    await press(`${ctrl('t')}\t\t\t\r`, LABEL.pattern);
    await press('s?a?e\tp\r', /\d+ words.*\s+space {2}shape/);
    await press(KEY.escape, LABEL.ready);
    await press(`${ctrl('t')}\t\t\r`, LABEL.pasteResults);
    await press('⬛🟩🟩🟩🟩\thound\r', 'FOUND SOUND');
  });

  it('practises, with the review at the end', async () => {
    const { press } = await open('play -d words --seed 1 --max-guesses 1', {
      home: newHome({ words: 'bat\ncat\nhat' }),
    });
    await press('zzz\r', PHRASE.notListed('ZZZ'));
    await press(`${'\x7f'.repeat(3)}bat\r`, new RegExp(`${PHRASE.solvedIn(1)}|[CH]AT`));
    await press(KEY.enter, /Skill \d+/);
  });

  it('plays Absurdle', async () => {
    const { press } = await open('play --absurdle');
    await press('raise\r', / 1 {2}R {2}A {2}I {2}S {2}E .*\n +2 {2}_/);
    await press('?', PHRASE.wordsLeft(168));
  });
});
