import { expect, test } from 'vitest';
import { eventually, makeOfflineCopy, OFFLINE_READY, PHONE, setUpSite } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';

const visit = setUpSite();

test('a game is chosen by name, fetches its list only then, and is played on its own keys', async () => {
  const visitor = await visit('', { ...PHONE, ...OFFLINE_READY });
  await makeOfflineCopy(visitor);
  expect(visitor.requested.join()).not.toMatch(/(index|book)-(es|fr|pt|nl|nerdle)-/);

  await visitor.changeSettings(() => visitor.field(LABEL.game).selectOption('palabra'));
  await visitor.tapKeys('añejo');
  await visitor.tapColors('añejo', 'señal');
  await visitor.button(LABEL.enter).tap();
  await visitor.paste('limon:ggggg');
  await eventually(visitor.rows).toEqual(['añejo:yyy--', 'limón:ggggg']);
  expect(await visitor.text('.toolbar')).toContain(LABEL.screenshot);

  await visitor.changeSettings(() => visitor.field(LABEL.game).selectOption('sutom'));
  await eventually(() => visitor.text('.advice')).toContain(PHRASE.askForFirstLetter);
  await visitor.tapKeys('z');
  await eventually(visitor.bestGuess).toMatch(/^z.{5}$/);

  await visitor.open('?game=nerdle');
  await visitor.enter('12+35=47gg-----g');
  await visitor.reload();
  await eventually(visitor.rows).toEqual(['12+35=47:gg-----g']);
  expect(await visitor.text('.toolbar')).not.toContain(LABEL.screenshot);
});
