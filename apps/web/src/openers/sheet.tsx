import {
  describeSheet,
  formatChance,
  formatSheetCsv,
  type Alphabet,
  type CheatSheet,
} from '@wordle-solver/core/client';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../ui/download.ts';
import { MiniRow } from '../ui/mini-row.tsx';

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
