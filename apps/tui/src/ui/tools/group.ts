import { dayRequestFor, parseChat, standingsOf, type Standings } from '@wordle-solver/core/features/group';
import { alphabetIn, replyTo } from '@wordle-solver/core/session';
import { gridsLines, standingsLines } from '../../text/group.ts';
import { cycleIndex } from '../keys.ts';
import { stepOf, waitingLines, type Terminal, type Tool } from '../screen.ts';

const PUZZLES_SHOWN = 6;

/** The chat that was read last. */
const chats = new WeakMap<Terminal, { standings: Standings; notes: readonly string[] }>();

function openPuzzle(terminal: Terminal, opened: number, answer: string): void {
  const day = chats.get(terminal)!.standings.puzzles[opened];
  terminal.update({ opened });
  terminal.ask(dayRequestFor(terminal.store.getState().setup, day, answer));
}

export const groupTool: Tool = {
  title: 'Group chat',
  fields: [
    { label: 'Chat', example: 'paste one result or many' },
    { label: 'Answer', example: 'that day’s, if the record lacks it' },
  ],
  legend: ['←→ puzzle'],
  submit(terminal, [chat = '', answer = '']) {
    const { results, notes } = parseChat(chat, terminal.store.getState().setup);
    const standings = standingsOf(results);
    chats.set(terminal, { standings, notes });
    openPuzzle(terminal, Math.min(terminal.getState().opened ?? 0, standings.puzzles.length - 1), answer);
  },
  press(terminal, press) {
    const { opened, fields } = terminal.getState();
    if (opened === undefined || stepOf(press) === 0) return;
    terminal.update({ fields: fields.slice(0, 1) });
    const { puzzles } = chats.get(terminal)!.standings;
    openPuzzle(terminal, cycleIndex(opened, stepOf(press), puzzles.length), '');
  },
  lines(terminal) {
    const [state, { opened }] = [terminal.store.getState(), terminal.getState()];
    if (opened === undefined) return [];
    const { standings, notes } = chats.get(terminal)!;
    const [day, request] = [standings.puzzles[opened], state.asked.tool];
    const inferred = request?.kind === 'inferGuesses' && replyTo<'inferGuesses'>(state, request).result;
    const grids = inferred
      ? gridsLines(day, inferred, alphabetIn(state, request.setup.game))
      : [
          ...waitingLines(state),
          `Give the answer of puzzle ${day.puzzle ?? '?'} for the words behind its squares.`,
        ];
    return [...standingsLines(standings, PUZZLES_SHOWN), ...notes, '', ...grids];
  },
};
