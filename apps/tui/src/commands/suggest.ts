import type { Suggestion } from '@wordle-solver/core';
import { compact } from '@wordle-solver/core/base';
import {
  describeFigures,
  describePastInUse,
  describeWarning,
  fitsNoWord,
  type Assessment,
} from '@wordle-solver/core/features/advice';
import { formatRow, type Setup } from '@wordle-solver/core/game';
import { describeObjection, type Alphabet, type Row } from '@wordle-solver/core/rules';
import { publicAdvice, publicAssessment, publicRow } from '../library/results.ts';
import { EXIT, note, print, printJson, printNotes } from '../text/output.ts';
import { boardLines, knowledgeLines, rankingLines } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

const CANDIDATES_PRINTED = 24;

function ideaLines(idea: Assessment, best: Suggestion | undefined, alphabet: Alphabet): string[] {
  const figures = (idea.figures && describeFigures(idea.figures)) ?? `${idea.bucketCount} groups`;
  return compact([`${alphabet.display(idea.word)}: ${figures}`, describeWarning(idea, best, alphabet)]);
}

export function suggest(context: CommandContext, attempts: string[]): void {
  const { setup, rows } = context.game(attempts);
  advise(context, setup, rows);
}

export function advise(context: CommandContext, setup: Setup, rows: readonly Row[]): void {
  const { flags, effort, alphabet } = context;
  const game = { setup, rows, refused: context.words(flags.refused, setup.game.length) };
  const shown = flags.json ? Infinity : CANDIDATES_PRINTED;
  const summary = context.ask({ kind: 'summary', ...game, shown });
  const ranking = context.ask({ kind: 'rank', ...game, count: flags.numSuggestions ?? 5, effort });
  const best = ranking.suggestions.at(0);
  const idea =
    flags.idea !== undefined && best
      ? context.ask({ kind: 'assess', ...game, word: flags.idea, effort })
      : undefined;
  printNotes(summary.objections.map((each) => describeObjection(each, alphabet)));
  if (summary.boards.some(({ unaccentedCount }) => unaccentedCount))
    note('note: --alphabet ignores accents as a game does.');
  if (summary.boards.some(fitsNoWord)) process.exitCode = EXIT.noWordFits;
  if (flags.json)
    return printJson({
      ...publicAdvice(summary, ranking, alphabet),
      idea: idea && publicAssessment(idea, alphabet),
    });

  note(describePastInUse(summary, setup));
  const sections = [
    summary.rowScores?.map((score, row) => `${alphabet.display(rows[row].guess)} scored ${score}`),
    boardLines(summary, alphabet, rows.length === 0 ? 0 : CANDIDATES_PRINTED),
    flags.known ? knowledgeLines(rows, summary, setup) : [],
    rankingLines(ranking, summary, setup, alphabet),
    idea && ideaLines(idea, best, alphabet),
  ];
  print(sections.flatMap((lines) => (lines?.length ? [lines.join('\n')] : [])).join('\n\n'));
}

export async function read(context: CommandContext, [path]: string[]): Promise<void> {
  const rows = await context.readScreenshot(path);
  if (context.flags.json) printJson({ rows: rows.map(publicRow) });
  else print(rows.map(formatRow));
}
