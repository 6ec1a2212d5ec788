import {
  chosenPuzzleOf,
  countOf,
  describeWin,
  formatFeedback,
  formatFeedbackOf,
  groupDigits,
  guessLimitOf,
  lengthOf,
  openBoards,
  openingOf,
} from '@wordle-solver/core';
import { coloredWord, note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';

export function solve(context: CommandContext, operands: string[]): void {
  const { flags } = context;
  const given = context.words(operands);
  const setup = context.setup({
    length: given.at(0) === undefined ? undefined : lengthOf(given[0]),
    boards: given.length || 1,
    isDaily: context.puzzle !== undefined,
  });
  const isRecorded = given.length === 0 && chosenPuzzleOf(setup) !== undefined;
  const answers = isRecorded ? [context.ask({ kind: 'recordedAnswer', setup }).answer] : given;
  const played = [...context.pictured.map(({ guess }) => guess), ...(flags.guesses ?? [])];
  const guesses = [...openingOf(setup), ...context.words(played, setup.words.length)];
  const game = context.ask({ kind: 'solve', setup, answers, guesses, exact: flags.exact });
  note(...game.notes.map((text) => `note: ${text}`));
  if (flags.json) {
    return printJson({
      answers: game.answers,
      won: game.won,
      guesses: game.rows.map(({ guess }) => guess),
      rows: game.rows.map((row, i) => ({
        guess: row.guess,
        feedback: formatFeedbackOf(row),
        candidatesLeft: game.candidatesLeft[i],
      })),
    });
  }
  game.rows.forEach(({ guess, feedback }, row) => {
    const cells = feedback.map((tiles, board) => {
      const left =
        guess === game.answers[board] ? 'solved' : `${groupDigits(game.candidatesLeft[row][board])} left`;
      return (tiles ? `${formatFeedback(tiles)} ${left}` : '').padEnd(setup.words.length + 11);
    });
    const word = coloredWord({ guess, feedback: feedback.find(Boolean)! }, context.alphabet);
    print(`${String(row + 1).padStart(2)}  ${word}  ${cells.join(' ')}`.trimEnd());
  });
  if (openBoards(game.rows, setup.rules.boards).length === 0)
    print(describeWin(game.rows.length, guessLimitOf(setup.rules)));
  else print(`Not solved in ${countOf(game.rows.length, 'guess', 'guesses')}.`);
}
