import { medianRun, ms, report, runSolver } from './measure.ts';

const RATED = [
  'crane --list original',
  'crane --list original --hard',
  'crane',
  'planet',
  'certo --game termo',
];
const SEARCHED = ['2 --list original', '3 --list original', '2', '2 --list original --game quordle'];

export function openers(): void {
  for (const args of RATED)
    report(`openers ${args}`, ms(medianRun(3, () => runSolver(`openers ${args}`)).time));
  for (const args of SEARCHED) {
    const { time, out } = runSolver(`openers --words ${args}`);
    report(`openers --words ${args}`, ms(time), out.split('\n')[1].replace(/ +/g, ' '));
  }
}
