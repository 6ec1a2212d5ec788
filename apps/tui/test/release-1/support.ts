import { cpSync, readFileSync } from 'node:fs';
import { newHome } from '../support.ts';

export const pinned = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** A home that holds the inputs, and the files that release 1 stored. */
export function homeOfRelease1() {
  const home = newHome();
  for (const folder of ['inputs', 'stored'])
    cpSync(new URL(folder, import.meta.url), home.folder, { recursive: true });
  return home;
}

/** Every path in a JSON value with its type, such as `suggestions[].word: string`. */
export function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => fieldsOf(item, `${path}[]`)))];
  if (value === null || typeof value !== 'object')
    return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : fieldsOf(item, path ? `${path}.${key}` : key),
  );
}
