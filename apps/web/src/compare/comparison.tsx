import { groupDigits, paragraph, t } from '@wordle-solver/core/base';
import { barsOf, headlineOf, type Evaluation, type Request } from '@wordle-solver/core/client';
import { displayOpening } from '@wordle-solver/core/features/openers';
import { describeSetup, strategyWording } from '@wordle-solver/core/game';
import { replyTo, requestKey } from '@wordle-solver/core/session';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useGameState } from '../session/hooks.ts';
import { Card, revealIfStacked } from '../ui/layout.tsx';
import { FailureText, ProgressLine } from '../ui/messages.tsx';
import { Figure, GamesChart, Hardest } from '../ui/statistics.tsx';
import { TreeWalk } from './tree-walk.tsx';

interface Scale {
  readonly mostGuesses: number;
  readonly mostGames: number;
}

interface ResultsProps {
  evaluation: Evaluation;
  request: Request<'evaluate'>;
  scale: Scale;
}

function Results({ evaluation, request, scale }: ResultsProps): ReactNode {
  const alphabet = useAlphabet(solverSession, request.setup.game);
  const { distribution, limit } = evaluation;
  const headline = headlineOf(evaluation);
  const { mean, weighted, opener, lost, games, totalGuesses, hardest, tree, proven } = evaluation;
  const opening = displayOpening(request.opener ?? opener, alphabet);
  return (
    <>
      <dl className="figures-row large">
        <Figure name={t('Average')}>{headline.mean}</Figure>
        <Figure name={t('Opener')}>{opening}</Figure>
        <Figure name={weighted ? t('Won') : t('Lost')}>{weighted ? headline.won : groupDigits(lost)}</Figure>
      </dl>
      {weighted && (
        <small>
          {t('Each answer counts by its chance. The chart counts every word alike, however unlikely.')}
        </small>
      )}
      <GamesChart bars={barsOf(distribution, limit, [1, scale.mostGuesses])} scale={scale.mostGames} />
      <small>
        {paragraph(
          t(
            '{totalGuesses, plural, one {# guess} other {# guesses}} in {games, plural, one {# game} other {# games}}.',
            { totalGuesses, games },
          ),
          weighted && t('That is {mean, number, ::.0000} a game, with {lost, number} lost.', { mean, lost }),
          proven &&
            t(
              'Every choice{isGiven, select, true { after {opening}} other {}} is proven best{everyday, select, true { among everyday words} other {}}{exactOrder, select, true { (with reordered answers off)} other {}}.',
              {
                isGiven: request.opener !== undefined,
                opening,
                everyday: evaluation.everyday,
                exactOrder: evaluation.exactOrder,
              },
            ),
        )}
      </small>
      <Hardest games={hardest} alphabet={alphabet} />
      {tree && <TreeWalk tree={tree} alphabet={alphabet} />}
    </>
  );
}

interface RunProps {
  request: Request<'evaluate'>;
  isWaiting: boolean;
  scale: Scale;
  onStop: () => void;
}

function Run({ request, isWaiting, scale, onStop }: RunProps): ReactNode {
  const { result, update, failure } = useAsk<'evaluate'>(solverSession, isWaiting ? undefined : request);
  const progress = update
    ? t('{done, number} of {total, number}', { done: update.done, total: update.total })
    : t('Starting…');
  const { label, summary } = strategyWording(request.setup.preferences.strategy);
  return (
    <Card aria-label={label} title={label} note={summary}>
      <small>{describeSetup(request.setup)}</small>
      {result && <Results evaluation={result} request={request} scale={scale} />}
      {failure && <FailureText failure={failure} />}
      {!result && !failure && (
        <ProgressLine label={t('Games played')} progress={update} onStop={isWaiting ? undefined : onStop}>
          {isWaiting ? t('Waiting') : progress}
        </ProgressLine>
      )}
    </Card>
  );
}

interface ComparisonProps {
  requests: readonly Request<'evaluate'>[];
  /** It is given the runs that have finished. */
  onStop: (finished: Request<'evaluate'>[]) => void;
}

/** Plays the strategies one after another, so that the first result comes soon, and charts them on one scale. */
export function Comparison({ requests, onStop }: ComparisonProps): ReactNode {
  const state = useGameState(solverSession);
  const replies = requests.map((request) => replyTo<'evaluate'>(state, request));
  const isFinished = replies.map(({ result, failure }) => Boolean(result ?? failure));
  const counts = replies.flatMap(({ result }) => Object.entries(result?.distribution ?? {}));
  const scale = {
    mostGuesses: Math.max(...counts.map(([guesses]) => Number(guesses))),
    mostGames: Math.max(...counts.map(([, games]) => games)),
  };
  return (
    <div className="stack result" key={requestKey(requests[0])} ref={revealIfStacked}>
      {requests.map((request, i) => (
        <Run
          key={requestKey(request)}
          request={request}
          isWaiting={!isFinished[i] && i > isFinished.indexOf(false)}
          scale={scale}
          onStop={() => onStop(requests.filter((_, run) => isFinished[run]))}
        />
      ))}
    </div>
  );
}
