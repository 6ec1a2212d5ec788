// Run by the build. It plays a little, and saves all that V8 compiled meanwhile.
import { writeFileSync } from 'node:fs';
import { CODE_CACHE, loadProgram } from './load.ts';

const { program, script } = loadProgram(false);
for (const command of [
  'suggest crane:--y-y --no-history',
  'evaluate --length 15 --hard --threads 1 --no-history',
  'tree crane:--y-y --list original --exact --threads 1 --no-history',
])
  await program.runCommand(command.split(' '));
writeFileSync(CODE_CACHE, script.createCachedData());
