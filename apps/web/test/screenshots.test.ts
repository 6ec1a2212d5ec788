import { parseRows, PLAIN_ALPHABET } from '@wordle-solver/core';
import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import { expect, onTestFinished, test } from 'vitest';
import { OUT_DIR, readBasePath } from '../scripts/build-settings.ts';
import { serveStatic } from '../scripts/static-server.ts';
import { eventually, makeOfflineCopy, OFFLINE_READY, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

const GAME = ['crane:---g-', 'moist:-g---', 'pound:-gggg'];
const WON = [...GAME, 'hound:ggggg'];
const pictureOf = (rows: string[], scene = {}) =>
  drawScreenshot({ rows: parseRows(rows.join(' '), { alphabet: PLAIN_ALPHABET }).rows, ...scene }).encodeSync(
    'png',
  );
const choose = (visitor: Visitor, bytes: Buffer) => visitor.pickFile(LABEL.screenshot, 'shot.jpg', bytes);

async function take(visitor: Visitor, label: string) {
  await visitor.button(label).click();
  await eventually(() => visitor.page.locator('dialog').count()).toBe(0);
}

/** Hands the page a file by one of the ways that need no chooser. */
const bring = (visitor: Visitor, way: string, bytes: Buffer) =>
  visitor.page.evaluate(
    async ([way, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }));
      if (way === 'paste') return document.dispatchEvent(new ClipboardEvent(way, { clipboardData: data }));
      if (way === 'drop') return document.dispatchEvent(new DragEvent(way, { dataTransfer: data }));
      const { action, params } = (await (await fetch('manifest.webmanifest')).json()).share_target;
      const body = new FormData();
      body.set(params.files[0].name, data.files[0]);
      return (await fetch(action, { method: 'POST', body })).url;
    },
    [way, [...bytes]] as const,
  );

test('a doubtful tile is mended in one tap, and the rows go to advice, where Undo brings back the old game', async () => {
  const visitor = await visit('?attempts=slate:-----', SMALL_PHONE);
  await visitor.bestGuess();
  expect(visitor.requested.join()).not.toContain('glyphs');
  expect(await visitor.page.locator('.toolbar').evaluate(({ clientHeight }) => clientHeight)).toBeLessThan(
    50,
  );
  await choose(visitor, pictureOf(['pound:-gggg'], { toast: 0.8 }));
  await visitor.button(LABEL.unsureTile(3)).waitFor();
  expect(await visitor.offScreen('dialog :is(.key, .button, [data-unsure])')).toEqual([]);
  await visitor.page.getByRole('group', { name: LABEL.correctTile }).getByText('I', { exact: true }).tap();
  await take(visitor, LABEL.useRows);
  await eventually(visitor.rows).toEqual(['poind:-gggg']);
  await eventually(visitor.query).toContain('poind');
  await visitor.button(LABEL.undo).tap();
  expect(await visitor.rows()).toEqual(['slate:-----']);
});

test('a bad picture keeps the game, and so does going back from a good one', async () => {
  const visitor = await visit('?attempts=slate:-----', PHONE);
  for (const [bytes, message] of [
    ['text', 'PNG'],
    [pictureOf(GAME).subarray(0, 60), PHRASE.damaged],
    [pictureOf(GAME, { margins: [0, -4, 0, 0] }), PHRASE.noBoard],
  ] as const) {
    await bring(visitor, 'drop', Buffer.from(bytes));
    await eventually(() => visitor.text('dialog [role=alert]')).toContain(message);
  }
  await visitor.pickFile(LABEL.anotherPicture, 'shot.png', pictureOf(GAME));
  await visitor.button(LABEL.useRows).waitFor();
  await visitor.page.goBack();
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });
  expect(await visitor.rows()).toEqual(['slate:-----']);
});

test('a pasted picture gives nothing away in hints-only mode, and typing goes on after it', async () => {
  const visitor = await visit('?list=original');
  await visitor.page.getByRole('switch').click();
  await visitor.button(LABEL.paste).click();
  await bring(visitor, 'paste', pictureOf(GAME));
  await take(visitor, LABEL.useRows);
  await eventually(visitor.rows).toEqual(GAME);
  await visitor.button(LABEL.anyHint).waitFor();
  expect(await visitor.text()).not.toMatch(/[fhbw]ound/i);
  await visitor.enter('hound');
  await eventually(visitor.rows).toHaveLength(4);
});

test('on Review, a won game is reviewed and kept, and one that goes on is sent to Solve', async () => {
  const visitor = await visit('review/', PHONE);
  await choose(visitor, pictureOf(WON));
  await take(visitor, LABEL.reviewPicture);
  await eventually(visitor.reviewed).toEqual(['HOUND', '4']);
  await visitor.button(LABEL.kept).waitFor();
  await eventually(visitor.query).toContain('hound');

  await choose(visitor, pictureOf(['planet:-y----,g-----']));
  await take(visitor, LABEL.useRows);
  await eventually(visitor.rows).toEqual(['planet:-y----', 'planet:g-----']);
});

test('a share without a picture gets a message', async () => {
  const visitor = await visit('', { ...PHONE, ...OFFLINE_READY });
  await makeOfflineCopy(visitor);
  await visitor.page.evaluate(() => fetch('share', { method: 'POST', body: new FormData() }).then(() => {}));
  await visitor.open('');
  await eventually(() => visitor.text()).toContain(PHRASE.nothingShared);
});

test.each(['block', 'allow'] as const)(
  'games go from page to page on a host that does not know .txt, with service workers on %s',
  async (serviceWorkers) => {
    const server = await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH), 0, (response, path) => {
      if (path.endsWith('.txt')) response.setHeader('Content-Type', 'application/octet-stream');
    });
    onTestFinished(() => server.close());
    const visitor = await visit('review/', { server, ...OFFLINE_READY, serviceWorkers });
    if (serviceWorkers === 'allow') await makeOfflineCopy(visitor);
    await choose(visitor, pictureOf(WON));
    await take(visitor, LABEL.reviewPicture);
    await visitor.button(LABEL.kept).waitFor();
    await visitor.open('diary/');
    await visitor.page.locator('.games a').click();
    await eventually(visitor.reviewed).toEqual(['HOUND', '4']);
    await choose(visitor, pictureOf(GAME));
    await take(visitor, LABEL.useRows);
    await eventually(visitor.rows).toEqual(GAME);
  },
);

test('a shared picture is read offline, once, and a won game comes to its review', async () => {
  const server = await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH));
  const visitor = await visit('', { ...PHONE, server, ...OFFLINE_READY });
  try {
    await makeOfflineCopy(visitor);
  } finally {
    await server.close();
  }
  expect(await bring(visitor, 'share', pictureOf(WON))).toBe(`${server.url}index.html`);
  await visitor.open('');
  await visitor.page.getByLabel(LABEL.keepPicture).uncheck();
  await take(visitor, LABEL.reviewPicture);
  await visitor.page.locator('#review:focus').waitFor();
  await visitor.button(LABEL.keep).first().waitFor();
  expect(await visitor.page.evaluate(() => caches.has('wordle-solver-shared'))).toBe(false);
});
