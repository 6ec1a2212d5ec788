// The one meaning of "better" for advice, reviews, hints and cheat sheets: winning comes first, and then fewer guesses.
import type { Figures } from '../../solver/strategies/strategy.ts';

/** A smaller loss of winning chance is never named, since on a weighted list some rare word can nearly always be lost. */
export const NOTABLE_RISK = 0.005;

/** A bound counts rare words as lost, so it is compared with an exact chance only on the words that both cover. */
function chancesOf(a: Figures, b: Figures): (number | undefined)[] {
  const isAlike = a.basis?.standing === b.basis?.standing;
  return [a, b].map(({ winChance, basis }) => (isAlike ? winChance : (basis?.plannedWinChance ?? winChance)));
}

/** Whether `a` wins notably less often than `b`. */
export function isRiskier(a: Figures, b: Figures): boolean {
  const [own, other] = chancesOf(a, b);
  return own !== undefined && other !== undefined && other - own >= NOTABLE_RISK;
}

/** Whether `a` is notably safer than `b`, or else about as safe and quicker. */
export const isBetter = (a: Figures, b: Figures): boolean =>
  isRiskier(b, a) || (!isRiskier(a, b) && a.expectedGuesses! < b.expectedGuesses!);
