// Links and storage as each release wrote them. They are never regenerated, and every later site opens them.
// See apps/tui/test/releases/README.md.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import release1 from '../release-1/storage.json' with { type: 'json' };
import release2 from '../release-2/storage.json' with { type: 'json' };
import { DETAILED, eventually, setUpSite } from '../site.ts';
import type { Visitor } from '../visitor.ts';

const visit = setUpSite();

describe('links of release 1', () => {
  test.each([
    [
      '?attempts=crane:--y-y+moist:-----&list=original&strategy=letters&mode=hard&guesses=5&refused=bleak',
      ['crane:--y-y', 'moist:-----'],
      /Original list.*hard mode.*Common letters/,
    ],
    [
      '?attempts=crane:ggggg,--y--+moist:,g----&boards=2',
      ['crane:ggggg', 'crane:--y--', 'moist:g----'],
      /Dordle/,
    ],
    ['?absurdle=1', [], /Absurdle.*Original list/],
    ['?length=7&mode=strict', [], /7 letters.*strict mode/],
  ])('%s', async (link, rows, caption) => {
    const visitor = await visit(`${link}&v=1`, DETAILED);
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
    const visitor = await visit('review/?words=salet+match&answer=watch&list=original&mode=hard', DETAILED);
    await eventually(() => visitor.text('#review')).toMatch(/WATCH was not found.*2,315/s);
  });
});

interface Stored {
  readonly localStorage: Record<string, string>;
  readonly sessionStorage?: Record<string, string>;
  readonly files: Record<string, { bytes: string }>;
}

