import {
  dateOfShared,
  formatFeedback,
  formatPuzzleNumber,
  gridsRequestFor,
  InputError,
  numberOfPuzzle,
  orInputError,
  parseChat,
  standingsOf,
  withGrids,
  withPast,
} from '@wordle-solver/core';
import type { ChatResult, InferredGuesses, PuzzleResults, Setup } from '@wordle-solver/core';
import { gridsLines, standingsLines } from '../text/group.ts';
import { note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';
import { readText } from './pasted.ts';

const PUZZLES_SHOWN = 7;

function behindGrids(context: CommandContext, setup: Setup, day: PuzzleResults): InferredGuesses | undefined {
  const { answer } = context.flags;
  const request = gridsRequestFor(
    withPast(setup, { ...setup.words, puzzle: context.puzzle ?? dateOfShared(day) }),
    day,
    answer,
  );
  const behind = request && orInputError(() => context.ask(request));
  if (behind && !(behind instanceof InputError)) return behind;
  if (behind && answer !== undefined) throw behind;
  if (withGrids(day).length > 0)
    note(`note: give the --answer of puzzle ${formatPuzzleNumber(day)} for the words behind its squares.`);
  return undefined;
}

export async function group(context: CommandContext, [file = '-']: string[]): Promise<void> {
  const { json, all, numSuggestions = all ? Infinity : PUZZLES_SHOWN } = context.flags;
  const setup = context.setup({ isDaily: true, isDated: true });
  const { results, notes } = parseChat(await readText(file, 'chat'), setup);
  note(...notes.map((each) => `note: ${each}`));
  const standings = standingsOf(results);
  const chosen = context.puzzle && numberOfPuzzle(context.puzzle);
  const day = standings.puzzles.find(({ puzzle }) => puzzle === (chosen ?? puzzle));
  if (!day) throw new InputError('bad-option', `The chat has no result for puzzle ${chosen}.`);
  const behind = behindGrids(context, setup, day);
  if (!json)
    return print([
      ...standingsLines(standings, numSuggestions),
      ...(behind ? ['', ...gridsLines(day, behind, context.alphabet)] : []),
    ]);
  const rowsBehind = new Map<ChatResult, unknown>(
    withGrids(day).map((result, i) => [result, behind?.grids[i]]),
  );
  printJson({
    leaderboard: standings.leaderboard,
    puzzle: day.puzzle,
    answer: behind?.answer,
    results: results.map((result) => ({
      ...result,
      grid: result.grid?.map((row) => formatFeedback(row)),
      rows: rowsBehind.get(result),
    })),
  });
}
