import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually, PHONE, setUpSite } from './site.ts';

const visit = setUpSite();

test('openers are rated, lead to a cheat sheet to print and download, and links restore both', async () => {
  const visitor = await visit('openers/', PHONE);
  const { page } = visitor;
  await visitor.field('Word list').selectOption('original');
  await visitor.field('Your opener').fill('cran');
  await visitor.button('Rate').tap();
  expect(await visitor.text('.error-text')).toContain('4 letters');
  await visitor.field('Your opener').fill(' CRANE\n\nparse, clint');
  await visitor.button('Rate').tap();
  await eventually(() => visitor.text('.result')).toMatch(
    /CRANE\s+Place ≈6 of 12,972[^]*3\.425[^]*PARSE CLINT[^]*3\.596/,
  );
  expect(visitor.query()).toBe('?list=original&rate=crane,parse+clint');

  await visitor.button('What to play next').first().tap();
  await page.locator('.sheet li').first().waitFor();
  await visitor.reload();
  await eventually(() => page.locator('.sheet li').count()).toBe(141);
  const [download] = await Promise.all([page.waitForEvent('download'), visitor.button('Download CSV').tap()]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(142);
  await page.emulateMedia({ media: 'print' });
  expect(await visitor.text()).toMatch(/^After CRANE/);
});
