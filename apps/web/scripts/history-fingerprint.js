// Nx does not hash git-ignored files, so the build takes this program's output as an input.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { stdout } from 'node:process';

const file = 'apps/web/past-answers.json';
// The build cuts the record at the last finished date, which moves at 12:00 UTC.
const halfDay = Math.floor(Date.now() / 43_200_000);
stdout.write(
  existsSync(file) ? `${createHash('sha256').update(readFileSync(file)).digest('hex')} ${halfDay}` : 'none',
);
