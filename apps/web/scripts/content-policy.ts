import { createHash } from 'node:crypto';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs;
const CHARSET = /<meta charSet="utf-8"\/>/i;

/** A static host cannot be relied on for headers, so each page carries its own policy, ahead of any script. */
export function withContentPolicy(html: string): string {
  if (!CHARSET.test(html)) throw new Error('The page has no charset tag to put the policy after.');
  const hashes = [...html.matchAll(INLINE_SCRIPT)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${[...new Set(hashes)].join(' ')}`,
    ...['style', 'font', 'img', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html.replace(
    CHARSET,
    (tag) => `${tag}<meta http-equiv="Content-Security-Policy" content="${policy}"/>`,
  );
}
