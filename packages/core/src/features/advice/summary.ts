import type { Conflict, Objection, Row } from '../../rules/index.ts';
import { conflictOn, fits, lengthOf, withoutAccents } from '../../rules/index.ts';
import type { Advisor, ListInfo } from '../../solver/advisor.ts';
import { objectionsToRows } from '../../solver/legality.ts';
import type { Position } from '../../solver/position/position.ts';
import { fallbackTurn, positionsAfter } from '../../solver/turn.ts';
import type { FileNote } from '../../words/files/notes.ts';
import type { Shares } from '../../words/past-answers/eras.ts';
import type { PastSummary, Used } from '../../words/past-answers/record.ts';
import { fitsOnlyRareWords, repairsOn, type Repair } from './repair.ts';

export interface Candidate {
  readonly word: string;
  readonly probability: number;
  /** Whether it is among the list's likely answers, rather than merely possible. */
  readonly likely: boolean;
  /** The word is in use on the web, but is not known to be a legal guess. */
  readonly unconfirmed?: true;
  readonly used?: Used;
}

/** Where one board stands. */
export interface BoardSummary {
  readonly solved: boolean;
  readonly candidateCount: number;
  readonly likelyCount: number;
  /** How many could really be the answer: the likely words, and any that come close to the likeliest. */
  readonly plausibleCount: number;
  /** Likeliest first, and cut off at the number asked for. */
  readonly candidates: readonly Candidate[];
  /** No listed word fits, and the candidates come from beyond the list. */
  readonly unconfirmed: boolean;
  readonly conflict?: Conflict;
  /** Listed words fit, but all are so unlikely that the repair on offer is worth a look. */
  readonly onlyRareWordsFit: boolean;
  /** If no word of a file fits, this is how many would fit if accents were ignored. */
  readonly unaccentedCount?: number;
  /** Offered when no listed word fits, or suspiciously few. */
  readonly repairs: readonly Repair[];
  readonly usefulLetter?: UsefulLetter;
}

export interface PositionSummary {
  readonly boards: readonly BoardSummary[];
  /** Whether some answers are likelier than others. */
  readonly weighted: boolean;
  /** Every letter that occurs in the list's words. */
  readonly letters: readonly string[];
  /** What the game would have had against the words that were played. */
  readonly objections: readonly Objection[];
  readonly fileNotes: readonly FileNote[];
  /** The score of each word played, where the strategy has one. */
  readonly rowScores?: readonly number[];
  /** The past answers in use, and what the list expects of the next one. */
  readonly past?: PastSummary;
  readonly shares?: Shares;
  /** The chosen puzzle's answer, if the past answers have it. It is only for use once the game has ended. */
  readonly answer?: string;
}

function unaccentedCountOf({ game: { list }, attempts }: Position): number | undefined {
  const hasAccent = (text: string): boolean => withoutAccents(text) !== text;

  const texts = [...list.index.data.letterNames, ...attempts.map(({ guess }) => guess)];
  if (!list.alphabet.isPlain || list.isModelled || !texts.some(hasAccent)) return undefined;
  const plain = attempts.map(({ guess, feedback }) => ({ guess: withoutAccents(guess), feedback }));
  const words = new Set(list.answers.map((id) => withoutAccents(list.index.wordAt(id))));
  const isFitting = (word: string): boolean =>
    plain.every(({ guess }) => lengthOf(guess) === lengthOf(word)) && fits(word, plain);
  return [...words].filter(isFitting).length || undefined;
}

/** @param fallback The same position among the fallback words, given if only those fit. */
function summarizeBoard(
  listed: Position,
  shown: number,
  repairs: readonly Repair[],
  used: ListInfo['used'],
  fallback?: Position,
): BoardSummary {
  const position = fallback ?? listed;
  const { game, candidates, isSolved: solved } = position;
  const isLikely = (id: number): boolean => !fallback && game.isLikely(id);
  const total = position.chanceOf(candidates);

  return {
    solved,
    candidateCount: candidates.length,
    plausibleCount: position.plausible.length,
    likelyCount: candidates.filter(isLikely).length,
    candidates: candidates.slice(0, shown).map((id) => {
      const word = game.wordAt(id);
      return {
        word,
        probability: game.chanceOf(id) / total,
        likely: isLikely(id),
        ...(fallback && { unconfirmed: true as const }),
        ...(used?.has(word) && { used: used.get(word) }),
      };
    }),
    unconfirmed: fallback !== undefined,
    unaccentedCount: listed.candidates.length === 0 ? unaccentedCountOf(listed) : undefined,
    onlyRareWordsFit: repairs.length > 0 && fitsOnlyRareWords(listed),
    repairs,
    usefulLetter: candidates.length > 0 && !solved ? usefulLetterOf(position) : undefined,
  };
}

export function summarizePosition(
  advisor: Advisor,
  { rows, shown }: { rows: readonly Row[]; shown: number },
): PositionSummary {
  const { game, strategy, listInfo } = advisor;
  const positions = positionsAfter(game, rows);
  const repairs = repairsOn(game, rows, positions);
  return {
    boards: positions.map((position, board) => {
      const fallback = fallbackTurn(advisor, position)?.boards[0];
      const conflict = position.candidates.length === 0 ? conflictOn(rows, board) : undefined;
      return { ...summarizeBoard(position, shown, repairs[board], listInfo.used, fallback), conflict };
    }),
    weighted: game.list.chances !== undefined,
    letters: game.list.index.data.letterNames,
    objections: objectionsToRows(game, rows),
    fileNotes: listInfo.notes,
    rowScores: strategy.scoreOf && rows.map(({ guess }) => strategy.scoreOf!(positions[0], guess)),
    past: listInfo.past,
    shares: listInfo.shares,
    answer: listInfo.puzzle?.answer,
  };
}

export interface UsefulLetter {
  readonly letter: string;
  readonly chance: number;
}

const WORDS_COUNTED = 20_000;

/** The letters that the player has played or was given. Every equation has its equals sign. */
export const knownLettersOf = ({ game, attempts }: Position): string =>
  [...attempts.map(({ guess }) => guess), game.rules.startsWith, game.alphabet.hasOperators ? '=' : ''].join(
    '',
  );

/** Picks the unplayed letter that the answer is likeliest to have. Only the likeliest words are counted, for speed. */
export function usefulLetterOf(position: Position): UsefulLetter | undefined {
  const { game, candidates } = position;
  const played = knownLettersOf(position);
  const shares = new Map<string, number>();
  for (const id of candidates.slice(0, WORDS_COUNTED))
    for (const letter of new Set(game.wordAt(id)))
      shares.set(letter, (shares.get(letter) ?? 0) + game.chanceOf(id));
  const letter = [...shares]
    .filter(([each]) => !played.includes(each))
    .sort(([, a], [, b]) => b - a)
    .at(0)?.[0];
  if (letter === undefined) return undefined;
  return {
    letter,
    chance: position.shareOf(candidates.filter((id) => game.wordAt(id).includes(letter))),
  };
}
