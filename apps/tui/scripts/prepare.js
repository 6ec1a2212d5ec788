// Builds the command and the library: after an install in a checkout, and before a pack or an install from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { env } from 'node:process';

// `npm pack` prints its result on standard output, so the build keeps off it.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

// A global install from git runs this in a clone that has no dependencies.
if (!existsSync('node_modules/nx')) run('npm ci --global=false --prefix . --ignore-scripts --include=dev');
// Whoever installs from inside the checkout wants to start the solver. Packages and git installs also need the types.
const isCheckout = /^(ci|install)$/.test(env.npm_command) && !/^\.\.|:/.test(relative('.', env.INIT_CWD));
// The built data is committed, so the builder need not run.
run(
  `nx run-many -t build ${isCheckout ? '' : 'types'} -p core tui --exclude-task-dependencies --output-style=static`,
);
