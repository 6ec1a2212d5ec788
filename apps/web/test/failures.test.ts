import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { eventually, setUpSite } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';

const visit = setUpSite();

const GAME = '?attempts=crane:--y-y&list=original';

test.each([
  ['a failed download', /index-5/, (route: Route) => route.abort(), PHRASE.listNotDownloaded],
  [
    'a damaged download',
    /index-5/,
    (route: Route) => route.fulfill({ body: 'cut sho' }),
    PHRASE.listNotDownloaded,
  ],
  ['a worker that cannot load', /engine\./, (route: Route) => route.abort(), PHRASE.solverNotDownloaded],
  [
    'a crashed worker',
    /engine\./,
    (route: Route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: 'onmessage = () => { throw new Error("crash") }',
      }),
    PHRASE.solverCrashed,
  ],
])('%s gives a message and a retry, with the game kept', async (_, url, fail, message) => {
  const visitor = await visit(GAME, {
    prepare: (context) => context.route(url, fail),
    expectedErrors: /ERR_FAILED/,
  });
  await eventually(() => visitor.text('.advice')).toContain(message);
  await visitor.page.context().unrouteAll();
  await visitor.button(LABEL.retry).click();
  expect(await visitor.bestGuess()).toMatch(/^[a-z]{5}$/);
  expect(await visitor.rows()).toEqual(['crane:--y-y']);
});

test('the content policy lets no script run that the build did not put there', async () => {
  const visitor = await visit('', { expectedErrors: /Content Security Policy/ });
  const ran = await visitor.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});

test('an unknown address leads back to the solver', async () => {
  const visitor = await visit('nowhere/', { expectedErrors: /404/ });
  await visitor.page.getByRole('link', { name: LABEL.toSolver }).click();
  expect(await visitor.bestGuess()).toMatch(/^[a-z]{5}$/);
});
