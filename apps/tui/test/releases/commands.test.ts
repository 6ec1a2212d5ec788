import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { json, run } from '../support.ts';
import { fieldsOf, homeOf, pinned, RELEASES, rowsOf } from './support.ts';

const flagsByRelease = RELEASES.map((release) => JSON.parse(pinned(release, 'flags.json')));

it.each([...new Set(flagsByRelease.flatMap(Object.keys))])('%s keeps its flags', async (command) => {
  const flags = flagsByRelease.flatMap((each) => each[command]?.split(' | ') ?? []);
  const { out } = await run(`${command} --help`);
  // What a value is called in the help may change; whether there is one, or several, may not.
  const shapeOf = (flag) => flag.replace(/<\w+/, '<');
  const listed = [...out.matchAll(/^ {2}(-\S+(?: \S+)*)/gm)].map(([, flag]) => shapeOf(flag));
  expect(listed).toEqual(expect.arrayContaining(flags.map(shapeOf)));
});

function partsOf(link) {
  const { pathname, searchParams } = new URL(link, 'http://127.0.0.1/');
  return { pathname, query: Object.fromEntries(searchParams) };
}

describe.each(RELEASES)('release %i', (release) => {
  it.each(JSON.parse(pinned(release, 'runs.json')))('$args', async (pin) => {
    const { args, input, status, out, fields, values, table, link } = pin;
    const result = await run(args, { input, home: homeOf(release) });
    expect(result.status, result.err).toBe(status);
    if (out) expect(result.out).toBe(out);
    if (fields) expect(fieldsOf(JSON.parse(result.out))).toEqual(expect.arrayContaining(fields.split(' | ')));
    if (values) expect(JSON.parse(result.out)).toMatchObject(values);
    if (table) expect(rowsOf(result.out)).toMatchObject(table);
    if (link) expect(partsOf(JSON.parse(result.out).link)).toMatchObject(partsOf(link));
  });
});

it('keeps its environment variables', async () => {
  const env = { WORDLE_SOLVER_RECORD: 'past-answers.json', WORDLE_SOLVER_SITE: 'https://example.org/w/' };
  const settings = { home: homeOf(1), env };
  expect((await run('history show --all', settings)).out).toContain('2024-03-13\twatch');
  expect((await run('review crane hatch -d words.txt', settings)).out).toContain(
    'https://example.org/w/review/?words=crane+hatch',
  );
});

it('keeps the variable that names the diary', async () => {
  const settings = { home: homeOf(2), env: { WORDLE_SOLVER_DIARY: 'diary.json' } };
  expect(await json('diary', settings)).toMatchObject({ games: 5, won: 3 });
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
