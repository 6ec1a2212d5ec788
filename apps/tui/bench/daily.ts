import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, finish, formatDiary, setupOf, type DiaryGame } from '@wordle-solver/core';
import { newFolder } from './files.ts';
import { medianRun, ms, newEngine, report, runBare } from './measure.ts';

const TEN_YEARS = 3653;
const PEOPLE = 10;

function timeOnFile(label: string, contents: string, args: (file: string) => string[]): void {
  const folder = newFolder();
  writeFileSync(join(folder, 'file'), contents);
  report(label, ms(medianRun(5, () => runBare(...args(join(folder, 'file')))).time));
}

/** A fair measure gives the solver's own games full skill, and over many of them a luck of 50. */
function solverScores(boards: number): void {
  const [setup, engine] = [setupOf({ boards }), newEngine()];
  const { played } = finish(
    engine.run({ kind: 'evaluate', setup, rows: [], sample: { size: 100, seed: 2 } }),
  );
  const reviews = played.map((game) => finish(engine.run({ kind: 'review', setup, ...game })));
  const mean = (score: 'skill' | 'luck'): string =>
    `${score} ${(reviews.reduce((sum, review) => sum + review[score], 0) / reviews.length).toFixed(1)}`;
  report(`the solver's own scores, boards: ${boards}`, mean('skill'), mean('luck'));
}

export function daily(): void {
  const games = Array.from({ length: TEN_YEARS }, (_, day): DiaryGame => ({
    date: addDays('2016-01-01', day),
    guesses: ['crane', 'moist', 'pound', 'hound'],
    answers: ['hound'],
    mode: 'normal',
    limit: 6,
    scores: { skill: day % 100, luck: 50, solver: 3, habits: { chasing: 0.25, splitting: 0.125 } },
  }));
  timeOnFile('diary stats, ten years', formatDiary(games), (file) => ['diary', 'stats', '--diary', file]);
  const chat = Array.from(
    { length: 365 * PEOPLE },
    (_, i) =>
      `[1/1/26, 08:00] Person ${i % PEOPLE}: Wordle ${1000 + Math.floor(i / PEOPLE)} 3/6\n\n⬛⬛⬛🟩⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩`,
  );
  timeOnFile('group, ten people for a year', chat.join('\n'), (file) => [
    'group',
    file,
    '--answer',
    'hound',
    '--no-history',
  ]);
  for (const boards of [1, 2, 4, 8]) solverScores(boards);
}
