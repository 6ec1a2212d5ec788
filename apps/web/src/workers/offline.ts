// The service worker, which lets the site work offline after one visit.
import { NetworkFirst, Serwist } from 'serwist';
import type { PrecacheEntry } from 'serwist';
import { HOSTED_PAST_FILE } from './file-names.ts';

declare const self: ServiceWorkerGlobalScope;
/** Set by the build. */
declare const PRECACHED: PrecacheEntry[];
declare const HAS_HOSTED_PAST: boolean;

const pastUrl = new URL(HOSTED_PAST_FILE, self.location.href).href;
// Past answers change daily, so the kept copy serves only when the network does not.
const past = new NetworkFirst({
  cacheName: `wordle-solver-past-${self.registration.scope}`,
  networkTimeoutSeconds: 2,
});

const serwist = new Serwist({
  precacheEntries: PRECACHED,
  // The query holds the game, and never picks a file.
  precacheOptions: { ignoreURLParametersMatching: [/./], concurrency: 4 },
  runtimeCaching: [{ matcher: ({ url }) => url.href === pastUrl, handler: past }],
  skipWaiting: true,
  clientsClaim: true,
  disableDevLogs: true,
});

if (HAS_HOSTED_PAST) {
  self.addEventListener('install', (event) =>
    event.waitUntil(past.handleAll({ event, request: pastUrl })[1]),
  );
}
serwist.addEventListeners();
