import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readBasePath, readOrigin } from '../scripts/build-settings.ts';
import { buildSite, requestedName } from '../scripts/build-site.ts';
import { usualPlaces } from '../scripts/chromium.ts';
import { publishedHistory } from '../scripts/published-history.ts';
import { serveStatic } from '../scripts/static-server.ts';
import { ENDGAME, eventually, makeOfflineCopy, OFFLINE_READY, setUpSite } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';

const visit = setUpSite();

const BASE_PATH = '/games/wordle';
const directory = mkdtempSync(join(tmpdir(), 'wordle-site-'));
const outDir = join(directory, 'out');
const historyFile = join(directory, 'record.json');
const dated = { '2024-03-08': 'found', '2024-03-09': 'bound', '2024-03-10': 'wound', '2024-03-11': 'hound' };
writeFileSync(historyFile, JSON.stringify({ version: 1, dated, undated: ['cigar'] }));
afterAll(() => rmSync(directory, { recursive: true }));

describe('the published history', () => {
  test.each([
    ['2024-03-10T11:59:59Z', ['found']],
    ['2024-03-10T12:00:00Z', ['found', 'bound']],
    ['2024-03-11T11:59:59Z', ['found', 'bound']],
  ])('at %s has no answer that is still current anywhere', (now, words) => {
    const record = JSON.parse(publishedHistory(historyFile, new Date(now))!);
    expect([...Object.values(record.dated), ...record.undated]).toEqual(words);
  });

  test('is optional, but a damaged one stops the build', () => {
    const file = join(directory, 'other.json');
    expect(publishedHistory(file, new Date())).toBeUndefined();
    writeFileSync(file, '{"version":1}');
    expect(() => publishedHistory(file, new Date())).toThrow(expect.objectContaining({ code: 'damaged' }));
  });
});

test('the build settings are tidied or refused', () => {
  expect([undefined, '/', 'a', '/a/b.c/'].map((text) => readBasePath(text))).toEqual([
    '',
    '',
    '/a',
    '/a/b.c',
  ]);
  expect(() => readBasePath('https://example.org/a')).toThrow('BASE_PATH');
  expect(readOrigin('https://example.org/a/')).toBe('https://example.org');
  expect(() => readOrigin('example.org')).toThrow('SITE_ORIGIN');
});

test('Windows and macOS are catered for', () => {
  expect(requestedName('find\\__next.find\\__PAGE__.txt')).toBe('find\\__next.find.__PAGE__.txt');
  expect(requestedName('find/index.txt')).toBe('find/index.txt');
  expect(usualPlaces({ PROGRAMFILES: 'C:' }).join()).toMatch(
    /Google Chrome\.app.*C:.Google.Chrome.Application.chrome\.exe/,
  );
});

describe('a site built with a base path and past answers', () => {
  beforeAll(
    () =>
      buildSite({
        outDir,
        basePath: BASE_PATH,
        origin: 'https://example.org',
        historyFile,
        now: new Date('2024-03-11T12:00:00Z'),
      }),
    400_000,
  );

  test('has a link preview, and holds back the current answer', () => {
    expect(readFileSync(join(outDir, 'index.html'), 'utf8')).toContain(
      'content="https://example.org/games/wordle/preview.png"',
    );
    expect(readFileSync(join(outDir, 'past-answers.json'), 'utf8')).not.toContain('hound');
  });

  test("adds a visitor's past answers to its own, and keeps a good copy of those", async () => {
    const server = await serveStatic(outDir, BASE_PATH);
    onTestFinished(() => server.close());
    const visitor = await visit(ENDGAME, { server, expectedErrors: /503/ });
    await visitor.importPast('2024-03-12 mound', PHRASE.pastAnswers(4));
    for (const reply of [{ status: 503 }, { body: '<html>' }, undefined]) {
      await visitor.page.route('**/past-answers.json', (route) => reply && route.fulfill(reply));
      await visitor.reload();
      await eventually(() => visitor.text('.notes')).toContain(PHRASE.pastAnswers(4));
    }
  });

  test('is installable, and works without its server after one visit', async () => {
    const server = await serveStatic(outDir, BASE_PATH);
    const visitor = await visit('?attempts=crane:---g-+moist:-g---+pound:-gggg', {
      server,
      ...OFFLINE_READY,
      expectedErrors: /ERR_CONNECTION_REFUSED/,
    });
    try {
      expect(await visitor.bestGuess()).toBe('hound');
      await visitor.changeSettings(() => visitor.field(LABEL.length).selectOption('6'));
      await eventually(visitor.bestGuess).toHaveLength(6);
      await makeOfflineCopy(visitor);
      const devtools = await visitor.page.context().newCDPSession(visitor.page);
      const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
      expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
      await devtools.send('Network.clearBrowserCache');
    } finally {
      await server.close();
    }

    await visitor.open(ENDGAME);
    await visitor.enter('pound-gggg');
    expect(await visitor.bestGuess()).toBe('hound');
    expect(await visitor.text('.notes')).toContain(PHRASE.pastAnswers(3));
    await visitor.goTo(LABEL.reviewTab);
    await visitor.button(LABEL.example).click();
    await eventually(visitor.reviewed).toEqual(['HOUND', '4']);
    await visitor.open('compare');
    expect(await visitor.text('h1')).toBe(LABEL.compareTab);
    await visitor.open('no/such/page');
    expect(await visitor.text('h1')).toBe(PHRASE.noSuchPage);
    await visitor.open('?length=6');
    expect(await visitor.bestGuess()).toMatch(/^[a-z]{6}$/);
    await visitor.open('?length=7');
    await eventually(() => visitor.text('.advice')).toContain(PHRASE.listNotDownloaded);
  });
});
