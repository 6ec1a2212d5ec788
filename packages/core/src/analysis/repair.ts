import type { Game } from '../position/position.ts';
import { encodeFeedback, isWin, TILES } from '../rules/feedback.ts';
import type { Attempt } from '../rules/feedback.ts';
import { lettersOf } from '../rules/word.ts';

/** One changed tile or letter that lets words fit. */
export interface Repair {
  readonly row: number;
  readonly place: number;
  readonly kind: 'tile' | 'letter';
  readonly attempt: Attempt;
  readonly candidateCount: number;
  readonly likelyCount: number;
  readonly examples: readonly string[];
}

/** How common each slip is beside a miscoloured tile. A typo seldom makes another real word, and a win is hard to miss. */
const ODDS = { tile: 1, missedWin: 0.2, typoInWord: 0.01, typoInNonWord: 5 };
/** The earlier rows have been looked at again since, and later guesses were chosen by them. */
const LATEST_ROW_ODDS = 4;
const MOST_LETTERS_TRIED = 64;

/** Ranks the single changes by the weight of the words that then fit. */
export function findRepairs(game: Game, attempts: readonly Attempt[]): Repair[] {
  const { index } = game.list;
  const legal = new Set<number | undefined>(game.list.guesses);
  const found: { repair: Repair; weight: number }[] = [];
  attempts.forEach(({ guess, feedback }, row) => {
    const others = game.after(attempts.toSpliced(row, 1));
    if (others.candidates.length === 0) return;
    const offer = (kind: Repair['kind'], place: number, attempt: Attempt, odds: number): void => {
      const code = encodeFeedback(attempt.feedback);
      const words = others.partition(attempt.guess).find((bucket) => bucket.code === code)?.words;
      if (!words) return;
      const examples = words
        .filter((id) => !game.list.isAvoided(id))
        .slice(0, 3)
        .map((id) => index.wordAt(id));
      const likelyCount = words.filter((id) => game.isLikely(id)).length;
      found.push({
        repair: { row, place, kind, attempt, candidateCount: words.length, likelyCount, examples },
        weight: odds * (row === attempts.length - 1 ? LATEST_ROW_ODDS : 1) * others.chanceOf(words),
      });
    };
    const letters = lettersOf(guess);
    const typoOdds = legal.has(index.idOf(guess)) ? ODDS.typoInWord : ODDS.typoInNonWord;
    letters.forEach((typed, place) => {
      for (const tile of TILES.filter((other) => other !== feedback[place])) {
        const changed = feedback.with(place, tile);
        if (!isWin(changed) || row === attempts.length - 1)
          offer('tile', place, { guess, feedback: changed }, isWin(changed) ? ODDS.missedWin : ODDS.tile);
      }
      for (const letter of index.data.letterNames.length <= MOST_LETTERS_TRIED
        ? index.data.letterNames
        : []) {
        const word = letters.with(place, letter).join('');
        const id = index.idOf(word);
        if (letter !== typed && legal.has(id) && !game.list.isAvoided(id!))
          offer('letter', place, { guess: word, feedback }, typoOdds);
      }
    });
  });
  return found.sort((a, b) => b.weight - a.weight).map(({ repair }) => repair);
}
