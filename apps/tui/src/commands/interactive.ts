import {
  DEFAULT_PREFERENCES,
  initialState,
  InputError,
  lengthOf,
  orInputError,
  parseWords,
  Store,
} from '@wordle-solver/core';
import type { GameOptions, State } from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { engineInWorker } from '../platform/start-engine.ts';

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** @param words Guesses of a game begun elsewhere, whose feedback is still to be asked for. */
async function open(
  context: CommandContext,
  options: GameOptions,
  start: Partial<State>,
  words: readonly string[] = [],
): Promise<void> {
  const { flags, effort } = context;
  const isPlain =
    flags.plain ||
    words.length > 0 ||
    !process.stdin.isTTY ||
    !process.stdout.isTTY ||
    process.env.TERM === 'dumb';
  // A bad file is reported here, as bad input, before any screen opens.
  if (options.dict !== undefined || options.allowed !== undefined) context.engine.players.playerFor(options);
  const record = isPlain ? undefined : (options.past ?? context.loadRecord());
  const preferences = {
    spoilerFree: flags.spoilerFree ?? false,
    effort,
    notation: flags.notation,
    suggestionCount: flags.numSuggestions ?? DEFAULT_PREFERENCES.suggestionCount,
  };
  const notice =
    context.recordProblem === undefined
      ? undefined
      : { tone: 'error' as const, message: context.recordProblem };
  const store = new Store(
    initialState(options, { ...start, preferences, notice: isPlain ? undefined : notice }),
    engineInWorker(context.cacheMegabytes),
    context.files,
  );
  try {
    if (isPlain) return await (await import('../prompt/prompt.ts')).runPrompt(store, words);
    // Ink draws nothing until it exits when these are set, terminal or not.
    delete process.env.CI;
    delete process.env.CONTINUOUS_INTEGRATION;
    await (
      await import('../ui/run.tsx')
    ).runScreen(store, {
      record,
      dict: options.dict,
      highContrast: flags.highContrast ?? false,
      newSeed: randomSeed,
    });
  } finally {
    store.close();
  }
}

export function interactive(context: CommandContext): Promise<void> {
  const given = context.flags.guesses ?? [];
  const words = orInputError(() => parseWords(given.join(' '), context.flags.length?.[0]));
  const game = orInputError(() => context.game(given));
  if (!(game instanceof InputError)) return open(context, game.options, { rows: game.rows });
  if (words instanceof InputError || words.length === 0) throw game;
  return open(context, context.options({ length: lengthOf(words[0]), isDaily: true }), {}, words);
}

export function play(context: CommandContext): Promise<void> {
  return open(context, context.options(), { practice: { seed: context.flags.seed ?? randomSeed() } });
}
