import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { formatList, t } from '../src/index.ts';

const ROOT = join(import.meta.dirname, '../../..');

function callsIn(file) {
  const calls = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 't')
      calls.push(node.arguments);
    ts.forEachChild(node, visit);
  };
  const text = readFileSync(file, 'utf8');
  if (/\bt\(/.test(text)) visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return calls;
}

/** Literal text has the type 0, and the # of a plural the type 7. */
const placeholdersIn = (parts) =>
  parts.flatMap(({ type, value, options = {} }) => [
    ...([0, 7].includes(type) ? [] : [value]),
    ...Object.values(options).flatMap((option) => placeholdersIn(option.value)),
  ]);

it('every message is a literal that parses, and is given exactly its placeholders', () => {
  const calls = ['packages/core/src', 'apps/tui/src', 'apps/web/src']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((f) => join(ROOT, folder, f)),
    )
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => callsIn(file).map((call) => [file, ...call]));
  expect(calls).not.toEqual([]);
  for (const [file, message, values] of calls) {
    expect(ts.isStringLiteralLike(message), file).toBe(true);
    const parts = new IntlMessageFormat(message.text, 'en', undefined, { ignoreTag: true }).getAst();
    const given = values?.properties.map(({ name }) => name.text) ?? [];
    expect(new Set(given), message.text).toEqual(new Set(placeholdersIn(parts)));
  }
});

it('plurals, numbers and lists follow the language, and a value stays text', () => {
  const left = (count) => t('{count, plural, one {# word} other {# words}}', { count });
  expect([left(1), left(1234), formatList(['A', 'B', 'C'])]).toEqual(['1 word', '1,234 words', 'A, B and C']);
  expect(t('{name} won', { name: '<b>{x}' })).toBe('<b>{x} won');
});
