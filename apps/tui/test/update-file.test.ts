import { lstatSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { updateFile } from '../src/platform/update-file.ts';
import { CLI, newHome } from './support.ts';

it('a writer whose lock was broken fails, and leaves what the other wrote', () => {
  const { folder, env } = newHome({ answers: '2022-01-01 cigar' });
  const path = join(folder, 'record');
  const whileSuspended = () => {
    utimesSync(`${path}.lock`, 0, 0);
    spawnSync(process.execPath, [CLI, ...'history import answers --record record'.split(' ')], {
      cwd: folder,
      env,
    });
    return 'outdated';
  };
  expect(() => updateFile(path, whileSuspended)).toThrow(expect.objectContaining({ code: 'unavailable' }));
  expect(readFileSync(path, 'utf8')).toContain('cigar');
  expect(readdirSync(folder).filter((name) => name.startsWith('record'))).toEqual(['record']);
});

it('writes through a symbolic link, and refuses one whose target is missing', () => {
  const { folder } = newHome({ target: 'old' });
  const [good, broken] = [join(folder, 'good'), join(folder, 'broken')];
  symlinkSync('target', good);
  symlinkSync('missing', broken);
  updateFile(good, () => 'new');
  expect(readFileSync(join(folder, 'target'), 'utf8')).toBe('new');
  expect(() => updateFile(broken, () => 'new')).toThrow(expect.objectContaining({ code: 'bad-file' }));
  expect([good, broken].map((link) => lstatSync(link).isSymbolicLink())).toEqual([true, true]);
});

it('clears the drafts that killed runs left of this file, and nothing else', () => {
  const others = ['diary.json.7.tmp', 'diary.old.tmp', 'other.7.tmp'];
  const { folder } = newHome(Object.fromEntries(['diary.7.tmp', ...others].map((name) => [name, ''])));
  updateFile(join(folder, 'diary'), () => 'new');
  expect(readdirSync(folder).sort()).toEqual(['diary', ...others]);
});
