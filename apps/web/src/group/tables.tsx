import {
  formatChatResult,
  formatPuzzleNumber,
  LEADERBOARD_KEY,
  type Standings,
} from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';

const PUZZLES_AT_A_TIME = 30;

interface TableProps {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly {
    readonly name: string;
    readonly place?: number;
    readonly cells: readonly ReactNode[];
  }[];
  readonly children: ReactNode;
}

function PeopleTable({ title, headings, rows, children }: TableProps): ReactNode {
  return (
    <section className="card">
      <h2>{title}</h2>
      <div className="people" role="group" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {['Name', ...headings].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, place, cells }) => (
              <tr key={name}>
                <th scope="row">
                  {place && <span className="muted">{place}. </span>}
                  <bdi>{name}</bdi>
                </th>
                {cells.map((cell, i) => (
                  <td key={i}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {children}
    </section>
  );
}

export function Tables({
  standings: { leaderboard, puzzles },
}: {
  readonly standings: Standings;
}): ReactNode {
  const [count, setCount] = useState(PUZZLES_AT_A_TIME);
  const shown = puzzles.slice(0, count);
  return (
    <>
      <PeopleTable
        title="Leaderboard"
        headings={['Mean', 'Won', 'Best']}
        rows={leaderboard.map(({ name, place, mean, won, played, best }) => ({
          name,
          place,
          cells: [mean.toFixed(2), `${won}/${played}`, best],
        }))}
      >
        <small>{LEADERBOARD_KEY}</small>
      </PeopleTable>
      <PeopleTable
        title="By puzzle"
        headings={shown.map(formatPuzzleNumber)}
        rows={leaderboard.map(({ name }) => ({
          name,
          cells: shown.map(({ results }) => formatChatResult(results.get(name))),
        }))}
      >
        {count < puzzles.length && (
          <button className="button" onClick={() => setCount(count + PUZZLES_AT_A_TIME)}>
            Show older puzzles
          </button>
        )}
      </PeopleTable>
    </>
  );
}
