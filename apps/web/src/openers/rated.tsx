import {
  describeField,
  describeOpenerNotes,
  describeOpeners,
  displayOpening,
  formatChance,
  formatMean,
  formatPlace,
  sharesOf,
  type Alphabet,
  type RatedOpeners,
} from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { Figure } from '../ui/figure.tsx';
import { GamesChart } from '../ui/games-chart.tsx';
import { Hardest } from '../ui/hardest.tsx';

interface Props {
  readonly rated: RatedOpeners;
  readonly alphabet: Alphabet;
  readonly onSheet?: (opening: string) => void;
}

export function Rated({ rated, alphabet, onSheet }: Props): ReactNode {
  const { suggestions, limit } = rated;
  const tallest = Math.max(...suggestions.flatMap((each) => sharesOf(each, limit).map(({ share }) => share)));
  return (
    <>
      {describeOpenerNotes(rated, alphabet).map((note) => (
        <p key={note} className="risk">
          {note}
        </p>
      ))}
      {suggestions.map((opener) => (
        <section key={opener.word} className="card" aria-label={displayOpening(opener.word, alphabet)}>
          <div className="card-head">
            <h2>{displayOpening(opener.word, alphabet)}</h2>
            {opener.rank && (
              <p>
                Place {formatPlace(opener)} of {describeField(rated)}
              </p>
            )}
          </div>
          <dl className="figures-row large">
            <Figure name="Average">{formatMean(opener, 3)}</Figure>
            <Figure name="Won">{formatChance(opener.winChance)}</Figure>
            <Figure name="Worst case">{opener.worstCase}</Figure>
          </dl>
          <GamesChart
            inShares
            mostGames={tallest}
            bars={sharesOf(opener, limit).map(({ share, ...bar }) => ({ ...bar, games: share }))}
          />
          <Hardest games={opener.hardest} alphabet={alphabet} />
          {onSheet && (
            <button className="button" onClick={() => onSheet(opener.word)}>
              What to play next
            </button>
          )}
        </section>
      ))}
      <small>{describeOpeners(rated)}</small>
    </>
  );
}
