import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { CLI, newHome, run } from './support.ts';

export const KEY = {
  enter: '\r',
  escape: '\x1b',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  pageDown: '\x1b[6~',
  tab: '\t',
};
export const ctrl = (letter) => String.fromCharCode(letter.charCodeAt(0) - 96);

/** What tests look for to know the state of the screen. When the screen is reworded, only this table changes. */
export const LABEL = {
  ready: 'Enter plays',
  opened: /Enter plays|Press \? for/,
  plays: (word) => `Enter plays ${word}`,
  colours: (word) => `Colours of ${word}`,
  typed: (text) => `Guess › ${text}`,
  quitKey: '^C quit',
  repairKey: '^F',
  fetchKey: '^G',
  reviewKey: 'Enter review',
  suggestions: 'Play next',
  candidates: 'Words left',
  solved: 'Solved',
  solvedBoard: (board, word) => `Solved: #${board} ${word}`,
  pattern: 'Pattern',
  pasteResults: 'paste one result or many',
  noOpener: 'the solver chooses',
  saveDefaults: 'Save as defaults',
  saveKey: 'Enter save',
  saved: 'Saved.',
};

/** A few words of each message, on the screen or from a command, that has no data by which to tell it from others. */
export const PHRASE = {
  solvedIn: (guesses = '') => `Solved in ${guesses}`,
  notSolvedIn: (guesses) => `Not solved in ${guesses}`,
  wordsFit: (count) => new RegExp(`\\b${count} words? fit`),
  wordsLeft: (count) => new RegExp(`\\b${count} words? left`),
  answerIs: (word) => `The answer is ${word}`,
  dropped: (word) => `${word} will not be suggested`,
  notListed: (word) => `${word} is not in the word list`,
  askGuess: (row) => `Guess ${row} `,
  askFeedback: (word) => `Feedback for ${word}`,
  offerToFetch: 'Typing p fetches',
  noEffect: 'has no effect',
  repeated: 'more than once',
  proven: 'Proven best',
  bestPlay: 'with best play',
  estimate: 'estimate',
  conflict: 'conflict',
  doesNotFit: 'does not fit',
  noTileChanged: 'No tile was changed',
  keptInDiary: 'Saved to your diary',
  mustContain: 'Must contain',
  cannotContain: 'Cannot contain',
  resuming: 'Resuming',
  damaged: 'damaged',
  leftAlone: 'left as it is',
  cannotWrite: 'Cannot write',
  misread: 'may be misread',
};

/** Matches a text that has these strings or patterns, in this order. */
export const inOrder = (...parts) =>
  new RegExp(
    parts
      .map((part) =>
        part instanceof RegExp ? `(?:${part.source})` : part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'),
      )
      .join('[^]*'),
  );

/** A home whose config turns on the details, and the obscure words. */
export async function detailedHome() {
  const home = newHome();
  for (const setting of ['details on', 'everyday off']) await run(`config set ${setting}`, { home });
  return home;
}

/** Runs the built program in a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal(args, { columns = 80, rows = 24, env = {}, home = newHome() } = {}) {
  const shell = `stty cols ${columns} rows ${rows}; tty >tty; stty -g >before; "${process.execPath}" "${CLI}" ${args}; echo "status $?"; stty -g >after`;
  const scriptArgs =
    process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', shell] : ['-qfec', shell, '/dev/null'];
  const child = spawn('script', scriptArgs, {
    cwd: home.folder,
    env: { ...home.env, SHELL: '/bin/sh', ...env },
  });
  const ended = once(child, 'close');
  onTestFinished(() => void child.kill());
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  let written = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    written += chunk;
    emulator.write(chunk);
  });
  const file = (name) => readFileSync(join(home.folder, name), 'utf8').trim();
  const screen = () => {
    const { active } = emulator.buffer;
    return Array.from({ length: emulator.rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(true),
    ).join('\n');
  };
  const sees = (...expected) =>
    vi.waitFor(() => expect(screen()).toMatch(inOrder(...expected)), { timeout: 30_000, interval: 20 });

  return {
    screen,
    sees,
    written: () => written,
    async press(keys, ...expected) {
      child.stdin.write(keys);
      await sees(...expected);
    },
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      execSync(`stty cols ${newColumns} rows ${newRows} <${file('tty')}`);
    },
    async quit() {
      await this.press(ctrl('c'), 'status 0');
      await ended;
      return { isRestored: file('before') === file('after') && emulator.buffer.active.type === 'normal' };
    },
  };
}
