import {
  amongWords,
  describeCovered,
  describeOpenerNotes,
  describeOpeners,
  describeProof,
  displayOpening,
  formatExpected,
  formatMean,
  NOT_A_PROOF,
  type Alphabet,
  type Ranking,
  type RatedOpeners,
} from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

interface Props {
  readonly alphabet: Alphabet;
  readonly onRate: (opening: string) => void;
}

function Leaders({
  alphabet,
  onRate,
  means,
  children,
}: Props & {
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

export const BestOpenings = ({ rated, ...props }: Props & { readonly rated: RatedOpeners }): ReactNode => (
  <Leaders {...props} means={rated.suggestions.map((each) => [each.word, formatMean(each)])}>
    {[NOT_A_PROOF, describeOpeners(rated), ...describeOpenerNotes(rated, props.alphabet)].join(' ')}
  </Leaders>
);

export function BestWords({
  ranking,
  isSearching,
  isProof,
  ...props
}: Props & {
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
