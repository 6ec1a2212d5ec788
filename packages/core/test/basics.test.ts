import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { nodeBudget, NodeCounter } from '../src/base/task.ts';
import { errorOf, explainer, failureOf, orInputError, versioned } from '../src/index.ts';
import { rowsOf } from './support.ts';

describe('a versioned format', () => {
  const format = versioned(z.object({ words: z.array(z.string()) }), [
    ({ word }) => ({ text: word.toLowerCase() }),
    ({ text }) => ({ words: text.split(' ') }),
  ]);

  it('is written at the version after its last migration', () => {
    expect(format.stamp({ words: ['crane'] })).toEqual({ version: 3, words: ['crane'] });
  });

  it.each([
    '{"version":1,"word":"CRANE"}',
    '{"version":2,"text":"crane"}',
    '{"version":3,"words":["crane"]}',
  ])('opens %s', (json) => expect(format.parse('f', json)).toEqual({ words: ['crane'] }));

  it.each([
    ['{"version":4}', 'newer-format'],
    ['{"version":1}', 'damaged-format'],
    ['{"version":0,"words":[]}', 'damaged-format'],
    ['{"words":[]}', 'damaged-format'],
    ['{"version":3,"wo', 'damaged-format'],
  ])('refuses %s', (json, reason) => {
    expect(orInputError(() => format.parse('f', json)).details).toEqual({ reason, file: 'f' });
  });
});

it("an error keeps its details on the way out of a worker, and gets the front end's remedy", () => {
  const error = errorOf(structuredClone(failureOf(orInputError(() => rowsOf('crane:..Y..')))));
  expect(error).toMatchObject({ code: 'ambiguous', details: { notations: ['colors', 'yes'] } });
  expect(explainer({ 'unclear-notation': 'Do this.' })(error)).toBe(`${error.message} Do this.`);
  expect(explainer({})(error)).toBe(error.message);
});

it('charges a task only for its own nodes', () => {
  const counter = new NodeCounter();
  function* spend(nodes) {
    const budget = nodeBudget(counter, 100);
    for (let i = 0; i < 3; i++) yield void (counter.nodes += nodes);
    return budget();
  }
  const [one, other] = [counter.isolated(spend(1)), counter.isolated(spend(10))];
  for (let i = 0; i < 3; i++) for (const task of [one, other]) task.next();
  expect([one.next().value, other.next().value]).toEqual([0.03, 0.3]);
});
