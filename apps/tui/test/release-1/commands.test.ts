import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { run } from '../support.ts';
import { fieldsOf, homeOfRelease1, pinned } from './support.ts';

it.each(Object.entries(JSON.parse(pinned('flags.json'))))('%s keeps its flags', async (command, flags) => {
  const { out } = await run(`${command} --help`);
  // What a value is called in the help may change; whether there is one, or several, may not.
  const shapeOf = (flag) => flag.replace(/<\w+/, '<');
  const listed = [...out.matchAll(/^ {2}(-\S+(?: \S+)*)/gm)].map(([, flag]) => shapeOf(flag));
  expect(listed).toEqual(expect.arrayContaining(flags.split(' | ').map(shapeOf)));
});

it.each(JSON.parse(pinned('runs.json')))('$args', async ({ args, input, status, out, fields, values }) => {
  const result = await run(args, { input, home: homeOfRelease1() });
  expect(result.status, result.err).toBe(status);
  if (out) expect(result.out).toBe(out);
  if (fields) expect(fieldsOf(JSON.parse(result.out))).toEqual(expect.arrayContaining(fields.split(' | ')));
  if (values) expect(JSON.parse(result.out)).toMatchObject(values);
});

it('keeps its environment variables', async () => {
  const env = { WORDLE_SOLVER_RECORD: 'past-answers.json', WORDLE_SOLVER_SITE: 'https://example.org/w/' };
  const settings = { home: homeOfRelease1(), env };
  expect((await run('history show --all', settings)).out).toContain('2024-03-13\twatch');
  expect((await run('review crane hatch -d words.txt', settings)).out).toContain(
    'https://example.org/w/review/?words=crane+hatch',
  );
});

it('exits with 3 when a download fails', async () => {
  const server = createServer((_, response) => response.writeHead(403).end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const env = { WORDLE_SOLVER_HISTORY_URL: `http://127.0.0.1:${server.address().port}` };
  expect(await run('history update', { env })).toMatchObject({
    status: 3,
    err: expect.stringContaining('403'),
  });
});
