// The results of the Openers page: a ranking, ratings or a cheat sheet.
import {
  amongWords,
  describeCovered,
  describeField,
  describeOpenerNotes,
  describeOpeners,
  describeProof,
  describeSheet,
  displayOpening,
  formatChance,
  formatExpected,
  formatMean,
  formatPlace,
  formatSheetCsv,
  NOT_A_PROOF,
  sharesOf,
} from '@wordle-solver/core/client';
import type { Alphabet, CheatSheet, Ranking, RatedOpeners } from '@wordle-solver/core/client';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../ui/files.tsx';
import { Figure, GamesChart, Hardest } from '../ui/statistics.tsx';
import { MiniRow } from '../ui/words.tsx';

interface RankingProps {
  readonly alphabet: Alphabet;
  readonly onRate: (opening: string) => void;
}

function Leaders({
  alphabet,
  onRate,
  means,
  children,
}: RankingProps & {
  readonly means: readonly (readonly [opening: string, mean?: string])[];
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section className="card">
      <div className="card-head">
        <h2>The best found</h2>
        <p>Average guesses. Pick one for more</p>
      </div>
      <ol className="leaders">
        {means.map(([opening, mean], i) => (
          <li key={opening}>
            <button onClick={() => onRate(opening)}>
              <span className="muted">{i + 1}</span>
              <span className="word">{displayOpening(opening, alphabet)}</span>
              {mean}
            </button>
          </li>
        ))}
      </ol>
      <small>{children}</small>
    </section>
  );
}

export const BestOpenings = ({
  rated,
  ...props
}: RankingProps & { readonly rated: RatedOpeners }): ReactNode => (
  <Leaders {...props} means={rated.suggestions.map((each) => [each.word, formatMean(each)])}>
    {[NOT_A_PROOF, describeOpeners(rated), ...describeOpenerNotes(rated, props.alphabet)].join(' ')}
  </Leaders>
);

export function BestWords({
  ranking,
  isSearching,
  isProof,
  ...props
}: RankingProps & {
  readonly ranking: Ranking;
  readonly isSearching: boolean;
  readonly isProof: boolean;
}): ReactNode {
  const { suggestions, proven } = ranking;
  const claim = isSearching
    ? 'Still thinking…'
    : isProof && proven
      ? `Every place is proven${amongWords(ranking)}`
      : describeProof(ranking);
  return (
    <Leaders {...props} means={suggestions.map((each) => [each.word, formatExpected(each, 4)])}>
      {claim && `${claim}${isSearching ? '' : '.'} `}
      {describeCovered(ranking)}{' '}
    </Leaders>
  );
}

interface RatingsProps {
  readonly rated: RatedOpeners;
  readonly alphabet: Alphabet;
  readonly onSheet?: (opening: string) => void;
}

export function Rated({ rated, alphabet, onSheet }: RatingsProps): ReactNode {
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

export function Sheet({
  sheet,
  alphabet,
}: {
  readonly sheet: CheatSheet;
  readonly alphabet: Alphabet;
}): ReactNode {
  const opening = sheet.opening.map(alphabet.display).join(' ');
  return (
    <section className="card sheet">
      <h2>After {opening}</h2>
      <p>{describeSheet(sheet, alphabet)}</p>
      <div className="actions">
        <button className="button" onClick={() => print()}>
          <Printer />
          Print
        </button>
        <button
          className="button"
          onClick={() => download('cheat-sheet.csv', formatSheetCsv(sheet, alphabet))}
        >
          <Download />
          Download CSV
        </button>
      </div>
      <ol>
        {sheet.lines.map(({ attempts, guess, probability }, i) => (
          <li key={i}>
            <span className="mini-board">
              {attempts.map((attempt) => (
                <MiniRow
                  key={attempt.guess}
                  feedback={attempt.feedback}
                  word={{ guess: attempt.guess, alphabet }}
                />
              ))}
            </span>
            <span className="word">{alphabet.display(guess)}</span>
            <small>{formatChance(probability)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
