import { Engine, ownStrategy, withEveryday, type Ask, type Result } from '@wordle-solver/core';
import { badOption, DEFAULT_EFFORT, finish, localDate, type Effort } from '@wordle-solver/core/base';
import { gridRequest } from '@wordle-solver/core/features/group';
import { shareSummary } from '@wordle-solver/core/features/review';
import { describeCut } from '@wordle-solver/core/features/screenshot';
import type { Notation, Setup, ValueName, Values } from '@wordle-solver/core/game';
import {
  formatFeedback,
  formatFeedbackOf,
  gridOf,
  OPTION_NAMES,
  parseRows,
  parseShare,
  parseWords,
  readValue,
  setupOf,
  shapeOf,
} from '@wordle-solver/core/game';
import { requireOrdinary, withSpellings, type Row } from '@wordle-solver/core/rules';
import { askHints, spellingsRequest } from '@wordle-solver/core/session';
import { nodeHost } from '../platform/host.ts';
import { fieldsOf, linesOf, pixelsOf, textOf } from './checks.ts';
import {
  publicAdvice,
  publicAssessment,
  publicHints,
  publicOpeners,
  publicReview,
  publicRow,
  publicSheet,
} from './results.ts';
import type { Attempts, FileContents, Solver, SolverOptions, SuggestOptions } from './solver.ts';

const SOLVER_OPTIONS = [...OPTION_NAMES.filter((name) => name !== 'dict'), 'words'];

/** An engine with the caller's files and strategy, and the words loaded, so that bad options show at once. */
function openEngine(settings: SolverOptions): { ask: Ask; setup: Setup } {
  const { strategy } = fieldsOf(settings, SOLVER_OPTIONS, 'the options');
  const isOwn = typeof strategy === 'function';
  const engine = new Engine({ ...nodeHost(), strategy: isOwn ? ownStrategy(strategy) : undefined });
  const ask: Ask = (request) => finish(engine.run(request));
  const give = (name: string, contents: FileContents | undefined): string | undefined => {
    if (contents === undefined || contents === null) return undefined;
    engine.giveFile(
      name,
      contents instanceof Uint8Array ? contents : Buffer.from(linesOf(contents, name).join('\n')),
    );
    return name;
  };
  const dict = give('words', settings.words);
  const files = { dict, allowed: give('allowed', settings.allowed), past: give('past', settings.past) };
  const options = {
    ...settings,
    ...files,
    strategy: isOwn ? undefined : strategy,
    date: settings.date ?? localDate(new Date()),
    puzzle: settings.puzzle?.toString(),
  };
  const usualLength = (): number | undefined =>
    dict ? ask({ kind: 'inspectWords', setup: setupOf(options), file: dict }).length : undefined;
  const setup = setupOf({ ...options, length: settings.length ?? usualLength() });

  if (isOwn) requireOrdinary(setup.game, 'A strategy of your own');
  ask({ kind: 'load', setup });
  return { ask, setup };
}

const optionsIn = <T extends object>(given: T, ...known: (keyof T & string)[]): T =>
  fieldsOf(given, known, 'the options');

const ifGiven = <Name extends ValueName>(name: Name, value: unknown): Values[Name] | undefined =>
  value === undefined ? undefined : readValue(name, value);

const effortOf = (time: SuggestOptions['time'] = DEFAULT_EFFORT): Effort =>
  time === 'exact' ? time : readValue('seconds', time);

