import { assess, buckets } from './assess.ts';
import { behind } from './behind.ts';
import { searchBook } from './book-search.ts';
import { cheatSheet } from './cheat-sheet.ts';
import { evaluate } from './evaluate.ts';
import { find } from './find.ts';
import { bestOpenings, rateOpeners } from './openers.ts';
import { searchLadder } from './places.ts';
import { move, reveal } from './practice.ts';
import { playGames } from './play-game.ts';
import { planProof, rateGuesses, rateOpener } from './proof.ts';
import { rank } from './rank.ts';
import { recordedAnswer } from './recorded.ts';
import { review } from './review.ts';
import { solve } from './solve.ts';
import { survey } from './survey.ts';
import { traits } from './traits.ts';
import { growTree } from './tree.ts';

/** Each takes an advisor, a question and a runner, and gives its result or a task. Its name here is a kind of request. */
export const ANALYSES = {
  /** Resolving the request loads the words, so that a bad file shows early. */
  load: (): true => true,

  survey,
  traits,
  rank,
  assess,
  buckets,
  solve,
  evaluate,
  cheatSheet,
  rateOpeners,
  bestOpenings,
  review,
  find,
  behind,
  move,
  reveal,
  recordedAnswer,
  planProof,
  rateOpener,
  searchBook,
  searchLadder,
  rateGuesses,
  growTree,
  playGames,
};
