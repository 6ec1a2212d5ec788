import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL } from './labels.ts';

const visit = setUpSite();

/** The day of puzzle 1,687. */
const openDiary = () =>
  visit('diary/', {
    ...SMALL_PHONE,
    prepare: (context) => context.clock.setFixedTime('2026-01-31T12:00:00'),
  });

test('typed totals, a chat and a table add up, and a backup brings removed totals back', async () => {
  const visitor = await openDiary();
  const { page } = visitor;
  const gamesAndStreak = async () => (await visitor.figures()).filter((_, i) => i === 0 || i === 3);
  await visitor.button(LABEL.typeTotals).tap();
  for (const [i, figure] of [10, 87, 87, 0, 5, 30, 40, 15, 5].entries())
    await visitor.field(LABEL.totalsFields[i]).fill(`${figure}`);
  await visitor.field(LABEL.totalsDay).selectOption('2026-01-30');
  await visitor.button(LABEL.saveTotals).tap();
  await page.locator('dialog [role=alert]').waitFor();
  await visitor.field(LABEL.totalsFields[0]).fill('100');
  await visitor.button(LABEL.saveTotals).tap();
  await eventually(gamesAndStreak).toEqual(['100', '87']);

  await page.getByText(LABEL.pasteResults).tap();
  await visitor
    .field(LABEL.pastedResults)
    .fill('[31/01/26, 08:01] Sam: Wordle 1,687 X/6\n[31/01/26, 08:02] Jo: Wordle 1,687 5/6');
  await visitor.button(LABEL.addResults).tap();
  await visitor.button('Jo').tap();
  await eventually(gamesAndStreak).toEqual(['101', '88']);
  await visitor.pickFile(LABEL.importDiary, 'scores.csv', 'date,score\n01/02/2026,3');
  await visitor.button(LABEL.monthFirst).tap();
  await eventually(() => visitor.data('.games')).toEqual(['5/6', '2026-01-31', '3/6', '2026-01-02']);
  expect([await gamesAndStreak(), await page.locator('.games a').count()]).toEqual([['101', '88'], 0]);

  await visitor.button(LABEL.removeKept).last().tap();
  await visitor.button(LABEL.undoRemoval).waitFor();
  const [backup] = await Promise.all([page.waitForEvent('download'), visitor.button(LABEL.backUp).tap()]);
  await visitor.button(LABEL.correctTotals).tap();
  await visitor.button(LABEL.removeTotals).tap();
  await eventually(gamesAndStreak).toEqual(['1', '1']);
  await visitor.pickFile(LABEL.importDiary, 'backup.json', readFileSync(await backup.path()));
  await eventually(gamesAndStreak).toEqual(['101', '88']);
});

test('an older score is worked out again, and then compared with a typical player', async () => {
  const visitor = await openDiary();
  const scores = { skill: 1, luck: 1, solver: 3, habits: {} };
  const game = {
    date: '2026-01-30',
    guesses: ['crane', 'hound'],
    answers: ['hound'],
    mode: 'normal',
    limit: 6,
    scores,
  };
  await visitor.pickFile(LABEL.importDiary, 'old.json', JSON.stringify({ version: 1, games: [game] }));
  await visitor.page.locator('.trend[data-score=typical]').waitFor();
  expect(await visitor.text('main')).toMatch(/2\.0 guesses.*typical.*\d\.\d.*model/);
  expect(await visitor.text('main')).not.toMatch(/older|[≈≥±]|cost/i);
});
