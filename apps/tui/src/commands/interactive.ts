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
import type { Session } from '../cli/session.ts';
import { engineInWorker } from '../platform/start-engine.ts';

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** @param words Guesses of a game begun elsewhere, whose feedback is still to be asked for. */
async function open(
  session: Session,
  options: GameOptions,
  start: Partial<State>,
  words: readonly string[] = [],
): Promise<void> {
  const { flags, effort } = session;
  const isPlain =
    flags.plain ||
    words.length > 0 ||
    !process.stdin.isTTY ||
    !process.stdout.isTTY ||
    process.env.TERM === 'dumb';
  // A bad file is reported here, as bad input, before any screen opens.
  if (options.dict !== undefined || options.allowed !== undefined) session.engine.players.playerFor(options);
  const record = isPlain ? undefined : (options.past ?? session.loadRecord());
  const preferences = {
    spoilerFree: flags.spoilerFree ?? false,
    effort,
    notation: flags.notation,
    suggestionCount: flags.numSuggestions ?? DEFAULT_PREFERENCES.suggestionCount,
  };
  const notice =
    session.recordProblem === undefined ? undefined : { tone: 'error' as const, text: session.recordProblem };
  const store = new Store(
    initialState(options, { ...start, preferences, notice: isPlain ? undefined : notice }),
    engineInWorker(session.cacheMegabytes),
    session.files,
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

export function interactive(session: Session): Promise<void> {
  const given = session.flags.guesses ?? [];
  const words = orInputError(() => parseWords(given.join(' '), session.flags.length?.[0]));
  const game = orInputError(() => session.game(given));
  if (!(game instanceof InputError)) return open(session, game.options, { rows: game.rows });
  if (words instanceof InputError || words.length === 0) throw game;
  return open(session, session.options({ length: lengthOf(words[0]), isDaily: true }), {}, words);
}

export function play(session: Session): Promise<void> {
  return open(session, session.options(), { practice: { seed: session.flags.seed ?? randomSeed() } });
}
