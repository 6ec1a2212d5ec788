import { parseBatch, type Request, type Result } from '@wordle-solver/core';
import { badWord, countOf, groupDigits, InputError, orInputError } from '@wordle-solver/core/base';
import { describeWin } from '@wordle-solver/core/features/advice';
import { chosenPuzzleOf, formatFeedback, formatFeedbackOf, type Setup } from '@wordle-solver/core/game';
import {
  describeObjection,
  guessLimitOf,
  hiddenWordsOf,
  lengthOf,
  openBoards,
} from '@wordle-solver/core/rules';
import { gameLine } from '../text/evaluation.ts';
import { coloredWord, EXIT, print, printFileNotes, printJson, printNotes } from '../text/output.ts';
import { readText, type CommandContext } from './context.ts';

const asJson = ({ answers, won, rows, candidatesLeft }: Result<'solve'>): object => ({
  answers,
  won,
  guesses: rows.map(({ guess }) => guess),
  rows: rows.map((row, i) => ({
    guess: row.guess,
    feedback: formatFeedbackOf(row),
    candidatesLeft: candidatesLeft[i],
  })),
});

function requestFor(context: CommandContext, setup: Setup, answers: readonly string[]): Request<'solve'> {
  const played = [...context.screenshotRows.map(({ guess }) => guess), ...(context.flags.guesses ?? [])];
  const guesses = context.words(played, setup.game.length);
  // An opener from the config gives way to the words of a game that has begun.
  const opener = guesses.length === 0 ? setup.preferences.opener : context.flags.opener;
  return { kind: 'solve', setup, answers, guesses, opener, exact: context.flags.exact };
}

/** Plays the answers on standard input, one for each board of a game. An unlisted answer fails only its own game. */
async function solveBatch(context: CommandContext): Promise<void> {
  const { flags, alphabet } = context;
  const text = await readText('-', 'list of answers');
  const { words, notes } = parseBatch('Standard input', text, alphabet, flags.length?.[0]);
  const setup = context.setup({ length: lengthOf(words[0]), isDaily: context.puzzle !== undefined });
  const { boards } = setup.game;
  printFileNotes(notes);
  if (words.length % boards !== 0)
    throw badWord(`${countOf(words.length, 'answer')} do not make whole games of ${boards} boards.`);
  const results: object[] = [];
  for (let at = 0; at < words.length; at += boards) {
    const answers = words.slice(at, at + boards);
    const game = orInputError(() => context.ask(requestFor(context, setup, answers)));
    const isUnlisted = game instanceof InputError;
    if (isUnlisted && game.details?.reason !== 'unlisted-answer') throw game;
    if (isUnlisted) process.exitCode = EXIT.badInput;
    if (flags.json)
      results.push(
        isUnlisted ? { answers, won: false, guesses: [], rows: [], error: game.message } : asJson(game),
      );
    else
      print(gameLine({ answers, guesses: isUnlisted ? [] : game.rows.map(({ guess }) => guess) }, alphabet));
  }
  if (flags.json) printJson({ results });
}

export async function solve(context: CommandContext, operands: string[]): Promise<void> {
  const { flags } = context;
  const needsAnswers = context.puzzle === undefined && hiddenWordsOf(context.plainSetup.game) > 0;
  if (operands.join() === '-' || (operands.length === 0 && needsAnswers && !process.stdin.isTTY))
    return solveBatch(context);
  const given = context.words(operands);
  const setup = context.setup({
    length: given.at(0) === undefined ? undefined : lengthOf(given[0]),
    boards: given.length || 1,
    isDaily: context.puzzle !== undefined,
  });
  const isRecorded = given.length === 0 && chosenPuzzleOf(setup) !== undefined;
  const answers = isRecorded ? [context.ask({ kind: 'recordedAnswer', setup }).answer] : given;
  const game = context.ask(requestFor(context, setup, answers));
  printNotes(game.objections.map((each) => describeObjection(each, context.alphabet)));
  if (flags.json) return printJson(asJson(game));
  game.rows.forEach(({ guess, feedback }, row) => {
    const cells = feedback.map((tiles, board) => {
      const left =
        guess === game.answers[board] ? 'solved' : `${groupDigits(game.candidatesLeft[row][board])} left`;
      return (tiles ? `${formatFeedback(tiles)} ${left}` : '').padEnd(setup.game.length + 11);
    });
    const word = coloredWord({ guess, feedback: feedback.find(Boolean)! }, context.alphabet);
    print(`${String(row + 1).padStart(2)}  ${word}  ${cells.join(' ')}`.trimEnd());
  });
  if (openBoards(game.rows, setup.game.boards).length === 0)
    print(describeWin(game.rows.length, guessLimitOf(setup.game)));
  else print(`Not solved in ${countOf(game.rows.length, 'guess', 'guesses')}.`);
}
