import { badOption, InputError, numberOfPuzzle, orInputError } from '@wordle-solver/core/base';
import type { ChatResult, InferredGuesses, PuzzleResults } from '@wordle-solver/core/features/group';
import {
  chatTextOf,
  dayRequestFor,
  formatPuzzleNumber,
  parseChat,
  standingsOf,
  withGrids,
} from '@wordle-solver/core/features/group';
import { formatFeedback, type Setup } from '@wordle-solver/core/game';
import { checkChatFits } from '../platform/memory.ts';
import { gridsLines, standingsLines } from '../text/group.ts';
import { note, print, printJson, printNotes } from '../text/output.ts';
import { readText, type CommandContext } from './context.ts';

const PUZZLES_SHOWN = 7;

function inferGrids(context: CommandContext, setup: Setup, day: PuzzleResults): InferredGuesses | undefined {
  const { answer } = context.flags;
  const request = dayRequestFor(setup, day, answer);
  const inferred = request && orInputError(() => context.ask(request));
  if (inferred && !(inferred instanceof InputError)) return inferred;
  if (inferred && answer !== undefined) throw inferred;
  if (withGrids(day).length > 0)
    note(`note: give the --answer of puzzle ${formatPuzzleNumber(day)} for the words behind its squares.`);
  return undefined;
}

export async function group(context: CommandContext, [file = '-']: string[]): Promise<void> {
  const { json, all, numSuggestions = all ? Infinity : PUZZLES_SHOWN } = context.flags;
  const setup = context.setup({ isDaily: true, isDated: true });
  const text = await readText(file, 'chat', chatTextOf);
  checkChatFits(text, context.flags.memory);
  const { results, notes } = parseChat(text, setup);
  printNotes(notes);
  const standings = standingsOf(results);
  const chosen = context.puzzle && numberOfPuzzle(context.puzzle);
  const day = standings.puzzles.find(({ puzzle }) => puzzle === (chosen ?? puzzle));
  if (!day) throw badOption(`The chat has no result for puzzle ${chosen}.`);
  const inferred = inferGrids(context, setup, day);
  if (!json)
    return print([
      ...standingsLines(standings, numSuggestions),
      ...(inferred ? ['', ...gridsLines(day, inferred, context.alphabet)] : []),
    ]);
  const inferredRows = new Map<ChatResult, unknown>(
    withGrids(day).map((result, i) => [result, inferred?.grids[i]]),
  );
  printJson({
    leaderboard: standings.leaderboard,
    puzzle: day.puzzle,
    answer: inferred?.answer,
    results: results.map((result) => ({
      ...result,
      grid: result.grid?.map((row) => formatFeedback(row)),
      rows: inferredRows.get(result),
    })),
  });
}
