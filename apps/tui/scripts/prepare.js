// Builds the command and the library: after an install in a checkout, and before a pack or an install from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm pack` prints its result on standard output, so the build keeps off it.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

// A global install from git runs this in a clone that has no dependencies.
if (!existsSync('node_modules/nx')) run('npm ci --global=false --prefix . --ignore-scripts --include=dev');
run('nx run-many -t build types -p tui --output-style=static');
