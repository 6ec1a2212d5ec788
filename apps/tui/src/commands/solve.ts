import {
  countOf,
  formatFeedback,
  formatRow,
  groupDigits,
  guessLimitOf,
  lengthOf,
  parseWords,
} from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { coloredWord, note, print, printJson } from '../text/output.ts';

export function solve(context: CommandContext, operands: string[]): void {
  const { flags } = context;
  const answers = parseWords(operands.join(' '), flags.length?.[0]);
  const options = context.options({
    length: answers.at(0) === undefined ? undefined : lengthOf(answers[0]),
    boards: answers.length || 1,
  });
  const guesses = parseWords([flags.opener ?? '', ...(flags.guesses ?? [])].join(' '), options.length);
  const game = context.ask({ kind: 'solve', options, answers, guesses, exact: flags.exact });
  note(...game.notes.map((text) => `note: ${text}`));
  if (flags.json) {
    return printJson({
      answers: game.answers,
      won: game.won,
      guesses: game.rows.map(({ guess }) => guess),
      rows: game.rows.map((row, i) => ({
        guess: row.guess,
        feedback: formatRow(row).slice(row.guess.length + 1),
        candidatesLeft: game.candidatesLeft[i],
      })),
    });
  }
  game.rows.forEach(({ guess, feedback }, row) => {
    const cells = feedback.map((tiles, board) => {
      const left =
        guess === game.answers[board] ? 'solved' : `${groupDigits(game.candidatesLeft[row][board])} left`;
      return (tiles ? `${formatFeedback(tiles)} ${left}` : '').padEnd(options.length + 11);
    });
    const word = coloredWord({ guess, feedback: feedback.find((tiles) => tiles !== null)! });
    print(`${String(row + 1).padStart(2)}  ${word}  ${cells.join(' ')}`.trimEnd());
  });
  print(
    `Solved in ${countOf(game.rows.length, 'guess', 'guesses')}${game.won ? '' : `, past the limit of ${guessLimitOf(options)}`}.`,
  );
}
