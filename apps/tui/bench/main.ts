import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { basics } from './basics.ts';
import { boards } from './boards.ts';
import { daily } from './daily.ts';
import { library } from './library.ts';
import { lists } from './lists.ts';
import { openers } from './openers.ts';
import { peer } from './peer.ts';
import { crowd, skill } from './players.ts';
import { positions } from './positions.ts';
import { places, proof } from './proofs.ts';
import { repairs } from './repairs.ts';
import { screenshots } from './screenshots.ts';
import { threads } from './threads.ts';
import { secondTurns } from './turns.ts';

const PARTS: Readonly<Record<string, () => void | Promise<void>>> = {
  basics,
  threads,
  positions: () => positions(values.positions),
  lists,
  library,
  repairs,
  boards,
  daily,
  screenshots,
  openers,
  proof,
  places,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: 'string' },
    lists: { type: 'string' },
    turns: { type: 'string' },
    positions: { type: 'string' },
    crowd: { type: 'string' },
    fit: { type: 'boolean' },
    skill: { type: 'string' },
  },
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const name of positionals.length > 0 || Object.keys(values).length > 0
  ? positionals
  : Object.keys(PARTS))
  await PARTS[name]();
if (values.peer) peer(values.peer, values.lists?.split(','));
if (values.turns) secondTurns(values.turns);
if (values.positions && !positionals.includes('positions')) positions(values.positions);
if (values.crowd) crowd(values.crowd, values.fit);
if (values.skill) skill(values.skill);
