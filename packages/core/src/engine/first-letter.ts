import { InputError } from '../base/errors.ts';
import { lacksFirstLetter, withFirstLetterOf } from '../game/setup.ts';
import type { Row } from '../rules/row.ts';
import type { GameContext, Request, RequestKind } from './protocol.ts';

/** The fields of any request that hold words of the game. */
interface Worded {
  readonly rows?: readonly Row[];
  readonly guesses?: readonly string[];
  readonly answers?: readonly string[];
  readonly answer?: string;
  readonly opener?: string;
  readonly openers?: readonly string[];
}

const ABOUT_THE_LIST: readonly RequestKind[] = ['load', 'find', 'backtest'];

/** Where the game gives the first letter, a request that names a word need not name that too. */
export function withFirstLetter<R extends Request & GameContext>(request: R): R {
  if (!lacksFirstLetter(request.setup) || ABOUT_THE_LIST.includes(request.kind)) return request;
  const { rows, guesses, answers, answer, opener, openers } = request as Worded;
  const setup = withFirstLetterOf(
    request.setup,
    answers?.[0] ?? answer ?? rows?.[0]?.guess ?? guesses?.[0] ?? opener ?? openers?.[0],
  );
  if (lacksFirstLetter(setup))
    throw new InputError('bad-option', 'This game gives the first letter.', { reason: 'no-first-letter' });
  return { ...request, setup };
}
