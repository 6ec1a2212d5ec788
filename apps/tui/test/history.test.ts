import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { addDays, FIRST_PUZZLE, lastFinishedDate, localDate, NO_PAST } from '@wordle-solver/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_DOWNLOAD_OPTIONS, downloadAnswers, missingDates } from '../src/past-answers/download.ts';
import { json, newHome, run, runProcess } from './support.ts';
import { ctrl, LABEL, openTerminal, PHRASE } from './terminal.ts';

const QUICK = { ...DEFAULT_DOWNLOAD_OPTIONS, pauseMs: 0, firstBackOffMs: 1, tries: 3 };

async function serve(respond = () => undefined) {
  const asked = [];
  const load = { now: 0, most: 0 };
  const server = createServer((request, response) => {
    const date = request.url.slice(1, 11);
    asked.push(date);
    load.most = Math.max(load.most, ++load.now);
    const {
      status = 200,
      body = JSON.stringify({ id: 1, solution: 'WATCH', print_date: date }),
      headers,
      hangs,
    } = respond(date, asked) ?? {};
    if (hangs) return;
    setTimeout(() => {
      load.now--;
      response.writeHead(status, headers).end(body);
    }, 5);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, asked, load };
}

async function download(url, count) {
  const answers = {};
  await downloadAnswers(
    { baseUrl: url, dates: Array.from({ length: count }, (_, day) => addDays('2024-01-01', day)) },
    (date, answer) => (answers[date] = answer),
    QUICK,
  );
  return answers;
}

describe('downloading', () => {
  it('lists no date that is current anywhere', () => {
    expect(missingDates(NO_PAST, new Date('2021-06-22T11:00:00Z'))).toEqual(['2021-06-20', '2021-06-19']);
  });

  it('asks for a few at a time, and passes over a date that the server lacks', async () => {
    const { url, load } = await serve((date) => (date === '2024-01-02' ? { status: 404 } : undefined));
    const answers = await download(url, 12);
    expect([answers['2024-01-01'], answers['2024-01-02'], Object.keys(answers).length]).toEqual([
      'watch',
      undefined,
      12,
    ]);
    expect(load.most).toBeLessThanOrEqual(3);
  });

  it('goes on past a long gap, but not at an address that has nothing', async () => {
    const gappy = await serve((date) => (date < '2024-02-10' ? { status: 404 } : undefined));
    expect(Object.values(await download(gappy.url, 60)).filter(Boolean)).toHaveLength(20);
    const wrong = await serve(() => ({ status: 404 }));
    await expect(download(wrong.url, 200)).rejects.toThrow(/base URL/);
    expect(wrong.asked.length).toBeLessThan(30);
  });

  it.each([{ status: 429 }, { status: 503 }])('tries again after %j', async (trouble) => {
    const { url, asked } = await serve((_, { length }) => (length === 1 ? trouble : undefined));
    expect(await download(url, 1)).toEqual({ '2024-01-01': 'watch' });
    expect(asked).toHaveLength(2);
  });

  it('tries again after a request times out', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { url, asked } = await serve((_, { length }) => {
      if (length > 1) return undefined;
      vi.advanceTimersByTime(QUICK.timeoutMs);
      vi.useRealTimers();
      return { hangs: true };
    });
    expect(await download(url, 1)).toEqual({ '2024-01-01': 'watch' });
    expect(asked).toHaveLength(2);
  });

  it.each([
    [{ status: 500 }, 3, /500/],
    [{ status: 403 }, 1, /403/],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 1, /429/],
    [{ body: '<html>' }, 1, /not that puzzle/],
    [{ body: `{"solution":"watch","print_date":"2024-01-01"${' '.repeat(200_000)}}` }, 1, /not that puzzle/],
    [{ body: '{"solution":"watch","print_date":"2030-01-01"}' }, 1, /not that puzzle/],
  ])('gives up on trouble %#', async (trouble, tries, message) => {
    const { url, asked } = await serve(() => trouble);
    await expect(download(url, 1)).rejects.toThrow(message);
    expect(asked).toHaveLength(tries);
  });
});

