import { InputError, newSeed, orInputError, unlessBad } from '@wordle-solver/core/base';
import { describeDoubts } from '@wordle-solver/core/features/screenshot';
import { chosenPuzzleOf, type Setup } from '@wordle-solver/core/game';
import { lengthOf } from '@wordle-solver/core/rules';
import {
  DEFAULT_SESSION_SETTINGS,
  initialState,
  SCREEN_SETTINGS,
  Store,
  type State,
} from '@wordle-solver/core/session';
import { recordPath } from '../past-answers/record-file.ts';
import { RecordOffer } from '../past-answers/record-offer.ts';
import { engineInWorker } from '../platform/host.ts';
import { savedGamesIn } from '../stored/config-file.ts';
import { diaryPath } from '../stored/diary-file.ts';
import { RECORD, type CommandContext } from './context.ts';

/** @param words Guesses of a game begun elsewhere, whose feedback is still to be asked for. */
async function open(
  context: CommandContext,
  setup: Setup,
  start: Partial<State>,
  words: readonly string[] = [],
): Promise<void> {
  const { flags } = context;
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const isPlain = flags.plain || words.length > 0 || !hasScreen;
  // A bad file or first letter is reported here, as bad input, before any screen opens.
  const [{ dict, allowed }, { past }] = [setup.game, setup];
  if ((dict ?? allowed ?? setup.puzzle.startsWith) !== undefined) context.ask({ kind: 'load', setup });
  const record = isPlain ? undefined : (past ?? context.loadRecord());
  const settings = {
    ...(isPlain ? DEFAULT_SESSION_SETTINGS : SCREEN_SETTINGS),
    showsDetails: isPlain || context.config.details === true,
    spoilerFree: flags.spoilerFree ?? false,
    // The prompt cannot show a search that goes on, so it waits as a command does.
    effort: isPlain || (flags.time ?? flags.exact) ? context.effort : DEFAULT_SESSION_SETTINGS.effort,
    notation: flags.notation,
    suggestionCount: flags.numSuggestions ?? DEFAULT_SESSION_SETTINGS.suggestionCount,
  };
  // The screen covers what was printed before it.
  const problems = [context.recordProblem ?? [], describeDoubts(context.screenshotRows, context.alphabet)];
  const message = isPlain ? undefined : problems.flat().join(' ');
  const notice = message ? ({ tone: 'error', message } as const) : undefined;
  const store = new Store(
    initialState(setup, { ...start, settings, notice, savedGames: [setup, ...savedGamesIn(context.config)] }),
    engineInWorker(context.limits.cacheMegabytes),
    context.files,
  );
  const usesRecord =
    flags.past === undefined && flags.history !== false && context.recordProblem === undefined;
  const offer = usesRecord ? new RecordOffer(store, RECORD, recordPath(flags.record)) : undefined;
  try {
    if (isPlain) return await (await import('../prompt/prompt.ts')).runPrompt(store, words, offer);
    // Ink draws nothing until it exits when these are set, terminal or not.
    delete process.env.CI;
    delete process.env.CONTINUOUS_INTEGRATION;
    // Imported here, so that one-shot commands never load React and Ink.
    const { runScreen } = await import('../ui/run.tsx');
    const palette = flags.highContrast ? 'high contrast' : context.config.palette;
    await runScreen(store, { record, offer, dict, diary: diaryPath(flags.diary), palette });
  } finally {
    offer?.close();
    store.close();
  }
}

export function interactive(context: CommandContext): Promise<void> {
  const given = context.flags.guesses ?? [];
  const words = unlessBad(() => context.words(given));
  const game = orInputError(() => context.game(given));
  if (!(game instanceof InputError)) return open(context, game.setup, { rows: game.rows });
  if (!words?.length) throw game;
  if (context.screenshotRows.length > 0) {
    const { setup, rows } = context.game([]);
    return open(context, setup, { rows }, context.words(words, setup.game.length));
  }
  return open(context, context.setup({ length: lengthOf(words[0]), isDaily: true }), {}, words);
}

export function play(context: CommandContext): Promise<void> {
  const setup = context.setup({ isDaily: context.puzzle !== undefined });
  // A puzzle whose answer is not known is refused before any screen opens.
  if (chosenPuzzleOf(setup)) context.ask({ kind: 'recordedAnswer', setup });
  return open(context, setup, { practice: { seed: context.flags.seed ?? newSeed(Math.random) } });
}
