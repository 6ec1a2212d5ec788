import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually, makeOfflineCopy, OFFLINE_READY, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL } from './labels.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

const [es, fr, nl, pt] = ['es', 'fr', 'nl', 'pt'].map(
  (code): Record<string, string> =>
    JSON.parse(readFileSync(new URL(`../messages/${code}.json`, import.meta.url), 'utf8')).messages,
);

const langOf = ({ page }: Visitor) => page.locator('html').getAttribute('lang');
const cataloguesOf = ({ requested }: Visitor) => [...new Set(requested.join().match(/(?<=messages\/)\w+/g))];

test('a first visit follows the browser, offers its game, and downloads one language for offline use', async () => {
  const visitor = await visit('', { ...SMALL_PHONE, ...OFFLINE_READY, locale: 'pt-PT' });
  expect([await langOf(visitor), await visitor.page.title()]).toEqual([
    'pt-BR',
    'Wordle Solver: o melhor próximo palpite',
  ]);
  await visitor.button('Mudar para o Termo').tap();
  await eventually(() => visitor.text('.caption')).toBe('Termo');
  await eventually(visitor.bestGuess).toHaveLength(5);
  expect(await visitor.offScreen('.tabs a, .tool, .key')).toEqual([]);
  expect(
    await visitor.page
      .locator(':is(.row:not([data-kind=empty]), .key:not(.wide)):not([translate=no])')
      .count(),
  ).toBe(0);
  await visitor.button(pt.Paste).tap();
  expect(await visitor.page.locator('textarea').getAttribute('placeholder')).toMatch(/^serao /);

  await makeOfflineCopy(visitor);
  await visitor.page.context().setOffline(true);
  await visitor.open('find/');
  await eventually(() => visitor.text('.card-head h2')).toMatch(/^\d+\.\d{3} palavras$/);
  expect(await visitor.page.title()).toBe(`${pt['Find words']} · Wordle Solver`);
  expect(cataloguesOf(visitor)).toEqual(['pt']);
});

test('a saved language stands over the browser’s, a link’s over both, and neither changes the game', async () => {
  const visitor = await visit('', { locale: 'es-MX' });
  await visitor.button(es['Stay with Wordle']).click();
  await visitor.button(es.Settings).click();
  await visitor.field(es.Language).selectOption('nl');
  await visitor.button(nl.Close).click();
  await eventually(() => visitor.text('.toolbar')).toContain(nl.Paste);
  await visitor.reload();
  expect([await langOf(visitor), await visitor.text('.caption')]).toEqual(['nl', 'Wordle']);
  expect(await visitor.page.locator('.game-offer').count()).toBe(0);

  await visitor.open('?lang=fr&attempts=crane:---g-+moist:-g---');
  await visitor.reload();
  expect([await langOf(visitor), (await visitor.rows()).length]).toEqual(['fr', 2]);

  // This error comes from the engine's worker, with one message inside another.
  await visitor.button(fr.Settings).click();

  await visitor.pickFile(fr['Import a word file'], '{name}.txt', 'a {b}');
  await eventually(() => visitor.text('dialog .error-text')).toMatch(
    /^{name}\.txt ne contient aucun mot .* 1 ligne ignorée\s: ligne 1 "a {b}"$/s,
  );
});

test('English needs no catalogue, until Nerdle speaks of equations in its own colours', async () => {
  const visitor = await visit('?attempts=crane:---g-+moist:-g---');
  expect(cataloguesOf(visitor)).toEqual([]);
  await visitor.changeSettings(() => visitor.field(LABEL.game).selectOption('nerdle'));
  await visitor.paste('48-32=16:y--y-g-- 12+35=47:g-gygggy');
  await visitor.page.getByRole('button', { name: 'Sign 1, 4, purple' }).waitFor();
  expect(await visitor.text('main')).not.toMatch(/\b(words?|letters?|yellow|grey)\b/i);
  await visitor.paste('no?');
  await eventually(() => visitor.text('.status-line')).toContain('such as 48-32=16:');
});

test('a language that cannot be downloaded leaves the site in English, and says so', async () => {
  const visitor = await visit('diary/', {
    locale: 'fr',
    prepare: (context) => context.route('**/messages/*', (route) => route.abort()),
    expectedErrors: /ERR_FAILED/,
  });
  expect([await langOf(visitor), await visitor.text('h1')]).toEqual(['en-GB', LABEL.diaryTab]);
  expect(await visitor.text('.problems')).toContain('Français could not be downloaded');
});
