// A picture from the phone's share sheet waits here, between the service worker and the page that it opens.
export const SHARE_TARGET = 'share';

const CACHE = 'wordle-solver-shared';

export async function receivePicture(request: Request): Promise<Response> {
  const picture = (await request.formData().catch(() => undefined))?.get('picture');
  // A share without a picture leaves an empty file, so that the page can say so.
  await (await caches.open(CACHE)).put(request.url, new Response(picture instanceof File ? picture : null));
  return Response.redirect(new URL('.', request.url), 303);
}

/** Returns the waiting picture, and deletes it from the cache. */
export async function takeSharedPicture(targetPath: string): Promise<Blob | undefined> {
  const picture = await (await caches.match(targetPath, { cacheName: CACHE }))?.blob();
  if (!picture) return undefined;
  await caches.delete(CACHE);
  return picture;
}
