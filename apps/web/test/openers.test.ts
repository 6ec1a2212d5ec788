import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually, PHONE, setUpSite } from './site.ts';
import { LABEL } from './labels.ts';
import { dataIn } from './visitor.ts';

const visit = setUpSite();

test('openers are rated, lead to a cheat sheet to print and download, and links restore both', async () => {
  const visitor = await visit('openers/', PHONE);
  const { page } = visitor;

  await visitor.field(LABEL.openerToRate).fill('cran');
  await visitor.button(LABEL.rate).tap();
  expect(await visitor.text('.error-text')).toMatch(/cran.*\b4\b/i);
  await visitor.field(LABEL.openerToRate).fill(' CRANE\n\nparse, clint');
  await visitor.button(LABEL.rate).tap();
  await eventually(() => visitor.text('.result')).toMatch(/CRANE[^]*everyday[^]*3\.\d[^]*PARSE CLINT/);
  expect(await visitor.text('main')).not.toMatch(/[≈≥±]|not proven|worst case|\d\.\d{3}/i);

  await visitor.changeSettings(() => visitor.page.getByLabel(LABEL.showDetails).check());
  await visitor.field(LABEL.wordList).selectOption('original');
  await page.locator('main').getByLabel(LABEL.everyday).uncheck();
  await visitor.button(LABEL.rate).tap();
  await eventually(() => visitor.text('.result')).toMatch(
    /CRANE\D+≈6\D+12,972[^]*3\.425[^]*PARSE CLINT[^]*3\.596/,
  );
  expect(visitor.query()).toBe('?list=original&everyday=0&rate=crane,parse+clint');

  await visitor.button(LABEL.cheatSheet).first().tap();
  await page.locator('.sheet li').first().waitFor();
  await visitor.reload();
  await eventually(() => page.locator('.sheet li').count()).toBe(141);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    visitor.button(LABEL.downloadCsv).tap(),
  ]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(142);
  await page.emulateMedia({ media: 'print' });
  const heading = await visitor.text('.sheet h2');
  expect([dataIn(heading), (await visitor.text()).startsWith(heading)]).toEqual([['CRANE'], true]);
});
