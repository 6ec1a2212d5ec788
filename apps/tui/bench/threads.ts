import { inTurns, ms, report, runSolver, times, type Run } from './measure.ts';

export function threads(): void {
  const audioOn = (count: number) => (): Run =>
    runSolver(`evaluate --list original --exact --no-book --json --opener audio --threads ${count}`);
  const [one, two] = inTurns(7, audioOn(1), audioOn(2));
  if (one.out !== two.out) throw new Error('Two threads give another result than one.');
  report('audio, one thread', ms(one.time), `${one.megabytes} MB`);
  report('audio, two threads', ms(two.time), `${two.megabytes} MB`, `${times(one, two)} as fast`);
}
