import { formatDate, t } from '@wordle-solver/core/base';
import type { TrendPoint } from '@wordle-solver/core/features/diary';
import type { ReactNode } from 'react';

interface Props {
  score: 'skill' | 'luck' | 'typical';
  name: string;
  caption: string;
  /** The top and the bottom of the scale. */
  scale: readonly [number, number];
  trend: readonly TrendPoint[];
  /** The player's line, and then any to compare it with. */
  lines: readonly ((point: TrendPoint) => number)[];
}

export function TrendChart({ score, name, caption, scale: [top, bottom], trend, lines }: Props): ReactNode {
  const x = (i: number): string => `${(100 * (i + 0.5)) / trend.length}%`;
  const y = (value: number): string => `${(100 * (top - value)) / (top - bottom)}%`;
  const ticks = [top, (top + bottom) / 2, bottom];
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const spoken = t('{name} over time, from {first, number, ::.#} to {last, number, ::.#}', {
    name,
    first: lines[0](first),
    last: lines[0](last),
  });
  return (
    <figure className="trend" data-score={score}>
      <figcaption>
        <b>{name}</b> {caption}
      </figcaption>
      <div className="trend-scale" aria-hidden>
        {ticks.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </div>
      <svg role="img" aria-label={spoken}>
        {ticks.map((tick) => (
          <line key={tick} className="rule" x2="100%" y1={y(tick)} y2={y(tick)} />
        ))}
        {lines.map((valueOf, line) =>
          trend.map((point, i) => (
            <g key={i} className={line > 0 ? 'compared' : undefined}>
              {i > 0 && <line x1={x(i - 1)} y1={y(valueOf(trend[i - 1]))} x2={x(i)} y2={y(valueOf(point))} />}
              <circle cx={x(i)} cy={y(valueOf(point))} r={trend.length > 30 ? 1.5 : 3}>
                <title>{t('{date}: {value, number, ::.#}', { date: point.to, value: valueOf(point) })}</title>
              </circle>
            </g>
          )),
        )}
      </svg>
      <small>
        <span>{formatDate(first.from)}</span>
        <span>{last.to !== first.from && formatDate(last.to)}</span>
      </small>
    </figure>
  );
}
