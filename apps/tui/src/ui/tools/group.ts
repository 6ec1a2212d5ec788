import { t } from '@wordle-solver/core/base';
import {
  dayRequestFor,
  formatPuzzleNumber,
  parseChat,
  standingsOf,
  type Standings,
} from '@wordle-solver/core/features/group';
import { alphabetIn, replyTo } from '@wordle-solver/core/session';
import { gridsLines, standingsLines } from '../../text/group.ts';
import { cycleIndex } from '../keys.ts';
import { stepOf, waitingLines, type Terminal, type Tool } from '../screen.ts';

const PUZZLES_SHOWN = 4;

/** The chat that was read last. */
const chats = new WeakMap<Terminal, { standings: Standings; notes: readonly string[] }>();

function openPuzzle(terminal: Terminal, opened: number, answer: string): void {
  const day = chats.get(terminal)!.standings.puzzles[opened];
  terminal.update({ opened });
  terminal.ask(dayRequestFor(terminal.store.getState().setup, day, answer));
}

export const groupTool: Tool = {
  title: t('Group chat'),
  fields: [
    { label: t('Chat'), example: t('paste one result or many') },
    { label: t('Answer'), example: t('that day’s word, to see what they played') },
  ],
  legend: [t('←→ puzzle')],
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
    const { showsDetails } = state.settings;
    const grids = inferred
      ? gridsLines(day, inferred, alphabetIn(state, request.setup.game), showsDetails)
      : [
          ...waitingLines(state),
          t('Give the answer of puzzle {puzzle} for the words behind its squares.', {
            puzzle: formatPuzzleNumber(day),
          }),
        ];
    return [...standingsLines(standings, PUZZLES_SHOWN, showsDetails), ...notes, '', ...grids];
  },
};
