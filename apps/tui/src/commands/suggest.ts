import {
  attemptsOn,
  describeFigures,
  describeFreshness,
  describeKnowledge,
  describeWarning,
  displayWord,
  parseWords,
} from '@wordle-solver/core';
import type { GameOptions, Row, Survey } from '@wordle-solver/core';
import { adviceOf } from '../advice.ts';
import type { CommandContext } from './context.ts';
import { EXIT, note, print, printJson, table } from '../text/output.ts';
import { boardLines, fitsNoWord, rankingLines } from '../text/suggestions.ts';

const CANDIDATES_PRINTED = 24;

export function knowledgeLines(
  rows: readonly Row[],
  { boards, length }: GameOptions,
  { alphabet }: Survey,
): string[] {
  return Array.from({ length: boards }, (_, board) => [
    ...(boards > 1 ? [`Board ${board + 1}`] : []),
    ...table(describeKnowledge(attemptsOn(rows, board), alphabet, length), 'll'),
  ]).flat();
}

export function suggest(context: CommandContext, attempts: string[]): void {
  const { flags, effort } = context;
  const { options, rows } = context.game(attempts);
  const game = { options, rows, refused: parseWords(flags.refused?.join(' ') ?? '', options.length) };
  const survey = context.ask({ kind: 'survey', ...game, shown: flags.json ? Infinity : CANDIDATES_PRINTED });
  const ranking = context.ask({ kind: 'rank', ...game, count: flags.numSuggestions ?? 5, effort });
  const best = ranking.suggestions.at(0);
  const idea =
    flags.idea !== undefined && best
      ? context.ask({ kind: 'assess', ...game, word: flags.idea, effort })
      : undefined;
  note(...survey.notes.map((text) => `note: ${text}`));
  if (fitsNoWord(survey)) process.exitCode = EXIT.noWordFits;
  if (flags.json) return printJson({ ...adviceOf(survey, ranking), idea });

  if (survey.past) note(`Using ${describeFreshness(survey.past, options.date!)}.`);
  const sections = [
    survey.rowScores?.map((score, row) => `${displayWord(rows[row].guess)} scored ${score}`),
    boardLines(survey, rows.length === 0 ? 0 : CANDIDATES_PRINTED),
    flags.known ? knowledgeLines(rows, options, survey) : [],
    rankingLines(ranking, survey, options.strategy),
    idea &&
      [
        `${displayWord(idea.word)}: ${(idea.figures && describeFigures(idea.figures)) ?? `${idea.bucketCount} groups`}`,
        describeWarning(idea, best) ?? [],
      ].flat(),
  ];
  print(sections.flatMap((lines) => (lines?.length ? [lines.join('\n')] : [])).join('\n\n'));
}
