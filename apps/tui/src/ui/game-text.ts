import {
  describeEveryday,
  describeFigures,
  describePastInUse,
  formatProbability,
} from '@wordle-solver/core/features/advice';
import { fileNameOf } from '@wordle-solver/core/features/diary';
import { describeScores } from '@wordle-solver/core/features/review';
import {
  chosenPuzzleOf,
  DEFAULT_SETUP,
  describeRules,
  gameLabel,
  listOf,
  usesPastAnswers,
} from '@wordle-solver/core/game';
import { describeObjection, hiddenWordsOf } from '@wordle-solver/core/rules';
import { draftWord, replyTo, reviewRequest, type State, type View } from '@wordle-solver/core/session';
import { explain } from '../text/remedies.ts';
import { noticeOf, type Message } from './Frame.tsx';
import type { Terminal } from './screen.ts';

/** Names the list and the strategy as their flags do. */
export function titleOf({ setup, practice }: State): string {
  const { game, preferences } = setup;
  const parts = [
    practice && `practice${hiddenWordsOf(game) === 0 || chosenPuzzleOf(setup) ? '' : ` ${practice.seed}`}`,
    game.name !== DEFAULT_SETUP.game.name && gameLabel(game),
    listOf(game) ?? fileNameOf(game),
    `${game.length} letters`,
    preferences.strategy,
    ...describeRules(setup),
  ];
  return parts.filter(Boolean).join(' · ');
}

function pastMessage(
  { rows, setup, practice }: State,
  { summary }: View,
  terminal: Terminal,
): string | undefined {
  const { fetching, isFresh } = terminal.getState();
  if (fetching || !summary || practice || !usesPastAnswers(setup.game)) return fetching;
  if (terminal.record !== undefined && !summary.past)
    return rows.length === 0 ? 'Past answers are switched off.' : undefined;
  const offer = isFresh ? terminal.options.offer?.describe(summary, '^G') : undefined;
  return offer ?? (rows.length === 0 ? describePastInUse(summary, setup) : undefined);
}

export function messagesOf(state: State, view: View, terminal: Terminal): Message[] {
  const { rows, awaiting } = state;
  const { alphabet, likelyAnswer } = view;
  const everyday = describeEveryday(view, alphabet);
  const idea = view.assessment?.word === draftWord(state) ? view.assessment : undefined;
  const figures = idea?.figures && describeFigures(idea.figures);
  const { result, update } = replyTo(state, reviewRequest(state));
  const review = result ?? update;
  const objection = view.summary?.objections.at(-1);
  const solved = view.boards.flatMap(({ solvedWith }, board) =>
    solvedWith && !view.isOver ? `#${board + 1} ${alphabet.display(solvedWith)}` : [],
  );
  const retry = view.failure?.code === 'bad-option' ? '' : ' Press Enter to try again.';
  const wordWanted = `Type the word of row ${rows.length + 1}; its colours are from the shared result.`;
  const messages: [Message['tone'], string | false | undefined][] = [
    ['error', view.failure && explain(view.failure) + retry],
    ['warning', view.warning],
    ['accent', view.repairs.at(0) && `Possible slip (^F fixes it). ${view.repairs[0].text}`],
    ['good', view.outcome && `${view.outcome}${review ? ` ${describeScores(review)}.` : ''}`],
    ['accent', awaiting.length > 0 && wordWanted],
    ['accent', figures && `${alphabet.display(idea.word)}: ${figures}`],
    [
      'accent',
      likelyAnswer &&
        `Likely answer: ${alphabet.display(likelyAnswer.word)} (${formatProbability(likelyAnswer)}).`,
    ],
    ['faint', everyday && `${everyday}.`],
    ['good', solved.length > 0 && `Solved: ${solved.join('  ')}`],
    ['faint', rows.length === 0 ? view.notes.join(' ') : objection && describeObjection(objection, alphabet)],
    ['faint', pastMessage(state, view, terminal)],
  ];
  return [...noticeOf(state), ...messages.flatMap(([tone, text]) => (text ? [{ tone, text }] : []))];
}

export function legendOf(state: State, view: View, isColoring: boolean): string[] {
  const { draft, practice } = state;
  const always = [...(view.canRedo ? ['^Y redo'] : []), '^N new', '^O options', '^T tools', '^C quit'];
  if (isColoring) {
    const editing = draft.editing === undefined ? ['^R skip word'] : ['^E row above', '^D delete row'];
    const colors = ['g [correct]', 'y (present)', '- absent', '= solved'];
    return [...colors, '←→ move', 'Space change', 'Enter confirm', 'Esc back', ...editing, '^C quit'];
  }
  if (view.isOver)
    return [
      ...(reviewRequest(state) ? ['Enter review', '^K keep in diary'] : []),
      '^U undo',
      ...(practice ? [] : ['^E edit row']),
      ...always,
    ];
  if (practice) return ['Enter guess', '? hint', 'Tab what is known', '^U undo', ...always];
  const picking = view.hiding ? ['? hint', 'Tab what is known'] : ['↑↓ pick', 'Tab split/known'];
  const switching = state.settings.spoilerFree ? '^S full answer' : '^S hints only';
  return ['Enter play', ...picking, switching, '^U undo', '^E edit row', '^R skip word', ...always];
}
