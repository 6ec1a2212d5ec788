// The results of the Openers page: a ranking or ratings.
import { formatChance, paragraph, t } from '@wordle-solver/core/base';
import { barsOf, type Ranking, type Suggestion } from '@wordle-solver/core/client';
import { describeProof, formatExpected } from '@wordle-solver/core/features/advice';
import type { RatedOpener, RatedOpeners } from '@wordle-solver/core/features/openers';
import {
  describeCovered,
  describeNoProof,
  describeOpenerNotes,
  describeOpeners,
  describeRank,
  displayOpening,
  formatMean,
} from '@wordle-solver/core/features/openers';
import { savedFor, type Game } from '@wordle-solver/core/game';
import type { Alphabet } from '@wordle-solver/core/rules';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShowsDetails, useSolverState } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { Button, Card } from '../ui/layout.tsx';
import { Cautions } from '../ui/messages.tsx';
import { Figure, GamesChart, Hardest } from '../ui/statistics.tsx';
import { Word } from '../ui/words.tsx';

/** Unless the play is proven, the second decimal depends on how long the solver searched. */
const formatAverage = ({ expectedGuesses: mean, exact, standardError }: Partial<RatedOpener>): string =>
  exact && standardError === undefined
    ? t('{mean, number, ::.00}', { mean })
    : t('about {mean, number, ::.0}', { mean });

interface RankingProps {
  alphabet: Alphabet;
  onRate: (opening: string) => void;
}

interface LeadersProps extends RankingProps {
  means: readonly (readonly [opening: string, mean?: string])[];
  children: ReactNode;
}

function Leaders({ alphabet, onRate, means, children }: LeadersProps): ReactNode {
  return (
    <Card
      title={t('The best found')}
      note={
        means.some(([, mean]) => mean)
          ? t('With average guesses. Pick one for more')
          : t('Pick one to see its figures')
      }
    >
      <ol className="leaders">
        {means.map(([opening, mean], i) => (
          <li key={opening}>
            <button onClick={() => onRate(opening)}>
              <span className="muted">{i + 1}</span>
              <Word>{displayOpening(opening, alphabet)}</Word>
              {mean}
            </button>
          </li>
        ))}
      </ol>
      <small>{children}</small>
    </Card>
  );
}

export function BestOpenings({ rated, ...props }: RankingProps & { rated: RatedOpeners }): ReactNode {
  const showsDetails = useShowsDetails();
  return (
    <Leaders
      {...props}
      means={rated.suggestions.map((each) => [
        each.word,
        showsDetails ? formatMean(each) : formatAverage(each),
      ])}
    >
      {paragraph(
        showsDetails && describeNoProof(),
        describeOpeners(rated, showsDetails),
        ...describeOpenerNotes(rated, props.alphabet, showsDetails),
      )}
    </Leaders>
  );
}

export function BestWords({
  ranking,
  isSearching,
  isProof,
  ...props
}: RankingProps & { ranking: Ranking; isSearching: boolean; isProof: boolean }): ReactNode {
  const { suggestions, proven, everyday, exactOrder } = ranking;
  const showsDetails = useShowsDetails();
  // A mean that leaves rare answers out would contradict the same word's rating.
  const simpleMean = (each: Suggestion): string | undefined =>
    each.exact && each.basis?.covers === 'all' ? formatAverage(each) : undefined;
  const means = suggestions.map(
    (each) => [each.word, showsDetails ? formatExpected(each, 4) : simpleMean(each)] as const,
  );
  const proof = proven
    ? t(
        '{isProof, select, true {Every rank is proven} other {The first is proven best}}{everyday, select, true { among everyday words} other {}}{exactOrder, select, true { (with reordered answers off)} other {}}.',
        { isProof, everyday, exactOrder },
      )
    : showsDetails && describeProof(ranking)?.concat('.');
  return (
    <Leaders {...props} means={means}>
      {paragraph(
        isSearching ? t('Still thinking…') : proof,
        showsDetails ? describeCovered(ranking) : t('The solver needs the fewest guesses after these.'),
      )}
    </Leaders>
  );
}

function MakeMine({ game, opener }: { game: Game; opener: string }): ReactNode {
  const isMine = savedFor(useSolverState().savedGames, game).preferences.opener === opener;
  return isMine ? (
    <Button label={t('This is your opener')} icon={Check} disabled />
  ) : (
    <Button label={t('Make it my opener')} isPrimary onClick={() => profile.saveChoice(game, { opener })} />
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
  const showsDetails = useShowsDetails();
  const bars = suggestions.map(({ shares }) =>
    barsOf(shares, limit).map((bar) => (bar.isLost && !showsDetails ? { ...bar, label: t('Lost') } : bar)),
  );
  const tallest = Math.max(...bars.flat().map(({ amount }) => amount));
  return (
    <>
      <Cautions notes={describeOpenerNotes(rated, alphabet, showsDetails)} />
      {suggestions.map((opener, i) => (
        <Card
          key={opener.word}
          aria-label={displayOpening(opener.word, alphabet)}
          title={displayOpening(opener.word, alphabet)}
          note={describeRank(opener, rated, showsDetails)}
        >
          <dl className="figures-row large">
            <Figure name={t('Average guesses')}>
              {showsDetails ? formatMean(opener, 3) : formatAverage(opener)}
            </Figure>
            <Figure name={t('Games won')}>
              {showsDetails || opener.winChance <= 0.99 || opener.winChance === 1
                ? formatChance(opener.winChance)
                : t('over 99%')}
            </Figure>
            {showsDetails && <Figure name={t('Worst case')}>{opener.worstCase}</Figure>}
          </dl>
          <GamesChart bars={bars[i]} scale={tallest} format={formatChance} />
          <small>{t('The bars show how often a game takes each number of guesses.')}</small>
          <Hardest games={opener.hardest} alphabet={alphabet} limit={showsDetails ? undefined : limit} />
          <div className="actions">
            {onSheet && <Button label={t('What to play next')} onClick={() => onSheet(opener.word)} />}
            <MakeMine game={game} opener={opener.word} />
          </div>
        </Card>
      ))}
      <small>
        {paragraph(
          describeOpeners(rated, showsDetails),
          suggestions.some(({ lost }) => lost > 0) &&
            t('In the average, a lost game counts all the guesses that it would take to find the word.'),
        )}
      </small>
    </>
  );
}
