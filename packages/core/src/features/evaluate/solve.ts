import { badOption, badWord, countOf, t, type Task } from '../../base/index.ts';
import { hiddenWordsOf, openBoards, type Objection, type Row } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { objectionsToRows } from '../../solver/legality.ts';
import { chooserFor, playGame } from '../../solver/play-game.ts';
import { positionsAfter } from '../../solver/turn.ts';
import { hasWord } from '../../words/word-list.ts';

export interface SolvedGame {
  readonly answers: readonly string[];
  readonly rows: readonly Row[];
  /** The number of candidates after each row, on each board. */
  readonly candidatesLeft: readonly (readonly number[])[];
  readonly won: boolean;
  readonly objections: readonly Objection[];
}

function checkAnswers({ game, listInfo }: Advisor, answers: readonly string[]): void {
  const wanted = hiddenWordsOf(game.rules);
  if (answers.length !== wanted)
    throw badOption(`Give ${wanted ? countOf(wanted, 'answer') : 'no answer'} to play against.`);
  const word = answers.find(
    (answer) => !hasWord(game.list, game.list.answers, answer) && !listInfo.fallback?.().includes(answer),
  );
  if (word)
    throw badWord(t('{word} is not an answer on this list.', { word: game.alphabet.display(word) }), {
      reason: 'unlisted-answer',
      word,
    });
}

/** Plays one whole game against as many answers as the variant hides, with the opener and then `guesses` first. */
export function* solve(
  advisor: Advisor,
  question: { answers: readonly string[]; guesses: readonly string[]; opener?: string; exact?: boolean },
): Task<SolvedGame> {
  const { game } = advisor;
  const [hidden, given] = [question.answers, question.guesses].map((words) =>
    words.map((word) => game.parseWord(word)),
  );
  checkAnswers(advisor, hidden);
  const opening = game.parseOpening(question.opener);
  const first = given.length > 0 ? [...opening, ...given] : [];
  const choose = chooserFor(advisor, question.exact, opening);
  const { rows, answers } = yield* playGame(game, hidden, first, choose);
  const candidatesLeft = rows.map((_, row) =>
    positionsAfter(game, rows.slice(0, row + 1)).map(({ candidates }) => candidates.length),
  );
  const won = rows.length <= game.limit && openBoards(rows, game.rules.boards).length === 0;
  return { answers, rows, candidatesLeft, won, objections: objectionsToRows(game, rows) };
}