async function returnWith(stored: Stored, path = ''): Promise<Visitor> {
  const visitor = await visit('', { expectedErrors: /404/ });
  // A bare file holds no database open. The browser then looks in vain for a favicon.
  await visitor.page.goto(`${visitor.url}icon.svg`);
  await visitor.page.evaluate(
    ([stored, basePath]) =>
      new Promise((resolve) => {
        localStorage.clear();
        sessionStorage.clear();
        Object.assign(localStorage, stored.localStorage);
        // These keys end in the page's path, and were captured from a site at the root.
        for (const [key, value] of Object.entries(stored.sessionStorage ?? {}))
          sessionStorage.setItem(key.replace('/', basePath), value);
        indexedDB.deleteDatabase('wordle-solver');
        const opening = indexedDB.open('wordle-solver');
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('files');
          for (const [slot, file] of Object.entries(stored.files))
            store.put({ ...file, bytes: new TextEncoder().encode(file.bytes) }, slot);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [stored, new URL(visitor.url).pathname] as const,
  );
  await visitor.open(path);
  return visitor;
}

describe('storage of release 1', () => {
  test('a word file, past answers and settings', async () => {
    const visitor = await returnWith(release1.own);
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
    const visitor = await returnWith(release1[name]);
    await eventually(visitor.query).toBe(query);
    expect(await visitor.text('.hint')).toMatch(/No spoilers/i);
    expect(await visitor.page.locator('.problems').count()).toBe(0);
  });
});

const parametersOf = (visitor: Visitor) => Object.fromEntries(new URL(visitor.page.url()).searchParams);
const problemsOf = (visitor: Visitor) => visitor.page.locator('.problems').count();
/** Without spaces, since a word may be shown as tiles. */
const lettersIn = async (visitor: Visitor, selector: string) =>
  (await visitor.text(selector)).replace(/\s/g, '');

describe('links of release 2', () => {
  // A game may come to be written another way in the address, so its list shows in the spelling of the rows.
  test.each([
    [
      '?attempts=limao:-----&game=termo&everyday=1&opener=limao+certo',
      ['limão:-----'],
      { everyday: '1', opener: 'limao certo' },
    ],
    [
      '?attempts=maitres:ggg---g&list=fr&length=7&starts=m&game=sutom',
      ['maîtres:ggg---g'],
      { starts: 'm', game: 'sutom' },
    ],
    ['?attempts=12%2B35%3D47:gg-----g&list=nerdle&length=8', ['12+35=47:gg-----g'], {}],
    [
      '?attempts=found:-gggg&waiting=:-gggg+:-gggg&lost=1&guesses=3&puzzle=998',
      ['found:-gggg'],
      { waiting: ':-gggg :-gggg', lost: '1', puzzle: '2024-03-13' },
    ],
    ['?attempts=found:-gggg&lost=1&answer=hound&guesses=1', ['found:-gggg'], { lost: '1', answer: 'hound' }],
  ])('%s', async (link, rows, parameters) => {
    // The site writes no `v`, so its going shows that the address is the site's own.
    const visitor = await visit(`${link}&v=1`);
    await eventually(() => parametersOf(visitor).v).not.toBe('1');
    await eventually(visitor.rows).toEqual(rows);
    expect(parametersOf(visitor)).toMatchObject(parameters);
    expect(await problemsOf(visitor)).toBe(0);
  });

  test.each([
    ['seed=7&list=pt', 'termo'],
    ['seed=7&list=fr&length=6&game=sutom', 'indien'],
    ['seed=7&list=nerdle&length=8', '16+73=89'],
  ])('practice/?%s hides %s', async (query, answer) => {
    const visitor = await visit(`practice/?${query}`);
    await visitor.enter(answer);
    await eventually(visitor.rows).toEqual([`${answer}:${'g'.repeat(answer.length)}`]);
  });

  test.each([
    ['words=maitres+maisons&list=fr&length=7&starts=m&game=sutom&puzzle=2024-03-11', /MAÎTRES.*MAISONS/],
    ['words=salet+hound+vivid&answer=vivid+hound&boards=2', /SALET.*HOUND.*VIVID/],
    ['words=crane+moist&answer=hound&guesses=2&puzzle=2024-03-14', /^(?=.*HOUND)(?=.*(999|2024-03-14))/],
  ])('review/?%s', async (query, shown) => {
    const visitor = await visit(`review/?${query}`);
    await eventually(() => lettersIn(visitor, '#review')).toMatch(shown);
    expect(await problemsOf(visitor)).toBe(0);
  });

  // The smallest list, on which every figure is exact and comes at once.
  test.each([
    ['rate=4*7%3D28,4*7%3D28+10-2%3D8', /4\*7=28.*2\.64.*4\*7=2810-2=8/],
    ['sheet=4*7%3D28', /(4\*7=28.*){20}/],
    ['best=2', /(\d[-+*/]\d+=\d+){2}/],
    ['best=1&prove=1', /4\*7=28.*2\.64/],
  ])('openers/?%s', async (query, shown) => {
    const visitor = await visit(`openers/?list=nerdle&length=6&${query}`);
    await eventually(() => lettersIn(visitor, 'main')).toMatch(shown);
    const ticked = visitor.page.getByRole('checkbox', { checked: true });
    expect(await ticked.count()).toBe(query.includes('prove') ? 1 : 0);
  });
});

describe('storage of release 2', () => {
  test('the settings for Termo, with an opener', async () => {
    const visitor = await returnWith(release2.termo);
    await eventually(visitor.bestGuess).toBe('serão');
    expect(parametersOf(visitor)).toMatchObject({ mode: 'hard', everyday: '1' });
    expect(await visitor.page.locator('html').getAttribute('data-theme')).toBe('contrast');
    expect(await problemsOf(visitor)).toBe(0);
  });

  test('the settings for Sutom', async () => {
    const visitor = await returnWith(release2.sutom);
    await eventually(() => parametersOf(visitor)).toMatchObject({ game: 'sutom', length: '7' });
    expect(await problemsOf(visitor)).toBe(0);
  });

  test('a word file with its alphabet', async () => {
    const visitor = await returnWith(release2.alphabet);
    await eventually(async () => (await visitor.candidates()).sort()).toEqual(['RATÓN', 'SEÑAL', 'ÁRBOL']);
    expect(parametersOf(visitor)).toMatchObject({ file: 'mías.txt', alphabet: 'es' });
  });

  test('the games of a tab, with undo and redo', async () => {
    const rows = ['crane:---g-', 'moist:-g---', 'pound:-gggg'];
    const visitor = await returnWith(release2.tab, '?attempts=crane:---g-+moist:-g---&list=original');
    for (const [button, count] of [
      ['Redo', 3],
      ['Undo', 2],
      ['Undo', 1],
    ] as const) {
      await visitor.button(button).click();
      await eventually(visitor.rows).toEqual(rows.slice(0, count));
    }
    await visitor.open('practice/');
    await eventually(visitor.rows).toEqual(['crane:--y-y']);
    expect(parametersOf(visitor)).toMatchObject({ seed: '7', list: 'original' });
  });

  test('the diary', async () => {
    const visitor = await returnWith(release2.diary, 'diary/');
    const { page } = visitor;
    await page.locator('a[href*="words=crane+pound+bound"][href*="mode=hard"]').waitFor();
    const [backup] = await Promise.all([page.waitForEvent('download'), visitor.button(/backup/i).click()]);
    const gamesIn = (text: string) =>
      (JSON.parse(text).games as { date: string; guesses: string[] }[]).toSorted((a, b) =>
        `${a.date} ${a.guesses}`.localeCompare(`${b.date} ${b.guesses}`),
      );
    expect(gamesIn(readFileSync(await backup.path(), 'utf8'))).toMatchObject(
      gamesIn(release2.diary.files.diary.bytes),
    );
  });
});
