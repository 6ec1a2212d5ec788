import { findDate, t, tooLarge } from '../../base/index.ts';
import { isLetters } from '../../rules/index.ts';
import { checkCount, SAMPLE_ROWS, type Cell, type FileTable, type TableRow } from './table.ts';
import { parseJson } from './text-file.ts';

const MAX_CONTAINERS = 1_000_000;
const MAX_VALUES = 2_500_000;
const DEEPEST = 20;
const MAX_FIELDS = 100;

/** Matches the name of a column or field that holds the words, such as `answer` or `daily_word`. */
export const WORD_HEADING = /^(?:\w+[ _])?(?:word|wordlist|answer|solution|guess)e?s?$/i;

export const isJson = (text: string): boolean => /^\s*(\[\s*["[{\]]|\{)/.test(text);

export function readJson(name: string, text: string): unknown {
  checkCount(name, text, '[{', MAX_CONTAINERS, 'containers');
  checkCount(name, text, ',', MAX_VALUES, 'values');
  return parseJson(name, text);
}

/** The break between two values of JSON Lines. Plain JSON never has one, as it would need a comma. */
const BETWEEN_VALUES = /([}\]])[ \t\r]*\n\s*(?=[{[])/g;

/** Reads JSON Lines as the array of its values, and plain JSON as it is. */
export function readJsonOrLines(name: string, text: string): unknown {
  const joined = text.replace(BETWEEN_VALUES, '$1,');
  return readJson(name, joined === text ? text : `[${joined}]`);
}

const isCell = (value: unknown): value is Cell => typeof value === 'string' || typeof value === 'number';
const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** The scalar fields of an object and of the objects nested in it, as [name, value] pairs. */
function cellsIn(value: object, depth = 0): [string, Cell][] {
  return Object.entries(value)
    .slice(0, MAX_FIELDS)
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
        if (!fields.includes(field) && fields.length < MAX_FIELDS) fields.push(field);
        cells[fields.indexOf(field)] ??= cell;
      }
      row(Array.from(cells, (cell) => cell ?? ''));
    };
    /** @param key The value's name in its parent object, or `''` in an array. */
    function enter(value: unknown, key: string | undefined, depth: number): void {
      if (depth > DEEPEST)
        throw tooLarge(t('{name} is nested more than {most} deep.', { name, most: DEEPEST }));
      if (!isNested(value)) return row([String(value)]);
      if (Array.isArray(value)) {
        const isRowOfCells = key === '' && value.length < MAX_FIELDS && value.every(isCell);
        const isTuple = isRowOfCells && !value.every((item) => isLetters(String(item)));
        return isTuple ? row(value) : value.forEach((item) => enter(item, '', depth + 1));
      }
      const object = value as Record<string, unknown>;
      const keys = Object.keys(object);
      const isFlat = !keys.some((field) => isNested(object[field]));
      const namesWord =
        keys.length < MAX_FIELDS &&
        keys.some((field) => WORD_HEADING.test(field) && typeof object[field] === 'string');
      const isItem =
        key === ''
          ? !keys.some((field) => Array.isArray(object[field])) &&
            !(isFlat && keys.length > 0 && keys.every(findDate))
          : isFlat && /\d/.test(key ?? '') && !/\d/.test(keys.join());
      if (namesWord || isItem)
        return record([...(key ? [['key', key] satisfies [string, Cell]] : []), ...cellsIn(object)]);
      // A flat object is a map, with one row for each entry. In any other object, scalar fields are only metadata.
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
