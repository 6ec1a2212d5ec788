import { describe, expect, it } from 'vitest';
import { newHome } from './support.ts';
import { ctrl, KEY, openTerminal } from './terminal.ts';

async function open(args, settings) {
  const terminal = openTerminal(args, settings);
  await terminal.sees(/Enter plays|Press \? for/);
  return terminal;
}

describe('the solver', () => {
  it('plays a whole game, reviews it, and restores the terminal', async () => {
    const { press, ...terminal } = await open('--list original');
    await press(KEY.enter, 'Colours of SALET');
    await press('----g', 'S  A  L  E [T]');
    await press(KEY.enter, /Proven best[^]*Enter plays/);
    await press('MOIST\r', 'Colours of MOIST');
    await press(KEY.right, / {9}▲/);
    await press(' ', ' M (O) I  S [T]');
    await press(KEY.up, ' M [O] I  S [T]');
    await press(KEY.enter, /robot/);
    await press('robot:🟩🟩🟩🟩🟩', '[R][O][B][O][T]');
    expect(terminal.screen()).not.toContain('Solved');
    await press(KEY.enter, 'Solved in 3 guesses');
    await press(KEY.enter, /ROBOT in 3 guesses[^]*with best play/);
    expect(await { press, ...terminal }.quit()).toEqual({ isRestored: true });
    expect(terminal.screen()).toContain('salet:----g\nmoist:-g--g\nrobot:ggggg');
  });

  it('picks, scrolls, splits, refuses and undoes', async () => {
    const { press } = await open('--list original --strategy new-letters');
    await press(KEY.down, 'Enter plays ALTER');
    await press(KEY.pageDown, 'Candidates  2/');
    await press(KEY.tab, /ALTER makes \d+ groups/);
    await press(ctrl('r'), /ALTER is dropped[^]*Enter plays/);
    await press(ctrl('u'), /LATER\*.*\n.*ALTER\*/);
  });

  it('names a conflict, and mends it by a repair or an edit', async () => {
    const { press } = await open('--list original');
    await press('crane:-----\rslate:----g', '[E]');
    await press(KEY.enter, /Rows 1 \(CRANE\) and 2 \(SLATE\) conflict: E[^]*\^F fixes it/);
    await press(ctrl('f'), /words fit\.[^]*Enter plays/);
    await press(ctrl('u'), 'conflict');
    await press(ctrl('e') + ctrl('e'), 'Colours of CRANE');
    await press('----g\r', /C {2}R {2}A {2}N \[E\][^]*Enter plays/);
  });

  it('changes length, strategy and mode without restarting', async () => {
    const { press } = await open('');
    await press(ctrl('o'), '‹ 5 ›');
    await press(' \t\t \t ', '‹ hard ›');
    await press(KEY.enter, /common · 6 letters · entropy · hard mode[^]*bits/);
  });

  it('redraws cleanly from 120 to 40 columns, and loses nothing', async () => {
    const { press, resize, sees, screen } = await open('--list original', { columns: 120, rows: 30 });
    await press('crane:--y-g\rmoi', /Guess › moi/);
    resize(40, 24);
    await sees(/^wordle-solver.*\n\n +1 {2}C {2}R \(A\) N \[E\] *\n[^]*Guess › moi[^]*\^C quit/);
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

  it('fits eight boards in 80 by 24, folds a solved one away, and undoes on all', async () => {
    const { press, screen } = await open('--list original --boards 8');
    await press('crane\r', 'Colours of CRANE');
    await press(`ggggg${'--y--'.repeat(7)}\r`, /Solved: #1 CRANE[^]*Enter plays/);
    expect(screen()).toMatch(/^wordle-solver[^]*CRANE( ··a··){7} [^]*\^C quit/);
    await press(ctrl('u'), /1:.* 8:|#1 .* #8/);
    expect(screen()).not.toContain('CRANE ·');
    await press('crane\r', /#1 .*\n#2 [^]*#8 [^]*Colours of CRANE/);
  });

  it('saves no row for a double Enter, nor for a board that was out of sight', async () => {
    const { press } = await open('--list original --boards 8', { columns: 40 });
    await press(KEY.enter, 'Colours of SALET');
    await press(KEY.enter, /#6 +#7 +#8[^]*Check board 6 too/);
    await press(KEY.enter, 'No tile was changed');
    await press('=', /SALET SALET ····· ·····/);
    await press(KEY.enter, 'Solved: #6 SALET');
  });

  it('leads with an own opener, keeps the game with one key, and shows the diary', async () => {
    const { press } = await open('--list original');
    await press(`${ctrl('o')}${KEY.up}${KEY.up}`, '‹ standard ›');
    await press(KEY.up, '‹ off ›');
    await press(KEY.up, '‹ none ›');
    await press(' ', 'the solver chooses');
    await press('crane\r', 'Enter plays CRANE');
    await press('\r---g-\rhound\r=\r', /Solved in 2 guesses. Skill/);
    await press(ctrl('k'), 'Kept in your diary');
    await press(KEY.enter, /HOUND in 2 guesses[^]*Your opener, CRANE/);
    await press(KEY.right, /Row 1 of 2[^]*SALET costs[^]*Left after it/);
    await press(KEY.escape, 'Enter review');
    await press(`${ctrl('t')}\t\r`, /1 game, 1 won[^]*Streak 1[^]*Skill +≈/);
  });
});

describe('the coach', () => {
  it('gives hints in steps', async () => {
    const { press, screen } = await open('--spoiler-free --guesses guava:ggg--');
    await press('??crane', 'check CRANE');
    await press('?', /Your idea: CRANE does not fit[^]*Vowels: /);
    await press('???', /The first letter: It starts with G[^]*A useful letter: Try/);
    expect(screen()).not.toMatch(/guard/i);
    await press('?', 'Try GUARD');
    await press(ctrl('s'), /Play next[^]*Candidates/);
  });

  it('takes a shared result, and asks for its words', async () => {
    const { press } = await open('--list original');
    await press('Wordle 1,234 2/6*\r\r⬛🟩🟩🟩🟩\r🟩🟩🟩🟩🟩', 'Guess › Wordle');
    await press(KEY.enter, /hard mode[^]*Type the word of row 1/);
    await press('match\rwatch\r', 'Solved in 2 guesses');
  });

  it("finds words, and the words behind a friend's grid", async () => {
    const { press } = await open('');
    await press(`${ctrl('t')}\t\t\t\r`, 'Pattern');
    await press('s?a?e\tp\r', /words fit, commonest first.\s+space {2}shape/);
    await press(KEY.escape, 'Enter plays');
    await press(`${ctrl('t')}\t\t\r`, 'paste one result or many');
    await press('⬛🟩🟩🟩🟩\thound\r', '-gggg  found sound');
  });

  it('practises, with the review at the end', async () => {
    const { press } = await open('play -d words --seed 1 --max-guesses 1', {
      home: newHome({ words: 'bat\ncat\nhat' }),
    });
    await press('zzz\r', 'ZZZ is not in the word list');
    await press(`${'\x7f'.repeat(3)}bat\r`, /Solved in 1 guess|Out of guesses. It was [CH]AT/);
    await press(KEY.enter, 'with best play');
  });

  it('plays Absurdle', async () => {
    const { press } = await open('play --absurdle');
    await press('raise\r', / 1 {2}R {2}A {2}I {2}S {2}E .*\n +2 {2}_/);
    await press('?', '168 words fit');
  });
});
