import type { TrendPoint } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

interface Props {
  readonly name: string;
  readonly score: 'skill' | 'luck';
  readonly mean: number;
  readonly trend: readonly TrendPoint[];
}

export function TrendChart({ name, score, mean, trend }: Props): ReactNode {
  const points = trend.map((point, i) => ({
    x: (100 * (i + 0.5)) / trend.length,
    y: 100 - point[score],
    ...point,
  }));
  const [first, last] = [trend[0], trend[trend.length - 1]];
  return (
    <figure className="trend" data-score={score}>
      <figcaption>
        <b>{name}</b> ≈{Math.round(mean)} on average
      </figcaption>
      <div className="trend-scale" aria-hidden>
        <span>100</span>
        <span>50</span>
        <span>0</span>
      </div>
      <svg
        role="img"
        aria-label={`${name} over time, from ${Math.round(first[score])} to ${Math.round(last[score])}`}
      >
        {[0, 50, 100].map((y) => (
          <line key={y} className="rule" x2="100%" y1={`${y}%`} y2={`${y}%`} />
        ))}
        {points.slice(1).map(({ x, y }, i) => (
          <line key={i} x1={`${points[i].x}%`} y1={`${points[i].y}%`} x2={`${x}%`} y2={`${y}%`} />
        ))}
        {points.map(({ x, y, from, to, ...scores }, i) => (
          <circle key={i} cx={`${x}%`} cy={`${y}%`} r={points.length > 30 ? 1.5 : 3}>
            <title>{`${from === to ? from : `${from} to ${to}`}: ≈${Math.round(scores[score])}`}</title>
          </circle>
        ))}
      </svg>
      <small>
        <span>{first.from}</span>
        <span>{last.to !== first.from && last.to}</span>
      </small>
    </figure>
  );
}
