// Links and storage as commit 0af02a3 wrote them. They are never regenerated, and every later site opens them.
import { describe, expect, test } from 'vitest';
import { eventually, setUpSite } from '../site.ts';
import type { Visitor } from '../visitor.ts';
import storage from './storage.json' with { type: 'json' };

const visit = setUpSite();

describe('links', () => {
  test.each([
    [
      '?attempts=crane:--y-y+moist:-----&list=original&strategy=letters&mode=hard&guesses=5&refused=bleak',
      ['crane:--y-y', 'moist:-----'],
      /Original list.*hard mode.*Common letters/,
    ],
    ['?attempts=crane:ggggg,--y--+moist:,g----&boards=2', ['crane:--y--', 'moist:g----'], /Dordle/],
    ['?absurdle=1', [], /Absurdle.*Original list/],
    ['?length=7&mode=strict', [], /7 letters.*strict mode/],
  ])('%s', async (link, rows, caption) => {
    const visitor = await visit(`${link}&v=1`);
    await eventually(visitor.query).toBe(link);
    expect(await visitor.rows()).toEqual(rows);
    expect(await visitor.text('.caption')).toMatch(caption);
    expect(await visitor.page.locator('.problems').count()).toBe(0);
  });

  test.each([
    ['seed=7&list=original', 'AHEAD'],
    ['seed=42', 'SHORE'],
    ['seed=7&list=knuth&boards=2', 'ALIEN and NYMPH'],
  ])('practice/?%s hides %s', async (query, answers) => {
    const visitor = await visit(`practice/?${query}&guesses=1`);
    await visitor.enter('crane');
    expect(await visitor.text('.outcome')).toContain(answers);
  });

  test('a review', async () => {
    const visitor = await visit('review/?words=salet+match&answer=watch&list=original&mode=hard');
    await eventually(() => visitor.text('#review')).toMatch(/WATCH was not found.*2,315/s);
  });
});

async function returnWith({ localStorage: items, files }: (typeof storage)['quordle']): Promise<Visitor> {
  const visitor = await visit('', { expectedErrors: /404/ });
  // A bare file holds no database open. The browser then looks in vain for a favicon.
  await visitor.page.goto(`${visitor.url}icon.svg`);
  await visitor.page.evaluate(
    ([items, files]) =>
      new Promise((resolve) => {
        Object.assign(localStorage, items);
        indexedDB.deleteDatabase('wordle-solver');
        const opening = indexedDB.open('wordle-solver');
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('files');
          for (const [slot, file] of Object.entries<{ bytes: string }>(files))
            store.put({ ...file, bytes: new TextEncoder().encode(file.bytes) }, slot);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [items, files],
  );
  await visitor.open('');
  return visitor;
}

describe('storage', () => {
  test('a word file, past answers and settings', async () => {
    const visitor = await returnWith(storage.own);
    await eventually(visitor.candidates).toEqual(['GATO', 'NIÑO', 'PATO']);
    expect(visitor.query()).toBe('?file=mine.txt&length=4&strategy=entropy&mode=hard');
    expect(await visitor.page.locator('html').getAttribute('data-theme')).toBe('dark');
    await visitor.open('?attempts=crane:---g-+moist:-g---+pound:-gggg');
    await eventually(() => visitor.text('.notes')).toContain('4 past answers');
    await visitor.open('?attempts=gato:-ggg&file=mine.txt');
    expect(await visitor.bestGuess()).toBe('pato');
  });

  test.each([
    ['absurdle', '?list=knuth&absurdle=1'],
    ['quordle', '?list=knuth&boards=4'],
  ] as const)('the settings for %s, spoiler-free', async (name, query) => {
    const visitor = await returnWith(storage[name]);
    await eventually(visitor.query).toBe(query);
    expect(await visitor.text('.hint')).toMatch(/No spoilers/i);
    expect(await visitor.page.locator('.problems').count()).toBe(0);
  });
});
