import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { formatList, t } from '../src/index.ts';

const ROOT = join(import.meta.dirname, '../../..');
const CATALOGUES = join(ROOT, 'apps/web/messages');

function callsInFile(file) {
  const calls = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && ['t', 'defineMessage'].includes(node.expression.text))
      calls.push([file, ...node.arguments]);
    ts.forEachChild(node, visit);
  };
  const text = readFileSync(file, 'utf8');
  if (/\b(t|defineMessage)\(/.test(text)) visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return calls;
}

const callsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => callsInFile(join(ROOT, folder, name)));

const flatten = (parts) =>
  parts.flatMap((part) => [
    part,
    ...Object.values(part.options ?? {}).flatMap(({ value }) => flatten(value)),
  ]);
const partsOf = (message) =>
  flatten(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());

/** Literal text has the type 0, and the # of a plural the type 7. */
const placeholdersIn = (message) =>
  new Set(partsOf(message).flatMap(({ type, value }) => ([0, 7].includes(type) ? [] : value)));
const textOf = (message) =>
  partsOf(message)
    .flatMap(({ type, value }) => (type === 0 ? value : []))
    .join(' ');

const siteCalls = ['packages/core/src', 'apps/web/src'].flatMap(callsIn);
const siteMessages = new Set(siteCalls.map(([, message]) => message.text));
const catalogueIn = (name) => JSON.parse(readFileSync(join(CATALOGUES, name), 'utf8'));
const english = catalogueIn('en.json');

it('every message is a literal that parses, and is given exactly its placeholders', () => {
  expect(siteCalls).not.toEqual([]);
  for (const [file, message, values] of [...siteCalls, ...callsIn('apps/tui/src')]) {
    expect(ts.isStringLiteralLike(message), file).toBe(true);
    const given = values?.properties.map(({ name }) => name.text) ?? [];
    expect(new Set(given), message.text).toEqual(placeholdersIn(message.text));
  }
});

describe.each(readdirSync(CATALOGUES))('%s', (name) => {
  const { messages, equations } = catalogueIn(name);
  const isEnglish = name === 'en.json';

  it('lacks no message', () => {
    const needed = isEnglish ? [] : [...siteMessages];
    expect(needed.filter((message) => !messages[message])).toEqual([]);
  });

  it('says how Nerdle puts every message about words, letters or their colours', () => {
    // In English, a message that is right for Nerdle too, such as one about word files, stands for itself.
    const needed = [...siteMessages]
      .filter((message) => /\b(words?|letters?|yellow|grey)\b/i.test(textOf(message)))
      .filter((message) => isEnglish || english.equations[message] !== message);
    expect(needed.filter((message) => !equations[message])).toEqual([]);
  });

  it('has no unused message', () => {
    expect(
      Object.keys({ ...messages, ...equations }).filter((message) => !siteMessages.has(message)),
    ).toEqual([]);
  });

  it('has translations that parse, with the placeholders of the English', () => {
    for (const [message, translation] of [messages, equations].flatMap(Object.entries))
      expect(placeholdersIn(translation), translation).toEqual(placeholdersIn(message));
  });
});

it('plurals, numbers and lists follow the language, and a value stays text', () => {
  const left = (count) => t('{count, plural, one {# word} other {# words}}', { count });
  expect([left(1), left(1234), formatList(['A', 'B', 'C'])]).toEqual(['1 word', '1,234 words', 'A, B and C']);
  expect(t('{name} won', { name: '<b>{x}' })).toBe('<b>{x} won');
});
