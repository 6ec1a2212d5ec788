import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { GAME_NAMES, LIST_NAMES } from '../src/index.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const sources = new Map(
  ['packages/core', 'packages/dict-builder', 'apps/tui', 'apps/web'].flatMap((project) =>
    readdirSync(join(root, project, 'src'), { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => [join(project, 'src', name), readFileSync(join(root, project, 'src', name), 'utf8')]),
  ),
);

it('no import runs in a circle, not even of a type', () => {
  const cleared = new Set();
  const visit = (file, path) => {
    expect(path, `${file} imports itself`).not.toContain(file);
    if (cleared.has(file) || !sources.has(file)) return;
    for (const { fileName } of ts.preProcessFile(sources.get(file)).importedFiles)
      visit(join(dirname(file), fileName), [...path, file]);
    cleared.add(file);
  };
  for (const file of sources.keys()) visit(file, []);
  expect(cleared.size).toBeGreaterThan(100);
});

it("no code tests for a list's or a game's name", () => {
  const name = `'(${[...LIST_NAMES, ...GAME_NAMES].join('|')})'`;
  const test = new RegExp(`([=!]==|case|includes\\() ?${name}|${name} [=!]==|\\.absurdle\\b`, 'i');
  expect("list === 'nyt'").toMatch(test);
  expect([...sources].filter(([, text]) => test.test(text)).map(([file]) => file)).toEqual([]);
});

it('what a screen imports never loads the solver', () => {
  const loaded = new Set();
  const load = (file) => {
    if (loaded.has(file) || !sources.has(file)) return;
    loaded.add(file);
    for (const [, name] of sources
      .get(file)
      .matchAll(/^(?:import|export) (?!type )[^;]*? from '(\.[^']+)'/gm))
      load(join(dirname(file), name));
  };
  load('packages/core/src/client.ts');
  expect(loaded).toContain('packages/core/src/rules/feedback.ts');
  expect([...loaded].filter((file) => file.includes('/solver/'))).toEqual([]);
});
