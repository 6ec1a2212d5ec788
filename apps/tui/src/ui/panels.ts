import { marked } from '@wordle-solver/core';
import { groupDigits, t } from '@wordle-solver/core/base';
import {
  describeKnowledge,
  formatProbability,
  type BoardSummary,
  type Candidate,
} from '@wordle-solver/core/features/advice';
import { formatFeedback } from '@wordle-solver/core/game';
import { attemptsOn, type Alphabet } from '@wordle-solver/core/rules';
import type { State, View } from '@wordle-solver/core/session';
import type { Assessment } from '../library/results.ts';
import { bar, fillLines } from '../text/output.ts';
import { wrapLines } from './Frame.tsx';
import type { Screen } from './screen.ts';

interface Panel {
  readonly title: string;
  readonly lines: readonly string[];
}

/** Thousands of candidates would otherwise be laid out again at every key. */
const laidOut = new WeakMap<BoardSummary, { key: string; lines: string[] }>();

function candidateLines(
  summary: BoardSummary,
  width: number,
  { spell }: Alphabet,
  showsDetails: boolean,
): string[] {
  const key = `${width} ${showsDetails}`;
  if (laidOut.get(summary)?.key !== key) {
    const { candidates, likelyCount, plausibleCount } = summary;
    const label = (each: Candidate): string =>
      marked(
        showsDetails ? `${spell(each.word)} ${formatProbability(each).padStart(5)}` : spell(each.word),
        each.used,
      );
    const usual = showsDetails || summary.unconfirmed ? likelyCount : plausibleCount;
    const [first, rest] = [candidates.slice(0, usual), candidates.slice(usual)].map((words) =>
      fillLines(words.map(label), width),
    );
    const heading = summary.unconfirmed ? t('These fit, but may not be real words:') : t('Rare words:');
    laidOut.set(summary, { key, lines: [...first, ...(rest.length > 0 ? [heading, ...rest] : [])] });
  }
  return laidOut.get(summary)!.lines;
}

function candidatesPanel(
  { boards, repairs, order, alphabet }: View,
  width: number,
  showsDetails: boolean,
): Panel {
  const otherSlips = repairs.slice(1).map(({ text }) => text);
  const isStuck = boards.every(({ summary }) => summary?.solved || !summary?.candidateCount);
  if (isStuck && repairs.filter(({ isUrgent }) => isUrgent).length > 1)
    return { title: t('Other possible mistakes (^E edits a row)'), lines: wrapLines(otherSlips, width) };
  const lines = boards.flatMap(({ summary, description, solvedWith, wordsLeft = 0 }, board) => {
    if (!summary || solvedWith || summary.candidateCount === 0) return [];
    if (boards.length === 1)
      return [
        ...wrapLines(summary.unconfirmed ? [] : [order ?? [], description!].flat(), width),
        ...candidateLines(summary, width, alphabet, showsDetails),
      ];
    const words = summary.candidates
      .slice(0, Math.min(12, wordsLeft))
      .map(({ word }) => alphabet.spell(word));
    const [line, ...rest] = fillLines([`#${board + 1}`, ...words], width - 2, ' ');
    return [line + (rest.length > 0 || wordsLeft > words.length ? ' …' : '')];
  });
  return { title: t('Words left'), lines };
}

function splitPanel({ assessment, alphabet: { display, spell } }: View, width: number): Panel {
  if (!assessment) return { title: t('Split'), lines: [] };
  const { word, split, bucketCount } = assessment;
  const barWidth = Math.max(3, Math.min(12, width - 2 * word.length - 12));
  const lineOf = ({ feedback, count, probability, examples }: Assessment['split'][number]): string => {
    const size = bar(probability / split[0].probability, barWidth).padEnd(barWidth);
    return [formatFeedback(feedback), groupDigits(count).padStart(5), size, ...examples.map(spell)].join(' ');
  };
  return {
    title: t('{word} makes {bucketCount, plural, one {# group} other {# groups}}', {
      word: display(word),
      bucketCount,
    }),
    lines: split.map(lineOf),
  };
}

function knownPanel({ summary, boards }: View, { rows, setup }: State, width: number): Panel {
  const lines = boards.flatMap(({ solvedWith }, board) => {
    if (!summary || solvedWith) return [];
    const known = describeKnowledge(attemptsOn(rows, board), summary, setup);
    return [
      ...(boards.length > 1 ? [t('Board {board}', { board: board + 1 })] : []),
      ...known.map((entry) => entry.join(': ')),
    ];
  });
  return { title: t('Known so far'), lines: wrapLines(lines, width) };
}

export function panelOf(view: View, state: State, panel: Screen['panel'], width: number): Panel {
  if (panel === 'known') return knownPanel(view, state, width);
  if (view.isOver) return { title: '', lines: [] };
  const { hints, nextHint } = view;
  if (view.hiding || (hints.length > 0 && panel === 'candidates' && nextHint)) {
    const next = t(
      'Press ? for a hint: {title}{tells, select, true {, which may tell the answer} other {}}.',
      { title: nextHint!.title.replace(/^./, (first) => first.toLowerCase()), tells: nextHint!.tells },
    );
    // The latest first, since the panel may not hold them all.
    return {
      title: t('Hints'),
      lines: wrapLines([next, ...hints.map(({ title, text }) => `${title}: ${text}`).reverse()], width),
    };
  }
  return panel === 'split'
    ? splitPanel(view, width)
    : candidatesPanel(view, width, state.settings.showsDetails);
}
