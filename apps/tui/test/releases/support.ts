import { cpSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { newHome } from '../support.ts';

export const RELEASES = [1, 2];

export const placeOf = (release, name) => new URL(`../release-${release}/${name}`, import.meta.url);
export const pinned = (release, name) => readFileSync(placeOf(release, name), 'utf8');

/** A home that holds a release's inputs and the files that it stored, laid over those of the releases before it. */
export function homeOf(release) {
  const home = newHome();
  for (const each of RELEASES.filter((each) => each <= release))
    for (const folder of ['inputs', 'stored'])
      cpSync(placeOf(each, folder), home.folder, { recursive: true });
  return home;
}

/** The rows of a CSV table, each keyed by the headings. */
export const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

/** Every path in a JSON value with its type, such as `suggestions[].word: string`. */
export function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => fieldsOf(item, `${path}[]`)))];
  if (value === null || typeof value !== 'object')
    return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : fieldsOf(item, path ? `${path}.${key}` : key),
  );
}
