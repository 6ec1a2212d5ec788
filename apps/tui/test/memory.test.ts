import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import { expect, it } from 'vitest';
import { resourceLimitsOf } from '../src/platform/host.ts';
import { run } from './support.ts';

const canvas = drawScreenshot({ rows: [{ guess: 'at', feedback: [['absent', 'absent']] }] });

/** Only the header has this size, so a picture that is decoded is found damaged. */
function claiming(type, width, height) {
  const file = canvas.encodeSync(type);
  if (type === 'png') [width, height].forEach((side, i) => file.writeUInt32BE(side, 16 + 4 * i));
  else
    [height, width].forEach((side, i) =>
      file.writeUInt16BE(side, file.indexOf('ffc0', 0, 'hex') + 5 + 2 * i),
    );
  return file;
}

it.each([
  ['jpeg', 5400, 7400, '', true],
  ['jpeg', 4000, 3000, '', false],
  ['jpeg', 4000, 3000, '--memory 256', true],
  ['png', 7680, 4320, '', false],
  ['png', 7680, 4320, '--memory 256', true],
  ['png', 3840, 2160, '--memory 256', false],
])('a %s of %i×%i with "%s" is refused for its memory: %s', async (type, width, height, flags, isRefused) => {
  const { status, err } = await run(`read - ${flags}`, { input: claiming(type, width, height) });
  expect([status, err.includes('--memory')]).toEqual([2, isRefused]);
});

it.each([
  ['characters', 'x'.repeat(2_000_000)],
  ['lines', '\r'.repeat(200_000)],
  ['objects', '{},'.repeat(200_000)],
])('a chat with too many %s for the memory is refused', async (_, filler) => {
  const input = `Ana: Wordle 1,234 4/6\n${filler}`;
  expect(await run('group --memory 256', { input })).toMatchObject({
    status: 2,
    err: expect.stringContaining('--memory'),
  });
});

it.each([
  [1, undefined, 3],
  [64, undefined, 15],
  [1, 4096, 5],
])('64 cores on a machine of %i GB, with --memory %s, run %i threads', (gigabytes, memory, threads) => {
  expect(resourceLimitsOf({ threads: 64, memory }, gigabytes * 2 ** 30).threads).toBe(threads);
});
