import {
  countOf,
  describeSetup,
  displayOpening,
  groupDigits,
  headlineOf,
  replyTo,
  requestKey,
  STRATEGY_WORDING,
} from '@wordle-solver/core/client';
import type { Evaluation, Request } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useGameState } from '../session/hooks.ts';
import { revealIfStacked } from '../ui/layout.tsx';
import { FailureText, ProgressLine } from '../ui/messages.tsx';
import { Figure, GamesChart, Hardest } from '../ui/statistics.tsx';
import { TreeWalk } from './tree-walk.tsx';

interface Scale {
  readonly mostGuesses: number;
  readonly mostGames: number;
}

function Distribution({
  evaluation: { distribution, limit },
  scale,
}: {
  readonly evaluation: Evaluation;
  readonly scale: Scale;
}): ReactNode {
  // Games past the limit share one bar, since a weak strategy can trail on for a dozen guesses.
  const bars = Array.from({ length: Math.min(scale.mostGuesses, limit + 1) }, (_, i) => {
    const isLost = i === limit;
    const games = Object.entries(distribution)
      .filter(([guesses]) => (isLost ? Number(guesses) > limit : Number(guesses) === i + 1))
      .reduce((sum, [, count]) => sum + count, 0);
    return { label: isLost ? `${i + 1}+` : `${i + 1}`, games, isLost };
  });
  return <GamesChart bars={bars} mostGames={scale.mostGames} />;
}

function Results({
  evaluation,
  request,
  scale,
}: {
  readonly evaluation: Evaluation;
  readonly request: Request<'evaluate'>;
  readonly scale: Scale;
}): ReactNode {
  const alphabet = useAlphabet(solverSession, request.setup.game);
  const headline = headlineOf(evaluation);
  const { mean, weighted, opener, lost, games, totalGuesses, hardest, tree, proven } = evaluation;
  const opening = displayOpening(request.opener ?? opener, alphabet);
  return (
    <>
      <dl className="figures-row large">
        <Figure name="Average">{headline.mean}</Figure>
        <Figure name="Opener">{opening}</Figure>
        {weighted ? (
          <Figure name="Won">{headline.won}</Figure>
        ) : (
          <Figure name="Lost">{groupDigits(lost)}</Figure>
        )}
      </dl>
      {weighted && (
        <small>Each answer counts by its chance. The chart counts every word alike, however unlikely.</small>
      )}
      <Distribution evaluation={evaluation} scale={scale} />
      <small>
        {countOf(totalGuesses, 'guess', 'guesses')} in {countOf(games, 'game')}.
        {weighted && ` That is ${mean.toFixed(4)} a game, with ${groupDigits(lost)} lost.`}
        {proven && ` Every choice${request.opener ? ` after ${opening}` : ''} is proven best.`}
      </small>
      <Hardest games={hardest} alphabet={alphabet} />
      {tree && <TreeWalk tree={tree} alphabet={alphabet} />}
    </>
  );
}

interface RunProps {
  readonly request: Request<'evaluate'>;
  readonly isWaiting: boolean;
  readonly scale: Scale;
  readonly onStop: () => void;
}

function Run({ request, isWaiting, scale, onStop }: RunProps): ReactNode {
  const { result, update, failure } = useAsk<'evaluate'>(solverSession, isWaiting ? undefined : request);
  const { label, summary } = STRATEGY_WORDING[request.setup.preferences.strategy];
  return (
    <section className="card" aria-label={label}>
      <div className="card-head">
        <h2>{label}</h2>
        <p>{summary}</p>
      </div>
      <small>{describeSetup(request.setup)}</small>
      {result && <Results evaluation={result} request={request} scale={scale} />}
      {failure && <FailureText failure={failure} onRetry={() => solverSession.dispatch({ type: 'retry' })} />}
      {!result && !failure && (
        <ProgressLine label="Games played" progress={update} onStop={isWaiting ? undefined : onStop}>
          {isWaiting
            ? 'Waiting'
            : update
              ? `${groupDigits(update.done)} of ${groupDigits(update.total)}`
              : 'Starting…'}
        </ProgressLine>
      )}{' '}
    </section>
  );
}

/** Plays the strategies one after another, so that the first result comes soon, and charts them on one scale. */
export function Comparison({
  requests,
  onStop,
}: {
  readonly requests: readonly Request<'evaluate'>[];
  /** Is given the runs that have finished. */
  readonly onStop: (finished: Request<'evaluate'>[]) => void;
}): ReactNode {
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