describe('the record', () => {
  it('resumes an update, and never asks for a current date, even a day ahead of the rest of the world', async () => {
    const last = lastFinishedDate(new Date());
    const dated = {};
    for (let date = FIRST_PUZZLE; date <= addDays(last, -6); date = addDays(date, 1)) dated[date] = 'cigar';
    const home = newHome({ 'record.json': JSON.stringify({ version: 1, dated, undated: [] }) });
    let isBroken = true;
    const { url, asked } = await serve((date) =>
      isBroken && date === addDays(last, -5) ? { status: 403 } : undefined,
    );
    const update = () =>
      runProcess(`history update --record record.json --base-url ${url}`, {
        home,
        env: { TZ: 'Pacific/Kiritimati' },
      });

    expect(await update()).toMatchObject({
      status: 3,
      err: expect.stringContaining('kept'),
    });
    isBroken = false;
    expect(await update()).toMatchObject({
      status: 0,
      out: expect.stringMatching(/^\D*[1-3] answer/),
    });
    expect(asked.filter((date) => date === last)).toHaveLength(1);
    expect(asked.filter((date) => date > lastFinishedDate(new Date()))).toEqual([]);
  });

  it('imports into the data folder, is used, and can be switched off', async () => {
    const home = newHome({ 'past.csv': 'Word;Date\nWATCH;13.03.2024\n', 'other.csv': '2024-03-13,patch' });
    expect((await run('history import past.csv', { home })).out).toMatch(/^\D*1 answer/);
    expect(await json('history show', { home })).toMatchObject({
      count: 1,
      last: '2024-03-13',
      path: expect.stringContaining(home.folder),
    });
    const likeliest = async (flags) =>
      (await json(`suggest match:-gggg ${flags}`, { home })).candidates[0].word;
    expect([
      await likeliest(''),
      await likeliest('--no-history'),
      await likeliest('--date 2024-03-13'),
    ]).toEqual(['patch', 'watch', 'watch']);
    expect(await run('history import other.csv', { home })).toMatchObject({
      status: 2,
      err: expect.stringMatching(/nothing.*changed/i),
    });
  });

  it('calls a file with future dates a schedule, and allows for gaps', async () => {
    const today = localDate(new Date());
    const home = newHome({ schedule: `${addDays(today, -1)} cigar\n2056-01-01 rebut` });
    const { out, err } = await run('history import schedule', { home });
    expect(err).toMatch(/\b1 date.*schedule.*--fresh/);
    expect(out).toMatch(/^\D*1 answer.*missing/);
    expect(out).not.toContain('up to date');
  });

  it('fetches afresh over a schedule that an earlier release took in', async () => {
    const last = lastFinishedDate(new Date());
    const dated = { [last]: 'cigar', '2056-01-01': 'rebut' };
    const home = newHome({ record: JSON.stringify({ version: 1, dated, undated: [] }) });
    expect((await run('history show --record record', { home })).err).toContain('schedule');
    const { url } = await serve((date) => (date < addDays(last, -5) ? { status: 403 } : undefined));
    await run(`history update --fresh --record record --base-url ${url}`, { home });
    const after = await json('history show --all --record record', { home });
    expect([after.dated[last], after.last]).toEqual(['watch', last]);
  });

  it('reports a damaged record, keeps it, and still solves', async () => {
    const damaged = '{"version":1,"dated":{"2024-03-';
    const home = newHome({ 'record.json': damaged, 'past.txt': 'cigar' });
    for (const command of ['import past.txt', 'update', 'show']) {
      expect(await run(`history ${command} --record record.json`, { home })).toMatchObject({
        status: 2,
        err: expect.stringContaining(PHRASE.leftAlone),
      });
    }
    expect(await run('guava:ggg-- --record record.json', { home })).toMatchObject({
      status: 0,
      err: expect.stringContaining('warning:'),
    });
    expect(readFileSync(join(home.folder, 'record.json'), 'utf8')).toBe(damaged);
  });
});

describe('the solver’s offer to fetch', () => {
  const yesterday = lastFinishedDate(new Date());
  function staleHome() {
    const dates = missingDates(NO_PAST, new Date()).slice(5);
    return newHome({
      record: JSON.stringify({
        version: 1,
        dated: Object.fromEntries(dates.map((date) => [date, 'cigar'])),
        undated: [],
      }),
    });
  }

  it('is made once, and taken only by its key', async () => {
    const { url, asked } = await serve();
    const settings = { home: staleHome(), env: { WORDLE_SOLVER_HISTORY_URL: url } };
    const { press, sees, screen } = openTerminal('--record record --time 0.1', settings);
    await sees(/[56] past answers/, LABEL.fetchKey);
    await press('match:-gggg\r', /watch/);
    await press(ctrl('n'), /\d,\d{3} likely words/);
    expect([screen().includes(LABEL.fetchKey), asked]).toEqual([false, []]);
    await press(ctrl('g'), /[Ff]etched\D+5\b/);
    await press('match:-gggg\r', new RegExp(`watch.*${yesterday}`));
  });

  it('is made by the prompt too, which plays on when the server fails', async () => {
    const { url } = await serve(() => ({ status: 403 }));
    const { err, out, status } = await run('--plain --time 0.1', {
      env: { WORDLE_SOLVER_HISTORY_URL: url },
      input: 'p\nmatch:-gggg\n',
    });
    expect(err.split(PHRASE.offerToFetch)).toHaveLength(2);
    expect([status, err, out]).toEqual([0, expect.stringContaining('403'), expect.stringContaining('watch')]);
  });
});
