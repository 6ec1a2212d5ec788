// What the build knows about this copy of the site.
export const ORIGIN = process.env.NEXT_PUBLIC_ORIGIN ?? '';
export const HAS_HOSTED_PAST = process.env.NEXT_PUBLIC_HAS_HOSTED_PAST === 'true';

export const pathTo = (file: string): string => `${process.env.NEXT_PUBLIC_BASE_PATH ?? ''}/${file}`;

export const ENGINE_PATH = pathTo(process.env.NEXT_PUBLIC_ENGINE_FILE ?? '');

/** A whole address to share. */
export const addressOf = (page: string, query: string): string => `${location.origin}${pathTo(page)}${query}`;

/** The past answers that a host bakes in. It changes daily, so its name stays and its format has a version. */
export const HOSTED_PAST_FILE = 'past-answers.json';

/** A hash of all the catalogues, so that an edited catalogue gets a new URL. */
export const CATALOGUES_VERSION = process.env.NEXT_PUBLIC_CATALOGUES_VERSION ?? '';
