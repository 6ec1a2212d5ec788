// The results of the Openers page: a ranking, ratings or a cheat sheet.
import { formatChance } from '@wordle-solver/core/base';
import { barsOf, type Ranking } from '@wordle-solver/core/client';
import { amongWords, describeProof, formatExpected } from '@wordle-solver/core/features/advice';
import {
  describeCovered,
  describeField,
  describeOpenerNotes,
  describeOpeners,
  describeSheet,
  displayOpening,
  formatMean,
  formatRank,
  formatSheetCsv,
  NOT_A_PROOF,
} from '@wordle-solver/core/features/openers';
import type { CheatSheet, RatedOpeners } from '@wordle-solver/core/features/openers';
import type { Alphabet } from '@wordle-solver/core/rules';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../ui/files.tsx';
import { Button, Card } from '../ui/layout.tsx';
import { Figure, GamesChart, Hardest } from '../ui/statistics.tsx';
import { MiniRow } from '../ui/words.tsx';

interface RankingProps {
  alphabet: Alphabet;
  onRate: (opening: string) => void;
}

function Leaders({
  alphabet,
  onRate,
  means,
  children,
}: RankingProps & {
  means: readonly (readonly [opening: string, mean?: string])[];
  children: ReactNode;
}): ReactNode {
  return (
    <Card title="The best found" note="Average guesses. Pick one for more">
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
    </Card>
  );
}

export const BestOpenings = ({ rated, ...props }: RankingProps & { rated: RatedOpeners }): ReactNode => (
  <Leaders {...props} means={rated.suggestions.map((each) => [each.word, formatMean(each)])}>
    {[NOT_A_PROOF, describeOpeners(rated), ...describeOpenerNotes(rated, props.alphabet)].join(' ')}
  </Leaders>
);

export function BestWords({
  ranking,
  isSearching,
  isProof,
  ...props
}: RankingProps & { ranking: Ranking; isSearching: boolean; isProof: boolean }): ReactNode {
  const { suggestions, proven } = ranking;
  const proof = isProof && proven ? `Every rank is proven${amongWords(ranking)}` : describeProof(ranking);
  const claim = isSearching ? 'Still thinking…' : proof;
  return (
    <Leaders {...props} means={suggestions.map((each) => [each.word, formatExpected(each, 4)])}>
      {claim && `${claim}${isSearching ? '' : '.'} `}
      {describeCovered(ranking)}{' '}
    </Leaders>
  );
}

interface RatingsProps {
  rated: RatedOpeners;
  alphabet: Alphabet;
  onSheet?: (opening: string) => void;
}

export function Rated({ rated, alphabet, onSheet }: RatingsProps): ReactNode {
  const { suggestions, limit } = rated;
  const bars = suggestions.map(({ shares }) => barsOf(shares, limit));
  const tallest = Math.max(...bars.flat().map(({ amount }) => amount));
  return (
    <>
      {describeOpenerNotes(rated, alphabet).map((note) => (
        <p key={note} className="risk">
          {note}
        </p>
      ))}
      {suggestions.map((opener, i) => (
        <Card
          key={opener.word}
          aria-label={displayOpening(opener.word, alphabet)}
          title={displayOpening(opener.word, alphabet)}
          note={opener.rank && `Rank ${formatRank(opener)} of ${describeField(rated)}`}
        >
          <dl className="figures-row large">
            <Figure name="Average">{formatMean(opener, 3)}</Figure>
            <Figure name="Won">{formatChance(opener.winChance)}</Figure>
            <Figure name="Worst case">{opener.worstCase}</Figure>
          </dl>
          <GamesChart bars={bars[i]} scale={tallest} format={formatChance} />
          <Hardest games={opener.hardest} alphabet={alphabet} />
          {onSheet && <Button label="What to play next" onClick={() => onSheet(opener.word)} />}
        </Card>
      ))}
      <small>{describeOpeners(rated)}</small>
    </>
  );
}

export function Sheet({ sheet, alphabet }: { sheet: CheatSheet; alphabet: Alphabet }): ReactNode {
  const opening = sheet.opening.map(alphabet.display).join(' ');
  return (
    <Card className="sheet" title={`After ${opening}`}>
      <p>{describeSheet(sheet, alphabet)}</p>
      <div className="actions">
        <Button label="Print" icon={Printer} onClick={() => print()} />
        <Button
          label="Download CSV"
          icon={Download}
          onClick={() => download('cheat-sheet.csv', formatSheetCsv(sheet, alphabet))}
        />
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
    </Card>
  );
}
