import { compact, paragraph, t } from '@wordle-solver/core/base';
import {
  describeEveryday,
  describeFigures,
  describePastInUse,
  describeRarerGuess,
  formatProbability,
} from '@wordle-solver/core/features/advice';
import { fileNameOf } from '@wordle-solver/core/features/diary';
import { describeScores } from '@wordle-solver/core/features/review';
import {
  chosenPuzzleOf,
  DEFAULT_SETUP,
  describeGame,
  describeRules,
  gameLabel,
  keepsToEveryday,
  listOf,
  usesPastAnswers,
  withEveryday,
} from '@wordle-solver/core/game';
import { describeObjection, hiddenWordsOf } from '@wordle-solver/core/rules';
import { draftWord, replyTo, reviewRequest, type State, type View } from '@wordle-solver/core/session';
import { explain } from '../text/remedies.ts';
import { noticeOf, type Message } from './Frame.tsx';
import type { Terminal } from './screen.ts';

/** With details, it names the list and the strategy as their flags do. */
export function titleOf({ setup, practice, settings }: State): string {
  const { game, preferences } = setup;
  const seed = hiddenWordsOf(game) === 0 || chosenPuzzleOf(setup) ? undefined : practice?.seed;
  const details = [
    game.name !== DEFAULT_SETUP.game.name && gameLabel(game),
    listOf(game) ?? fileNameOf(game),
    t('{length} letters', { length: game.length }),
    preferences.strategy,
    ...describeRules(withEveryday(setup, keepsToEveryday(setup))),
  ];
  const parts = [
    practice && (seed === undefined ? t('practice') : t('practice {seed}', { seed })),
    ...(settings.showsDetails ? details : [describeGame(setup, false)]),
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
    return rows.length === 0 ? t('Past answers are switched off.') : undefined;
  const offer = isFresh ? terminal.options.offer?.describe(summary, '^G') : undefined;
  return offer ?? (rows.length === 0 ? describePastInUse(summary, setup) : undefined);
}

export function messagesOf(state: State, view: View, terminal: Terminal): Message[] {
  const { rows, awaiting } = state;
  const { alphabet, likelyAnswer, rarerGuess, bestEveryday, selected } = view;
  const { showsDetails } = state.settings;
  const everyday = showsDetails
    ? describeEveryday(view, alphabet)
    : bestEveryday && t('Everyday word: {word}', { word: alphabet.display(bestEveryday.word) });
  const reason =
    !showsDetails && !view.isSearching && state.draft.text === '' && selected && view.explanation;
  const idea = view.assessment?.word === draftWord(state) ? view.assessment : undefined;
  const figures = showsDetails && idea?.figures && describeFigures(idea.figures);
  const { result, update } = replyTo(state, reviewRequest(state));
  const review = result ?? update;
  const objection = view.summary?.objections.at(-1);
  const solved = view.boards.flatMap(({ solvedWith }, board) =>
    solvedWith && !view.isOver ? `#${board + 1} ${alphabet.display(solvedWith)}` : [],
  );
  const retry = view.failure?.code === 'bad-option' ? '' : t('Press Enter to try again.');
  const wordWanted = t('Type the word of row {row}; its colours are from the shared result.', {
    row: rows.length + 1,
  });
  const messages: [Message['tone'], string | false | undefined][] = [
    ['error', view.failure && paragraph(explain(view.failure), retry)],
    ['warning', view.warning],
    ['accent', view.repairs.at(0) && paragraph(t('Possible mistake (^F fixes it).'), view.repairs[0].text)],
    ['good', view.outcome && paragraph(view.outcome, review && `${describeScores(review, showsDetails)}.`)],
    ['accent', awaiting.length > 0 && wordWanted],
    ['accent', figures && `${alphabet.display(idea.word)}: ${figures}`],
    ['accent', reason && `${alphabet.display(selected.word)}: ${reason}`],
    [
      'accent',
      likelyAnswer &&
        t('Likely answer: {word} ({chance}).', {
          word: alphabet.display(likelyAnswer.word),
          chance: formatProbability(likelyAnswer),
        }),
    ],
    ['faint', rarerGuess && describeRarerGuess(rarerGuess, alphabet)],
    ['faint', everyday && `${everyday}.`],
    ['good', solved.length > 0 && t('Solved: {boards}', { boards: solved.join('  ') })],
    ['faint', rows.length === 0 ? view.notes.join(' ') : objection && describeObjection(objection, alphabet)],
    ['faint', pastMessage(state, view, terminal)],
  ];
  return [...noticeOf(state), ...messages.flatMap(([tone, text]) => (text ? [{ tone, text }] : []))];
}

export function legendOf(state: State, view: View, isColoring: boolean): string[] {
  const { draft, practice } = state;
  const always = [view.canRedo && t('^Y redo'), t('^N new'), t('^O options'), t('^T tools'), t('^C quit')];
  if (isColoring) {
    const colors = [t('g [green]'), t('y (yellow)'), t('- grey'), t('= all green')];
    const moves = [t('←→ move'), t('Space change'), t('Enter confirm'), t('Esc back')];
    const editing =
      draft.editing === undefined ? [t('^R skip word')] : [t('^E row above'), t('^D delete row')];
    return [...colors, ...moves, ...editing, t('^C quit')];
  }
  const reviewing = reviewRequest(state) ? [t('Enter review'), t('^K save to diary')] : [];
  const changing = [t('^U undo'), !practice && t('^E edit row')];
  if (view.isOver) return compact([...reviewing, ...changing, ...always]);
  if (practice)
    return compact([t('Enter guess'), t('? hint'), t('Tab what is known'), ...changing, ...always]);
  const picking = view.hiding
    ? [t('? hint'), t('Tab what is known')]
    : [t('↑↓ pick'), state.settings.showsDetails ? t('Tab split/known') : t('Tab what is known')];
  const switching = state.settings.spoilerFree ? t('^S show advice') : t('^S hints only');
  return compact([t('Enter play'), ...picking, switching, ...changing, t('^R skip word'), ...always]);
}
