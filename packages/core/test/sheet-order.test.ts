import { expect, it } from 'vitest';
import { describeSheetLength, linesToRead } from '../src/features/openers/index.ts';
import { formatFeedback } from '../src/index.ts';
import { ask } from './support.ts';

const sheetFor = (opener, depth) =>
  ask('cheatSheet', '', { list: 'original', strategy: 'letters' }, { opener, depth });

it('a sheet for two words has a warning and is read by colours, while its data keeps the commonest first', () => {
  const sheet = sheetFor('crane moist', 3);
  const colors = linesToRead(sheet).map(({ attempts }) =>
    attempts.map(({ feedback }) => formatFeedback(feedback)).join(' '),
  );
  const ranks = colors.map((text) => text.replaceAll('-', '0').replaceAll('y', '1').replaceAll('g', '2'));
  expect([colors[0], ranks]).toEqual(['----- -----', ranks.toSorted()]);
  expect(describeSheetLength(sheet)).toContain(sheet.lines.length.toLocaleString('en'));
  expect(sheet.lines).toEqual(sheet.lines.toSorted((a, b) => b.probability - a.probability));
});

it('a sheet for one word is read with the commonest first, and has no warning', () => {
  const sheet = sheetFor('crane', 2);
  expect([linesToRead(sheet), describeSheetLength(sheet)]).toEqual([sheet.lines, undefined]);
});
