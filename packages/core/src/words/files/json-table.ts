import { InputError } from '../../base/errors.ts';
import { isLetters } from '../../rules/word.ts';
import { checkCount, SAMPLE_ROWS, type Cell, type FileTable, type TableRow } from './table.ts';
import { parseJson } from './text-file.ts';

const MOST_CONTAINERS = 1_000_000;
const MOST_VALUES = 2_500_000;
const DEEPEST = 20;
const MOST_FIELDS = 100;

/** The heading or field that holds the word, where a file names it. */
export const WORD_HEADING = /^(?:\w+[ _])?(?:word|wordlist|answer|solution|guess)e?s?$/i;

export const isJson = (text: string): boolean => /^\s*(\[\s*["[{\]]|\{)/.test(text);

export function readJson(name: string, text: string): unknown {
  checkCount(name, text, '[{', MOST_CONTAINERS, 'arrays and objects');
  checkCount(name, text, ',', MOST_VALUES, 'values');
  return parseJson(name, text);
}

const isCell = (value: unknown): value is Cell => typeof value === 'string' || typeof value === 'number';
const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** The cells of an object and of the objects in it, by the name of their field. */
function cellsIn(value: object, depth = 0): [string, Cell][] {
  return Object.entries(value)
    .slice(0, MOST_FIELDS)
    .flatMap(([field, item]): [string, Cell][] => {
      if (isCell(item)) return [[field, item]];
      return isNested(item) && !Array.isArray(item) && depth < 2 ? cellsIn(item, depth + 1) : [];
    });
}

/** Finds the rows in JSON of any nesting: words in arrays, tuples, objects with any field names, and maps. */
export function jsonTable(name: string, json: unknown): FileTable {
  const fields: string[] = [];
  function walk(visit: (row: TableRow) => void): void {
    let line = 0;
    const row = (cells: readonly Cell[]): void => visit({ line: ++line, cells });
    const record = (named: readonly [string, Cell][]): void => {
      const cells: Cell[] = [];
      for (const [field, cell] of named) {
        if (!fields.includes(field) && fields.length < MOST_FIELDS) fields.push(field);
        cells[fields.indexOf(field)] ??= cell;
      }
      row(Array.from(cells, (cell) => cell ?? ''));
    };
    /** @param key Its name in the object around it, or `''` in an array. */
    function enter(value: unknown, key: string | undefined, depth: number): void {
      if (depth > DEEPEST) throw new InputError('too-large', `${name} is nested more than ${DEEPEST} deep.`);
      if (!isNested(value)) return row([String(value)]);
      if (Array.isArray(value)) {
        const isTuple =
          key === '' &&
          value.length < MOST_FIELDS &&
          value.every(isCell) &&
          !value.every((item) => isLetters(String(item)));
        return isTuple ? row(value) : value.forEach((item) => enter(item, '', depth + 1));
      }
      const object = value as Record<string, unknown>;
      const keys = Object.keys(object);
      const isFlat = !keys.some((field) => isNested(object[field]));
      const namesWord =
        keys.length < MOST_FIELDS &&
        keys.some((field) => WORD_HEADING.test(field) && typeof object[field] === 'string');
      const isItem =
        key === ''
          ? !keys.some((field) => Array.isArray(object[field]))
          : isFlat && /\d/.test(key ?? '') && !/\d/.test(keys.join());
      if (namesWord || isItem)
        return record([...(key ? [['key', key] satisfies [string, Cell]] : []), ...cellsIn(object)]);
      // A map has a row in each entry. Beside lists, lone values only describe the file.
      for (const field of keys) {
        const item = object[field];
        if (isNested(item)) enter(item, field, depth + 1);
        else if (isFlat) row(isCell(item) ? [field, item] : [field]);
      }
    }
    enter(json, undefined, 0);
  }
  const sample: TableRow[] = [];
  walk((row) => sample.length < SAMPLE_ROWS && sample.push(row));
  return { sample, fields, walk };
}
