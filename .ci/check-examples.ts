// Runs the bot and the page of docs/library.md, in a working directory where the packed package is installed.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { build, createServer } from 'vite';
import { launchChromium } from '../apps/web/scripts/chromium.ts';
import { serveStatic } from '../apps/web/scripts/static-server.ts';

const run = (command: string): string =>
  execSync(command, { encoding: 'utf8', stdio: 'pipe', timeout: 60_000 });

// An example's first line is a comment with its file's name.
const docs = readFileSync(new URL('../docs/library.md', import.meta.url), 'utf8');
for (const [, code, name] of docs.matchAll(/```\w+\n((?:\/\/|#|<!--) (\w+\.\w+)\b[^]*?)```/g))
  writeFileSync(name, code);

function checkBot(): void {
  const comments = readFileSync('bot.js', 'utf8').matchAll(/console\.log\(.*\/\/ (.*)/g);
  const promised = [...comments].map(([, line]) => `${line}\n`).join('');
  assert.equal(run('node bot.js'), promised);
  assert.equal(run('node server/bot.js'), promised);
  assert.match(
    run('esbuild bot.js --bundle --platform=node --format=esm --outdir=bare && node bare/bot.js'),
    /dataUrl/,
  );

  const program = `import { createAsyncSolver } from 'wordle-solver';
    createAsyncSolver({ dataUrl: process.argv[2] }).solve('hound').then(console.log);`;
  writeFileSync('program.js', program);
  run('esbuild program.js --bundle --platform=node --outfile=program.cjs');
  assert.throws(() => run('node program.cjs'), /InputError: .*dataUrl/);
  assert.match(run('node program.cjs server/data'), /'hound'/);
}

async function checkPage(name: string, page: Page, url: string): Promise<void> {
  const downloads = new Set<string>();
  page.on('request', (request) => request.url().startsWith('http') && downloads.add(request.url()));
  await page.goto(url);
  await page.fill('input', 'crane:-----');
  await page.fill('input', 'crane:---g- moist:-g---');
  await page.locator('output', { hasText: /^wharf( \w+){4}$/ }).waitFor();
  const data = [...downloads].flatMap((each) => /[a-z-]+-\d+(?=.*\.msgpack)/.exec(basename(each)) ?? []);
  assert.deepEqual(data.sort(), ['book-original-5', 'index-5']);

  const bodies = await Promise.all([...downloads].map(async (each) => (await page.request.get(each)).body()));
  const kilobytes = (files: Buffer[]): number => Math.round(Buffer.concat(files).length / 1000);
  const isData = [...downloads].map((each) => each.includes('.msgpack'));
  const sizes = [false, true].map((wanted) => {
    const files = bodies.filter((_, i) => isData[i] === wanted);
    return `${kilobytes(files)} kB of ${wanted ? 'data' : 'code'} (${kilobytes(files.map((file) => gzipSync(file)))} gzipped)`;
  });
  console.log(`The page with ${name} downloads ${sizes.join(' and ')}.`);
}

/** What the example leaves out, in a bundle that is not an ES module. */
async function checkOptions(page: Page, url: string): Promise<void> {
  const script = `import { createAsyncSolver, createSolver } from 'wordle-solver';
    const messageOf = async (call) => { try { await call(); } catch (error) { return error.message; } };
    globalThis.outcome = async () => {
      const solver = createAsyncSolver({ list: 'original', noBook: true, threads: 2, dataUrl: 'data' });
      const controller = new AbortController();
      const how = { time: 'exact', signal: controller.signal, onProgress: () => controller.abort(Error('Enough.')) };
      return [
        await messageOf(() => solver.suggest([], how)),
        (await solver.evaluate({ opener: 'salet' })).totalGuesses,
        (await solver.readChat('Ana: Wordle 998 2/6')).leaderboard[0].name,
        await messageOf(() => createAsyncSolver({ dataUrl: 'nowhere' }).suggest()),
        await messageOf(() => createAsyncSolver()),
        await messageOf(() => createSolver()),
      ].join('\\n');
    };`;
  writeFileSync('options.js', script);
  await page.goto(url);
  await page.addScriptTag({ content: run('esbuild options.js --bundle --minify') });
  assert.match(
    await page.evaluate<string>('outcome()'),
    /^Enough.\n7920\nAna\n.*nowhere\/index-5.*404.*dataUrl.*\n.*dataUrl.*\n.*only in Node/,
  );
}

run('bash -e build.sh && touch site/404.html');
checkBot();

await build({ base: '/wordle/', logLevel: 'error' });
writeFileSync('dist/404.html', '');
const [site, built, dev, browser] = await Promise.all([
  serveStatic('site', '/wordle'),
  serveStatic('dist', '/wordle'),
  createServer({ logLevel: 'error', server: { host: '127.0.0.1' } }).then((server) => server.listen()),
  launchChromium(),
]);
await checkPage('esbuild', await browser.newPage(), site.url);
await checkPage('Vite', await browser.newPage(), built.url);
await checkPage("Vite's development server", await browser.newPage(), dev.resolvedUrls!.local[0]);
await checkOptions(await browser.newPage(), site.url);
await Promise.all([site, built, dev, browser].map((each) => each.close()));
