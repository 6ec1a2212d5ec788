import { InputError, quote } from '@wordle-solver/core';
import { exitOnInputError, OUT_DIR, readBasePath } from './build-settings.ts';
import { serveStatic } from './static-server.ts';

const port = process.env.PORT ?? '3000';
try {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new InputError('bad-option', `PORT must be a number up to 65535, not ${quote(port)}.`);
  const { url } = await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH), Number(port));
  console.log(`The site is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
  exitOnInputError(
    isTaken ? new InputError('unavailable', `Port ${port} is in use. Set PORT to another.`) : error,
  );
}
