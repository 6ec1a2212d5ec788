// The service worker, which lets the site work offline after one visit.
import { NetworkOnly, Serwist, type PrecacheEntry, type SerwistPlugin } from 'serwist';
import { receivePicture, SHARE_TARGET } from './shared-picture.ts';

/** Set by the build. */
declare const PRECACHED: PrecacheEntry[];

/**
 * Next takes a page's data only as plain text. Given another type, it loads the page from the response's address,
 * and that of a cached response has no query.
 */
const asPlainText: SerwistPlugin = {
  handlerWillRespond: async ({ request, response }) =>
    response.ok && new URL(request.url).pathname.endsWith('.txt')
      ? new Response(response.body, { headers: { 'Content-Type': 'text/plain' } })
      : response,
};

new Serwist({
  precacheEntries: PRECACHED,
  precacheOptions: {
    // The query holds the game, and never picks a file.
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
    concurrency: 4,
    plugins: [asPlainText],
  },
  runtimeCaching: [
    {
      method: 'POST',
      matcher: ({ url }) => url.pathname.endsWith(`/${SHARE_TARGET}`),
      handler: ({ request }) => receivePicture(request),
    },
    { matcher: ({ request }) => request.mode === 'navigate', handler: new NetworkOnly() },
  ],
  fallbacks: { entries: [{ url: '404.html', matcher: ({ request }) => request.mode === 'navigate' }] },
  skipWaiting: true,
  clientsClaim: true,
  disableDevLogs: true,
}).addEventListeners();