/** A solver keeps its words loaded, so reuse it. */
export function createSolver(settings: SolverOptions = {}): Solver {
  const { ask, setup } = openEngine(settings);
  const shape = shapeOf(setup.game);
  const request = spellingsRequest(setup.game);
  const spellings = request ? ask(request).of : {};
  const alphabet = withSpellings(shape.alphabet, () => spellings);

  const rowsOf = (attempts?: Attempts, notation?: Notation): readonly Row[] =>
    parseRows(linesOf(attempts ?? [], 'the attempts').join(' '), {
      ...shape,
      notation: notation && readValue('notation', notation),
    }).rows;
  const wordsOf = (words: unknown, what: string): string[] =>
    parseWords(linesOf(words, what).join(' '), alphabet, shape.length);
  const openerOf = (opener = setup.preferences.opener): string | undefined =>
    opener ? textOf(opener, 'the opener') : undefined;
  const review = (guesses: readonly string[], answer?: string | readonly string[]): Result<'review'> =>
    ask({
      kind: 'review',
      setup,
      guesses: linesOf(guesses, 'the guesses'),
      answers: (answer ?? undefined) === undefined ? undefined : wordsOf(answer, 'the answer'),
    });

  return {
    suggest(attempts, how = {}) {
      const { count = 5, time, notation, refused } = optionsIn(how, 'count', 'time', 'notation', 'refused');
      const rows = rowsOf(attempts, notation);
      const game = { setup, rows, refused: wordsOf(refused ?? [], 'the refused words') };
      const search = { count: readValue('count', count), effort: effortOf(time) };
      const ranking = ask({ kind: 'rank', ...game, ...search });
      return publicAdvice(ask({ kind: 'summary', ...game, shown: Infinity }), ranking, alphabet);
    },
    buckets(word, attempts, how = {}) {
      const { board = 0 } = optionsIn(how, 'board');
      const split = ask({ kind: 'buckets', setup, rows: rowsOf(attempts), word: textOf(word, 'the word') })
        .boards[board];
      if (!Array.isArray(split)) throw badOption(`The boards are 0 to ${shape.boards - 1}.`);
      return split.map(({ feedback, examples, ...sizes }) => ({
        feedback: formatFeedback(feedback),
        ...sizes,
        words: examples,
      }));
    },
    rate(word, attempts, how = {}) {
      const { time, notation } = optionsIn(how, 'time', 'notation');
      const rows = rowsOf(attempts, notation);
      const question = { setup, rows, word: textOf(word, 'the word'), effort: effortOf(time) };
      return publicAssessment(ask({ kind: 'assess', ...question }), alphabet);
    },
    hint(attempts, how = {}) {
      const { level, idea } = optionsIn(how, 'level', 'idea');
      const game = {
        setup: settings.everyday === false ? setup : withEveryday(setup, true),
        rows: rowsOf(attempts),
      };
      const word = idea && textOf(idea, 'the idea');
      const asked = { level: ifGiven('hintLevel', level), idea: word, effort: DEFAULT_EFFORT };
      return publicHints(askHints(ask, game, asked, alphabet).levels);
    },
    openers(openings, how = {}) {
      const { exact, seed } = optionsIn(how, 'exact', 'seed');
      const question = { openers: linesOf(openings, 'the openings'), exact, seed: ifGiven('seed', seed) };
      return publicOpeners(ask({ kind: 'rateOpeners', setup, ...question }), alphabet);
    },
    bestOpenings(how = {}) {
      const { words = 2, count = 10, seed } = optionsIn(how, 'words', 'count', 'seed');
      const sizes = { words: readValue('openingWords', words), count: readValue('count', count) };
      return publicOpeners(
        ask({ kind: 'bestOpenings', setup, ...sizes, seed: ifGiven('seed', seed) }),
        alphabet,
      );
    },
    cheatSheet(how = {}) {
      const { opener, depth = 2, exact } = optionsIn(how, 'opener', 'depth', 'exact');
      const question = { rows: [], opener: openerOf(opener), depth: readValue('depth', depth), exact };
      return publicSheet(ask({ kind: 'cheatSheet', setup, ...question }));
    },
    solve(answer) {
      const game = { answers: wordsOf(answer, 'the answer'), guesses: [], opener: openerOf() };
      return ask({ kind: 'solve', setup, ...game }).rows.map(({ guess }) => guess);
    },
    evaluate(how = {}) {
      const { strategy, ...rest } = optionsIn(how, 'opener', 'strategy', 'exact', 'sample');
      if (strategy !== undefined) return createSolver({ ...settings, strategy }).evaluate(rest);
      const { opener, exact, sample } = rest;
      const { size, seed = 0 } = sample ? fieldsOf(sample, ['size', 'seed'], 'the sample') : {};
      const drawn = sample && { size: readValue('sampleSize', size), seed: readValue('seed', seed) };
      return ask({ kind: 'evaluate', setup, rows: [], opener: openerOf(opener), exact, sample: drawn });
    },
    review: ((guesses, answer) => publicReview(review(guesses, answer), alphabet)) as Solver['review'],
    share: (guesses, answer) => shareSummary(review(guesses, answer), setup),
    readShare(text, answer) {
      const shared = parseShare(textOf(text, 'the result'), alphabet);
      const word = answer === undefined ? undefined : textOf(answer, 'the answer');
      const inferred = word === undefined ? undefined : ask(gridRequest(setup, [gridOf(shared)], word));
      const { puzzle, hard, lost, rows } = shared;
      const read = rows.map((row, i) => ({ feedback: formatFeedbackOf(row), ...inferred?.grids[0][i] }));
      return { puzzle, hard, lost, rows: read };
    },
    find(query) {
      fieldsOf(query, ['pattern', 'has', 'not', 'notAt'], 'the query');
      for (const [name, text] of Object.entries(query)) textOf(text ?? '', name);
      return ask({ kind: 'find', setup, query, shown: Infinity });
    },
    read(pixels) {
      const reading = ask({ kind: 'inspectPicture', setup, pixels: pixelsOf(pixels) });
      return { rows: reading.rows.map(publicRow), notes: describeCut(reading) };
    },
  };
}
