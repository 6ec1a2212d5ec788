import { formatChance, groupedBy, paragraph, t } from '@wordle-solver/core/base';
import type { CheatSheet, SheetLine } from '@wordle-solver/core/features/openers';
import {
  describeSheet,
  describeSheetLength,
  formatSheetCsv,
  isDeepSheet,
  linesToRead,
} from '@wordle-solver/core/features/openers';
import { lengthOf, type Alphabet, type Attempt } from '@wordle-solver/core/rules';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { download } from '../ui/files.tsx';
import { Button, Card } from '../ui/layout.tsx';
import { MiniRow, Word } from '../ui/words.tsx';

export function Sheet({ sheet, alphabet }: { sheet: CheatSheet; alphabet: Alphabet }): ReactNode {
  const opening = sheet.opening.map(alphabet.display).join(' ');
  const warning = describeSheetLength(sheet);
  const rowOf = ({ guess, feedback }: Attempt): ReactNode => (
    <MiniRow key={guess} feedback={feedback} word={{ guess, alphabet }} />
  );
  const listOf = (lines: readonly SheetLine[], firstRow: number): ReactNode => (
    <ol>
      {lines.map(({ attempts, guess, probability }, i) => (
        <li key={i}>
          <span className="mini-board">{attempts.slice(firstRow).map(rowOf)}</span>
          <Word>{alphabet.display(guess)}</Word>
          <small>{formatChance(probability)}</small>
        </li>
      ))}
    </ol>
  );
  // In a deep sheet, the colours of the first word are a heading over the lines that share them.
  const groups =
    isDeepSheet(sheet) && groupedBy(linesToRead(sheet), ({ attempts }) => attempts[0].feedback.join());
  return (
    <Card
      className="sheet"
      title={t('After {opening}', { opening })}
      ref={cssVariables({ length: lengthOf(sheet.tree.guess) })}
    >
      <p>
        {paragraph(
          describeSheet(sheet, alphabet),
          t('The percentage is how often you will get those colours.'),
        )}
      </p>
      {warning && <p className="risk">{warning}</p>}
      <div className="actions">
        <Button label={t('Print')} icon={Printer} onClick={() => print()} />
        <Button
          label={t('Save as a spreadsheet')}
          icon={Download}
          onClick={() => download('cheat-sheet.csv', formatSheetCsv(sheet, alphabet))}
        />
      </div>
      <div className="sheet-lines">
        {groups
          ? [...groups].map(([colors, lines]) => (
              <div key={colors}>
                <h3>{rowOf(lines[0].attempts[0])}</h3>
                {listOf(lines, 1)}
              </div>
            ))
          : listOf(sheet.lines, 0)}
      </div>
    </Card>
  );
}
