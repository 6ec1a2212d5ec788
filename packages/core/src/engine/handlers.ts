import { assess, buckets } from '../features/advice/assess.ts';
import { rank } from '../features/advice/rank.ts';
import { survey } from '../features/advice/summary.ts';
import { evaluate } from '../features/evaluate/evaluate.ts';
import { solve } from '../features/evaluate/solve.ts';
import { find } from '../features/find/find.ts';
import { behind } from '../features/group/infer-guesses.ts';
import { traits } from '../features/hints/answer-clues.ts';
import { cheatSheet } from '../features/openers/cheat-sheet.ts';
import { bestOpenings, rateOpeners } from '../features/openers/openers.ts';
import { planProof, proveOpener, rateGuesses } from '../features/openers/proof.ts';
import { searchRankTable } from '../features/openers/ranks.ts';
import { move, recordedAnswer, reveal } from '../features/practice/practice.ts';
import { review } from '../features/review/review.ts';
import { searchBook } from '../solver/book-search.ts';
import { playGames } from '../solver/play-game.ts';
import { buildSubtree } from '../solver/tree.ts';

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
  proveOpener,
  searchBook,
  searchRankTable,
  rateGuesses,
  buildSubtree,
  playGames,
};
