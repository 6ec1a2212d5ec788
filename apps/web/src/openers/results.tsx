// The results of the Openers page: a ranking or ratings.
import { formatChance } from '@wordle-solver/core/base';
import { barsOf, type Ranking } from '@wordle-solver/core/client';
import { amongWords, describeProof, formatExpected } from '@wordle-solver/core/features/advice';
import {
  describeCovered,
  describeField,
  describeOpenerNotes,
  describeOpeners,
  displayOpening,
  formatMean,
  formatRank,
  NOT_A_PROOF,
} from '@wordle-solver/core/features/openers';
import type { RatedOpeners } from '@wordle-solver/core/features/openers';
import { savedFor, type Game } from '@wordle-solver/core/game';
import type { Alphabet } from '@wordle-solver/core/rules';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { Button, Card } from '../ui/layout.tsx';
import { Figure, GamesChart, Hardest } from '../ui/statistics.tsx';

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

function MakeMine({ game, opener }: { game: Game; opener: string }): ReactNode {
  const isMine = savedFor(useSolverState().savedGames, game).preferences.opener === opener;
  return isMine ? (
    <Button label="This is your opener" icon={Check} disabled />
  ) : (
    <Button label="Make it my opener" isPrimary onClick={() => profile.saveChoice(game, { opener })} />
  );
}

interface RatingsProps {
  game: Game;
  rated: RatedOpeners;
  alphabet: Alphabet;
  onSheet?: (opening: string) => void;
}

export function Rated({ game, rated, alphabet, onSheet }: RatingsProps): ReactNode {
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
          <div className="actions">
            {onSheet && <Button label="What to play next" onClick={() => onSheet(opener.word)} />}
            <MakeMine game={game} opener={opener.word} />
          </div>
        </Card>
      ))}
      <small>{describeOpeners(rated)}</small>
    </>
  );
}
